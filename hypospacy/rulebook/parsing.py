"""Parse a rule file, keeping the line of everything in it."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from hypospacy.rulebook.files import Source
from hypospacy.rulebook.medspacy import SECTIONS, MedspacyFile
from hypospacy.rulebook.pasted import as_typed
from hypospacy.rulebook.problems import Place, Problem, RulesError, suggest
from hypospacy.rulebook.schema import CONDITIONS, FORMAT, RULE_KEYS, RuleFile
from hypospacy.rulebook.syntax import syntax_problem

Location = Sequence[str | int]

_FREE_TEXT = frozenset({"lists", "phrases", "regex", "match", "no_match", "reason", *CONDITIONS})
_RULE_MODELS = RULE_KEYS | {key: model for key, (model, _) in SECTIONS.items()}
_OUR_KEYS = {key: ours for key, (_, ours) in SECTIONS.items()}
# Our words for the commonest of pydantic's errors, by its name for each.
_MENDS = {
    "bool_parsing": "needs true or false.",
    "missing": "is missing. Add it.",
    "string_type": "needs text here. Put quotes around text that starts with { or [, or holds a colon.",
    "list_type": "needs a list. Start each entry with '- ', and put quotes around text that starts with {.",
    "model_type": "needs lines of 'key: value' here.",
    "string_pattern_mismatch": "may hold only letters, digits, dots, hyphens and underscores.",
}


@dataclass(frozen=True)
class ParsedFile:
    source: Source
    content: RuleFile
    root: yaml.Node | None
    medspacy: MedspacyFile | None = None
    """What the file held, if it is one of medspaCy's."""

    def place(self, *location: str | int) -> Place:
        return Place(self.source.name, _line(self.root, location))

    def node(self, *location: str | int) -> yaml.Node | None:
        """How something was written. For an entry of a list that was written as one text, it is that text."""
        return _find(self.root, location)[0]


def parse(source: Source) -> ParsedFile:
    try:
        data, root = _read_json(source) if source.name.lower().endswith(".json") else _read_yaml(source)
    except RecursionError:
        raise RulesError([Problem(Place(source.name, 1), "", "an alias (*name) holds itself. Remove it.")]) from None
    try:
        if isinstance(data, dict) and SECTIONS.keys() & data.keys():
            theirs = MedspacyFile.model_validate(data)
            return ParsedFile(source, theirs.translate(source.name), root, theirs)
        _refuse_newer(data, Place(source.name, _line(root, ["format"])))
        return ParsedFile(source, RuleFile.model_validate(data), root)
    except ValidationError as error:
        raise RulesError(_explain(detail, data, root, source.name) for detail in error.errors()) from None


def _refuse_newer(data: Any, place: Place) -> None:
    """This comes before validation, since a newer format has keys that we would call unknown."""
    version = str(data.get("format", "")) if isinstance(data, dict) else ""
    if version.isdecimal() and int(version) > FORMAT:
        message = f"the file is in format {version}, and this release reads up to {FORMAT}. Upgrade hypospacy."
        raise RulesError([Problem(place, "", message)])


def _read_json(source: Source) -> tuple[Any, yaml.Node | None]:
    try:
        data = json.loads(source.text)
    except json.JSONDecodeError as error:
        message = f"this is not JSON ({error.msg}). Look for a missing or extra comma, quote or bracket."
        raise RulesError([Problem(Place(source.name, error.lineno), "", message)]) from None
    # Only for line numbers. YAML reads JSON once the escapes and characters that they disagree on are masked.
    return data, _compose(source.name, re.sub(r"\\.|[^\n -~]", " ", source.text))


def _read_yaml(source: Source) -> tuple[Any, yaml.Node | None]:
    text = as_typed(source.text)
    root = _compose(source.name, text)
    if problems := list(_cut_by_comment(root, source.name, [*text.splitlines(), ""])):
        raise RulesError(problems)
    data = _plain(root, source.name) or {}
    if isinstance(data, dict):  # a heading with nothing under it yet
        data = {key: value for key, value in data.items() if value != "" or key not in RuleFile.model_fields}
    return data, root


