"""Turn YAML's complaint into the line at fault and its likely cause."""

import re

import yaml

from hypospacy.rulebook.problems import Place, Problem

_SHOWN = 160  # characters
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")

# Slips that show on their own line, the surest first.
_SLIPS = {
    r"^\{\\rtf": "The file is rich text. Save it as plain text.",
    r"^[ -]*\t": "The line is indented with a tab. Use spaces.",
    r"^ *[–—−‐‑•]": "The line starts with a long dash or a bullet. Type a plain hyphen (-).",
    r"^ *-[^\s-]": "Put a space after the hyphen.",
    r"^[ -]*[a-z_-]+:\S": "Put a space after the colon.",
    r"""^[ -]*[\w-]+: +("[^"]*"|'[^']*') *,""": "Put [ ] around a list.",
}
_CURLY = re.compile(r"[“”‘]|(?<!\w)'[^']*’[^']*$")
_LINE_UP = "Line up the keys of a rule under its 'id', and start each entry with a '-' under the last."
_QUOTE = "Put single quotes around text that starts with { [ * or holds # \\ or a colon."


def syntax_problem(file: str, text: str, error: yaml.YAMLError) -> Problem:
    lines = text.split("\n")
    number, cause = _diagnose(lines, error)
    shown = _UNPRINTABLE.sub("?", lines[number].replace("\t", "<tab>"))[:_SHOWN]
    return Problem(Place(file, number + 1), "", f"this is not YAML. {cause}\n    {number + 1} | {shown}")


def _diagnose(lines: list[str], error: yaml.YAMLError) -> tuple[int, str]:
    if not isinstance(error, yaml.MarkedYAMLError) or not error.problem_mark:
        number = next((number for number, line in enumerate(lines) if _UNPRINTABLE.search(line)), 0)
        return number, "The line holds a control character, shown as ?. Delete it."
    complaint = f"{error.context} {error.problem}"
    reached = enumerate(lines[: error.problem_mark.line + 1])
    written = [number for number, line in reached if line.strip(" ") and not line.lstrip(" ").startswith("#")] or [0]
    at = written[-1]
    above = written[-2] if len(written) > 1 else at

    # YAML often notices a slip only on a later line, or at the end of the file.
    unfinished = re.search("simple key|flow (sequence|mapping)|quoted scalar", complaint) and error.context_mark
    start = unfinished.line if unfinished else above
    suspects = [start] if "simple key" in complaint else [start, at]
    for slip, cause in _SLIPS.items():
        for number in suspects:
            if re.search(slip, lines[number]):
                return number, cause

    if "simple key" in complaint:
        return start, "Start the line with '- ' if it is an entry of a list, or else write it as 'key: value'."
    if not unfinished and _stops_at_first_word(lines[at], error.problem_mark.column):
        return at, f"The indentation is uneven, here or just above. {_LINE_UP}"
    for number in suspects if unfinished else [at]:  # only now, since curly quotes inside a text are harmless
        if _CURLY.search(lines[number]):
            return number, "Curly quotes work only as a pair around a whole text. Type straight quotes."
    if "quoted scalar" in complaint and "escape" not in complaint:
        return start, "A quote is never closed. Close it with the same mark."
    if "flow" in complaint and _has_open_bracket(lines[start : max(at, start + 1)]):
        return start, "A bracket is never closed. Close it, or put quotes around text that holds a #."
    return at, f"{_QUOTE} YAML says: {error.problem}."


def _has_open_bracket(lines: list[str]) -> bool:
    code = "".join(line.split(" #")[0] for line in lines)
    return code.count("[") + code.count("{") > code.count("]") + code.count("}")


def _stops_at_first_word(line: str, column: int) -> bool:
    return column in (len(line) - len(line.lstrip()), line.find(":"))
