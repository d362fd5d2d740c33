"""Give targets the attribute of the note section that they stand in."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence

from spacy.tokens import Doc

from hypospacy.clinical.context import Mark, Target
from hypospacy.clinical.medspacy import medspacy_headings
from hypospacy.rulebook import Rulebook
from hypospacy.rulebook.matcher import Hit, Matcher, outermost
from hypospacy.rulebook.schema import CueRule, SectionRule
from hypospacy.text.words import Words

_ANY_HEADING = re.compile(r"\n[ \t]*[A-Z][\w /&-]{1,40}:|[.;] +[A-Z][A-Z /&-]{1,40}:")
_BLANK_LINE = re.compile(r"\n[ \t\r]*\n")
_LINE_END = re.compile(r"[^,\s][ \t\r]*\n(?![ \t]*(?:[a-z*•-]|\d+[.)]))")
_LONGEST = 1500  # characters; a missed heading must not hide the rest of a note
_LOOK_AHEAD = 8  # words


class Sections:
    def __init__(self, rulebook: Rulebook) -> None:
        known = medspacy_headings()
        rules = [
            rule.model_copy(
                update={"phrases": [*rule.phrases, *(h for name in rule.medspacy for h in known.get(name, ()))]}
            )
            for rule in rulebook.rules(SectionRule)
        ]
        self._matcher = Matcher(rules, rulebook.parser)
        self._stops = Matcher([rule for rule in rulebook.rules(CueRule) if "section" in rule.ends], rulebook.parser)

    def headings(self, text: Words, doc: Doc) -> list[Hit[SectionRule]]:
        if ":" not in text.text and "\n" not in text.text:
            return []
        return [hit for hit in outermost(self._matcher.find(text, doc)) if _is_heading(text, hit)]

    def marks(self, text: Words, doc: Doc, targets: Sequence[Target]) -> Iterator[Mark]:
        headings = self.headings(text, doc)
        starts = [heading.end for heading in headings]
        for target in targets if headings else ():
            index = bisect_right(starts, target.start) - 1
            heading = headings[index]
            start, end, rule = heading.start, heading.end, heading.rule
            if (
                index >= 0
                and rule.kind
                and target.label_.lower() not in rule.skip
                and _reaches(text, end, target.start)
                and not self._stopped(text, doc, end, target)
            ):
                yield Mark(target, rule.kind, rule.id, start, end)

    def _stopped(self, text: Words, doc: Doc, heading_end: int, target: Target) -> bool:
        """Whether the writer has left the section's subject by the end of the target's sentence."""
        end = min(text.sentence(target.start)[1], target.end + _LOOK_AHEAD)
        return bool(self._stops.find(text, doc, [(heading_end, end)]))


def _is_heading(text: Words, hit: Hit[SectionRule]) -> bool:
    if hit.end == len(text):
        return False
    if text.words[hit.end] == ":":
        return hit.start == 0 or not text.words[hit.start - 1].isalpha() or text.opens_line(hit.start)
    return text.opens_line(hit.start) and text.opens_line(hit.end)


def _reaches(text: Words, heading_end: int, index: int) -> bool:
    """A section ends at any heading or a blank line. One that starts on its heading's line ends with that line."""
    body = heading_end + (text.words[heading_end] == ":")
    start, end = text.offsets[body], text.offsets[index] + 1
    ending = _BLANK_LINE if text.opens_line(body) else _LINE_END
    if end - start > _LONGEST or ending.search(text.text, start, end):
        return False
    heading = _ANY_HEADING.search(text.text, start, end + 40)
    return heading is None or heading.start() >= end
