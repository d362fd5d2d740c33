"""Decide which numbers in a text are glucose values."""

from collections.abc import Iterator, Set
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from spacy.lang.en.stop_words import STOP_WORDS

from hypospacy.clinical.markers import Marker, Markers, Nearby
from hypospacy.rulebook.schema import UnitRule
from hypospacy.text.numerals import Numeral
from hypospacy.text.words import Words

# Distances, in words.
_CLAUSE = 8
_SENTENCE = 25
_PARAGRAPH = 60
_PASSAGE = 200

_QUALIFIERS = ("below", "above", "about")
_CLAUSE_BREAKS = frozenset({",", ";", "and", "but", "my", "his", "her"})


class Support(IntEnum):
    """How firmly a number is tied to glucose."""

    NONE = 0
    TOPIC = 1  # it only stands in a text on diabetes
    LINKED = 2  # "it was 58", in a text on diabetes
    LED = 3  # "dropped to 58"; "sugar after lunch was 58"
    NAMED = 4  # "sugar 58"; "58 mg/dL"


class Value(NamedTuple):
    """A number taken as glucose, before its unit is known."""

    numeral: Numeral
    unit: UnitRule | None
    qualifier: str
    measured: bool
    source: str | None
    support: Support


@dataclass(slots=True)
class _Group:
    """One number, or several that share their surroundings: "60-90", "2 or 3", "128/62"."""

    numerals: list[Numeral]
    joins: list[str]


class _Left(NamedTuple):
    """The run of markers that ends at a number."""

    start: int
    role: str | None  # of the nearest that is no filler or qualifier
    roles: list[str]
    qualifier: str | None


