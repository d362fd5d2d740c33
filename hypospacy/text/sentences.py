"""Find sentences in text with lists, hard-wrapped lines, abbreviations or no punctuation at all."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise

_BREAK = re.compile(r"[.!?…\n\r](?:(?<=[\n\r])|[.!?…]*+[\"'”’)\]]*+)\s*+")
_LIST_MARK = re.compile(r"[-*•>(\[]|\d{1,2}[.)](?!\d)|\d+[/:]\d|[^\n:.]{1,30}:(?!\d\d)")
_NEVER_LAST = frozenset("dr mr mrs ms vs approx appx abt st prof".split())  # noqa: SIM905
_SELDOM_LAST = frozenset("pt pts hr hrs min mins mg dl hosp appt tab inj yr yrs wk wks etc avg sx hx".split())  # noqa: SIM905
_MID_PHRASE = frozenset(
    "a an the of to and or with for in on at no not any my his her was is had has if denies denied without".split()  # noqa: SIM905
)
_CLAUSE_OPENERS = frozenset({"i", "but", "then", "so"})
_WRAP_WIDTH = 50  # a shorter line was ended on purpose
_RUN_ON = 60


def sentence_starts(text: str, words: Sequence[str], offsets: Sequence[int]) -> list[int]:
    """The index of each word that opens a sentence. `offsets` says where each word starts in the text."""
    if not words:
        return []
    starts = [0]
    for found in _BREAK.finditer(text):
        following = bisect_left(offsets, found.end(), starts[-1])
        if starts[-1] < following < len(words):
            last = bisect_left(offsets, found.start(), starts[-1], following) - 1
            if _ends_sentence(text, found, words[last], last == starts[-1]):
                starts.append(following)
    run_ons = [(start, end) for start, end in pairwise([*starts, len(words)]) if end - start > _RUN_ON]
    return sorted([*starts, *(cut for run in run_ons for cut in _cut_run_on(words, *run))]) if run_ons else starts


def _ends_sentence(text: str, found: re.Match[str], last: str, opens: bool) -> bool:
    start, end = found.span()
    mark, following = found.group(), text[end]
    if mark[0] in "\r\n":
        return not _is_wrapped(text, found, last)
    if mark[0] != "." or "\n" in mark:
        return True
    if last.isdigit() and opens and len(last) == 1:
        return False  # a list's number
    if mark == "." and (following.isdigit() or following in ",;" or (len(last) == 1 and not last.isdigit())):
        return False  # 3.5, b.i.d
    if last in _NEVER_LAST:
        return False
    abbreviated = last in _SELDOM_LAST or (len(last) == 1 and text[start - 2 : start - 1] == ".")
    return following.isupper() or not (abbreviated or (mark.startswith("..") and following.isdigit()))


def _is_wrapped(text: str, found: re.Match[str], last: str) -> bool:
    start, end = found.span()
    if max(found.group().count("\n"), found.group().count("\r")) > 1 or _LIST_MARK.match(text, end):
        return False
    if last in _MID_PHRASE and text[end].isalnum() and not (last == "no" and text[end].isupper()):
        return last not in ("denies", "denied") or text[end].islower()
    line = text[max(start - _WRAP_WIDTH, 0) : start]
    full = len(line) == _WRAP_WIDTH and "\n" not in line and "\r" not in line
    return full and (text[end].islower() or last == ",")


def _cut_run_on(words: Sequence[str], start: int, end: int) -> Iterator[int]:
    position = start + _RUN_ON
    while position < end:
        if words[position] in _CLAUSE_OPENERS and words[position - 1] not in ("if", "when", "that", "unless"):
            yield position
            position += _RUN_ON
        position += 1