def _compose(file: str, text: str) -> yaml.Node | None:
    try:
        root: yaml.Node | None = yaml.compose(text, Loader=yaml.CBaseLoader)
    except yaml.YAMLError as error:
        raise RulesError([syntax_problem(file, text, error)]) from None
    return root


def _cut_by_comment(
    node: yaml.Node | None, file: str, lines: list[str], rule_id: str = "", free_text: bool = False
) -> Iterator[Problem]:
    """In a phrase # is a number, but to YAML " #" opens a comment. Two spaces before it say that one is meant."""
    if isinstance(node, yaml.MappingNode):
        rule_id = next((str(value.value) for key, value in node.value if key.value == "id"), rule_id)
        for key, value in node.value:
            yield from _cut_by_comment(value, file, lines, rule_id, free_text or str(key.value) in _FREE_TEXT)
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from _cut_by_comment(item, file, lines, rule_id, free_text)
    elif isinstance(node, yaml.ScalarNode) and free_text:
        rest = lines[node.end_mark.line][node.end_mark.column :]
        if rest.startswith(", #") or (rest.startswith(" #") and not node.style):
            message = (
                f"YAML drops everything from the # after '{node.value}'. Put quotes around text that holds a #, "
                "or two spaces before a comment."
            )
            yield Problem(Place(file, node.end_mark.line + 1), rule_id, message)


def _plain(node: yaml.Node | None, file: str) -> Any:
    """Lists, dicts and strings. Scalars stay as typed, so that `no`, `on` and `off` are words."""
    if isinstance(node, yaml.SequenceNode):
        return [_plain(item, file) for item in node.value]
    if not isinstance(node, yaml.MappingNode):
        return node.value if node else None
    mapping: dict[str, Any] = {}
    for key, value in node.value:
        if str(key.value) in mapping:
            message = f"the key '{key.value}' is here twice, and one would be lost. Merge them."
            raise RulesError([Problem(Place(file, key.start_mark.line + 1), str(mapping.get("id", "")), message)])
        mapping[str(key.value)] = _plain(value, file)
    return mapping


def _line(node: yaml.Node | None, location: Location) -> int:
    return _find(node, location)[1]


def _find(node: yaml.Node | None, location: Location) -> tuple[yaml.Node | None, int]:
    """The node that is furthest along a location, and its line."""
    line = 0
    for step in location:
        if isinstance(node, yaml.SequenceNode) and isinstance(step, int):
            node = marked = node.value[step]
        elif isinstance(node, yaml.MappingNode) and (pairs := [pair for pair in node.value if _is(pair[0], step)]):
            marked, node = pairs[0]
        elif isinstance(node, yaml.ScalarNode) and step == 0:  # a list of one, written as its text
            marked = node
        else:
            break
        line = marked.start_mark.line
    return node, line + 1


def _is(key: yaml.Node, name: str | int) -> bool:
    return name in (key.value, _OUR_KEYS.get(str(key.value)))


def _explain(detail: ErrorDetails, data: Any, root: yaml.Node | None, file: str) -> Problem:
    location = detail["loc"]
    in_rule = len(location) > 2 and location[0] in _RULE_MODELS
    key = next((step for step in reversed(location) if isinstance(step, str)), "the file")
    if detail["type"] == "extra_forbidden":
        model = _RULE_MODELS[str(location[0])] if in_rule else RuleFile
        message = f"unknown key '{key}'. {suggest(key, model.model_fields)}"
    elif detail["type"] == "literal_error":
        choices = re.findall(r"'([^']*)'", detail["ctx"]["expected"])
        message = f"'{key}' cannot be '{detail['input']}'. {suggest(str(detail['input']), choices)}"
    elif detail["type"] in _MENDS:
        message = f"'{key}' {_MENDS[detail['type']]}"
    else:
        message = f"'{key}': {detail['msg'][0].lower()}{detail['msg'][1:]}."
    rule_id = str(data[location[0]][location[1]].get("id", "")) if in_rule else ""
    return Problem(Place(file, _line(root, location)), rule_id, message)