class NumberReader:
    """Reads one text's numbers from left to right, since a reading lends its subject to the next."""

    def __init__(self, text: Words, markers: Markers, nearby: Nearby, known: Set[str]) -> None:
        self._text = text
        self._words = text.words
        self._markers = markers
        self._nearby = nearby
        self._known = known
        self._last: Value | None = None
        self._last_end = -1  # of the last value, with its unit
        self._rejected_end = -1
        self._topics: dict[int, bool] = {}

    def read(self, numerals: list[Numeral]) -> Iterator[Value]:
        for group in self._group(numerals):
            values = self._read_group(group)
            yield from values
            if values:
                self._last = values[-1]
            else:
                self._rejected_end = group.numerals[-1].end

    def _group(self, numerals: list[Numeral]) -> list[_Group]:
        groups: list[_Group] = []
        for numeral in numerals:
            if groups and (join := self._join(groups[-1].numerals[-1], numeral)):
                groups[-1].numerals.append(numeral)
                groups[-1].joins.append(join)
            else:
                groups.append(_Group([numeral], []))
        return groups

    def _join(self, left: Numeral, right: Numeral) -> str | None:
        if right.start - left.end > 4 or any(map(self._text.opens_line, range(left.end, right.start + 1))):
            return None
        if self._words[left.end : right.start] == ["/"]:
            return "/"
        if not left.value / 12 <= right.value <= left.value * 12:  # "3/4 - 142", "sugar 45 and 2 tablets"
            return None
        role = self._markers.between(self._words, left.end, right.start)
        return role if role in ("to", "or") else None

    def _read_group(self, group: _Group) -> list[Value]:
        start, end = group.numerals[0].start, group.numerals[-1].end
        first, last = self._text.sentence(start)
        last = max(last, end)
        unit_end, unit = self._markers.unit(self._words, end, last)
        after = self._markers.after(self._words, end, last)
        if after == "quantity" and not unit:
            return self._read_before_quantity(group)
        subject = self._nearby.last("subject", start)
        left = self._left(start, first, subject)
        if left.role == "label" or self._is_code(group) or self._in_fluid(start, subject):
            return []
        if unit and self._markers.after(self._words, unit_end, last) == "quantity" and left.role is None:
            unit_end = end
        support = self._support(group, left, subject, unit, first, unit_end, last)
        ends_well = unit is not None or end == last or after == "follower" or not self._words[end].isalnum()
        if not self._suffices(support, group, left, ends_well, unit):
            return []
        measured = not self._is_target(group, left, first, unit_end, last)
        source = self._source(start, first, unit_end, last)
        self._last_end = unit_end
        return [
            Value(numeral, unit, _qualifier(numeral, group, left), measured, source, support)
            for numeral in group.numerals
        ]

    def _read_before_quantity(self, group: _Group) -> list[Value]:
        """In "sugar was 45 and 15 minutes later", only the 15 is a number of minutes."""
        if group.joins and group.joins[-1] == "or" and group.numerals[-1].value < group.numerals[-2].value:
            return self._read_group(_Group(group.numerals[:-1], group.joins[:-1]))
        return []

    def _left(self, start: int, first: int, subject: Marker | None) -> _Left:
        floor = max(first, start - 2 * _CLAUSE, self._last_end)
        stop = subject.end if subject else -1
        roles: list[str] = []
        while start > floor and start != stop:
            start, role = self._markers.before(self._words, start, floor)
            if role is None:
                break
            roles.append(role)
        nearest = next((role for role in roles if role != "filler" and role not in _QUALIFIERS), None)
        closer = roles[: roles.index(nearest)] if nearest else roles
        return _Left(start, nearest, roles, next((role for role in closer if role in _QUALIFIERS), None))

    def _is_code(self, group: _Group) -> bool:
        """A date, a phone number, or digits with a leading zero."""
        numerals = group.numerals
        word = self._words[numerals[0].start]
        if word[0] == "0" and word[1:2].isdigit():
            return True
        if "/" in group.joins:
            return any(numeral.value < 32 and not numeral.decimals for numeral in numerals)
        return len(numerals) > 2 and set(group.joins) == {"to"} and not self._text.gap_before(numerals[1].start)

    def _in_fluid(self, start: int, subject: Marker | None) -> bool:
        """Spinal fluid and the like hold for a whole list of results, until blood is named."""
        blood = self._nearby.last("source", start)
        while subject and start - subject.start < _PARAGRAPH * 2 / 3:
            if subject.rule.role == "fluid":
                return not (blood and blood.end > subject.end) and self._same_list(subject.end, start)
            subject = self._nearby.last("subject", subject.start)
        return False

    def _same_list(self, start: int, end: int) -> bool:
        prose = sum(word in ("i", "my", "he", "she", "his", "her") for word in self._words[start:end])
        return prose == 0 and (self._words[start:end].count(".") < 2)

    def _support(
        self, group: _Group, left: _Left, subject: Marker | None, unit: UnitRule | None, first: int, end: int, last: int
    ) -> Support:
        start = group.numerals[0].start
        about_glucose = subject is not None and subject.rule.role == "glucose"
        adjacent = subject is not None and left.start <= subject.end <= start and subject.end > self._last_end
        personal = left.role in ("report", "lead", "person") and not adjacent
        if adjacent:
            return Support.NAMED if about_glucose else Support.NONE
        if trailing := self._trailing_subject(end, last):
            if trailing.rule.role != "glucose":
                return Support.NONE
            if left.role != "person" and (unit or group.numerals[0].decimals or group.numerals[0].value >= 30):
                return Support.NAMED if unit else Support.LED
        if self._continues(start, left):
            return Support.LED
        since_value = start - self._last_end if self._last else _PASSAGE
        if subject and not about_glucose and start - subject.end < since_value:
            if self._other_holds(subject, left, start, first, personal):
                return Support.NONE
        distance = min(start - subject.end if subject and about_glucose else _PASSAGE, since_value)
        in_sentence = start - distance >= first and distance <= _SENTENCE
        if self._follows_stranger(left, start - distance, first, personal):
            return Support.TOPIC if in_sentence and not unit else Support.NONE
        if not (distance <= _PARAGRAPH or left.role == "report" or self._on_topic(start)):
            return Support.LED if unit and (personal or left.start == first) else Support.NONE
        if unit:
            return Support.NAMED
        if left.role == "person":
            return Support.LED if "lowish" in self._markers.moods(self._words, first, last) else Support.TOPIC
        if left.role in ("report", "lead") or (in_sentence and (left.role or left.qualifier)):
            return Support.LED
        if left.role == "time" or start == self._rejected_end:
            return Support.LED if distance <= _CLAUSE * 2 else Support.LINKED
        return Support.LINKED if left.role or left.qualifier or left.start == first else Support.TOPIC

    def _trailing_subject(self, end: int, last: int) -> Marker | None:
        """The subject in "a 250 blood sugar" or "6.5 A1c", unless it belongs to the next number."""
        marker = self._nearby.first("subject", end, min(end + 1, last))
        if marker and not any(word[0].isdigit() for word in self._words[marker.end : min(marker.end + 3, last)]):
            return None if self._text.opens_line(end) else marker
        return None

    def _continues(self, start: int, left: _Left) -> bool:
        """The next in a list of readings."""
        if self._last is None or start - self._last_end > _CLAUSE:
            return False
        return left.start == self._last_end or self._markers.between(self._words, self._last_end, left.start) == "list"

    def _other_holds(self, subject: Marker, left: _Left, start: int, first: int, personal: bool) -> bool:
        """Whether the last thing named, such as a pulse or a dose, is still what the numbers are about."""
        distance = start - max(subject.end, self._rejected_end if self._rejected_end - subject.end < _SENTENCE else 0)
        about_writer = personal and not {"i", "im", "ive", "he", "she", "me"}.isdisjoint(self._words[left.start : start])
        if about_writer or left.role == "report":
            return subject.end >= first and left.start - subject.end < 2 and not about_writer
        return distance <= (_CLAUSE * 2 if subject.end >= first else _CLAUSE)

    def _follows_stranger(self, left: _Left, named_at: int, first: int, personal: bool) -> bool:
        """Whether an unknown word is the subject, as "ferritin" is in "glucose 90, ferritin was 40"."""
        if left.start <= first or self._text.opens_line(left.start) or left.role in ("time", "person", "report"):
            return False
        word = self._words[left.start - 1]
        if not word.isalpha() or word in self._known or word in STOP_WORDS:
            return False
        if personal and self._words[left.start] in ("i", "im", "ive", "he", "she", "it", "and"):
            return False
        between = self._words[named_at : left.start] if named_at >= max(first, left.start - _SENTENCE) else [","]
        return named_at == self._last_end or not _CLAUSE_BREAKS.isdisjoint(between)

    def _on_topic(self, index: int) -> bool:
        block = index // _PASSAGE  # one look-up serves all numbers of a stretch of text
        if block not in self._topics:
            start, end = (block - 1) * _PASSAGE, (block + 2) * _PASSAGE
            self._topics[block] = self._markers.on_topic(self._words, start, end)
        return self._topics[block]

    def _suffices(self, support: Support, group: _Group, left: _Left, ends_well: bool, unit: UnitRule | None) -> bool:
        """The more things a number of this form could be, the more support it needs."""
        numeral = max(group.numerals, key=lambda numeral: numeral.value)
        value, named = numeral.value, support == Support.NAMED
        if unit:
            return support >= Support.LED and 0 < value <= unit.highest
        if "/" in group.joins and not (named or numeral.decade or numeral.decimals):
            return False
        if numeral.decimals:
            return 0.3 <= value < 35 and (named or (support >= Support.LINKED and ends_well)) or (named and value >= 35)
        if numeral.decade:
            return value >= 20 and support >= (Support.LINKED if value < 100 else Support.TOPIC)
        if value >= 70:
            if value > 700:
                return named and value < 1900
            return support >= Support.LED or (support >= Support.TOPIC and ends_well and not numeral.spelled)
        if value >= 30:
            return named or (support >= Support.LED and ends_well)
        clock = value <= 12 and left.role not in ("lead", "link") and bool(left.roles) and left.role is not None
        if numeral.spelled and value < 20:
            return False
        if value >= 20:
            return named or (support >= Support.LED and ends_well and left.role in ("lead", "report"))
        return value > 0 and named and ends_well and not clock

    def _is_target(self, group: _Group, left: _Left, first: int, end: int, last: int) -> bool:
        start = group.numerals[0].start
        marker = self._nearby.last("target", start)
        if marker and marker.start >= first and left.start - marker.end <= 3:
            return self._last_end <= marker.start or not (self._last and self._last.measured)
        if self._last and self._continues(start, left):
            bracketed = self._words[start - 1] in ("(", "[", "|") and group.joins == ["to"]
            return bracketed or not self._last.measured
        return self._nearby.first("target", end, min(end + 1, last)) is not None and left.role != "lead"

    def _source(self, start: int, first: int, end: int, last: int) -> str | None:
        marker = self._nearby.last("source", start)
        if marker is None or marker.start < max(first, self._last_end):
            following = self._nearby.first("source", end, min(end + 4, last))
            if following and self._words[end] in ("on", "by", "per", "with", "from", "via", "according"):
                marker = following
        return marker.rule.role if marker and start - marker.end <= _SENTENCE else None


def _qualifier(numeral: Numeral, group: _Group, left: _Left) -> str:
    if group.joins == ["to"] and group.numerals[0].value < group.numerals[1].value:
        return "range"
    if left.qualifier in ("below", "above"):
        return left.qualifier
    return "about" if numeral.decade or left.qualifier else "exact"
