"""Describe each number in a text by the words around it, and drop those that cannot be glucose."""

from collections.abc import Iterator
from operator import attrgetter

from msgspec import Struct

from hypospacy.clinical.groups import grouped
from hypospacy.clinical.markers import Marker, Markers, Nearby
from hypospacy.rulebook.schema import UnitRule
from hypospacy.text.numerals import Numeral
from hypospacy.text.words import Words

# Distances, in words.
_CLAUSE = 12
_SEVERE = 15
_RESULT_LIST = 40
_TOPIC = 150
TERSE = 40  # a message this short may give a reading and no word on diabetes

_QUALIFIERS = ("below", "above", "about")
_TIES: tuple[list[str], ...] = ([], ["="], [":"], ["-"])  # what may stand between a date and its value
_PRESENT = frozenset({"am", "is", "im", "hes", "shes"})
_PROSE = frozenset({"i", "my", "he", "she", "his", "her"})


class Number(Struct):
    """One number, or several that share their surroundings: "60-90", "2 or 3", "128/62"."""

    numerals: list[Numeral]
    largest: Numeral
    joins: list[str]
    start: int
    end: int  # past its unit, if it has one
    sentence: tuple[int, int]
    unit: UnitRule | None
    subject: Marker | None  # the last thing named that has values: glucose, a pulse, a dose
    lead_start: int  # of the run of markers that ends at the number
    lead: list[str]  # their roles, nearest first
    named: bool  # that run reaches back to a word for glucose
    ends_well: bool  # what follows is no noun that it might be counting
    target: bool
    topic_words: int  # how many words about diabetes stand near it
    spent: bool  # its subject has had a value already
    severe: bool = False  # it is small and named as glucose, beside a seizure or the like
    after_dropped: bool = False  # a date, a dose or the like comes directly before
    role: str | None = None  # of the nearest marker before it that is no filler or qualifier
    qualifier: str | None = None

    def __post_init__(self) -> None:
        for role in reversed(self.lead):
            if role in _QUALIFIERS:
                self.qualifier = role
            elif role != "filler":
                self.role, self.qualifier = role, None


def _is_blood_pressure(number: Number, previous: Number | None) -> bool:
    """A falling pair such as "128/62" is one, except in a log of pairs of which the one before was none."""
    if number.named or number.unit or number.joins[:1] != ["/"]:
        return False
    first, second = number.numerals[:2]
    if previous and previous.joins == ["/"] and previous.subject == number.subject and number.start - previous.end <= 2:
        return False
    return first.value > second.value and not first.decimals


class NumberReader:
    def __init__(self, text: Words, markers: Markers, nearby: Nearby) -> None:
        self._text = text
        self._words = text.words
        self._markers = markers
        self._nearby = nearby

    def read(self, numerals: list[Numeral]) -> Iterator[Number]:
        previous: Number | None = None
        dropped_end = -1
        for group, joins in grouped(self._text, numerals, self._markers):
            number = self._describe(group, joins, previous.end if previous else 0)
            if number and not _is_blood_pressure(number, previous):
                number.after_dropped = (
                    dropped_end >= 0 and self._words[dropped_end : min(number.start, dropped_end + 2)] in _TIES
                )
                previous = number
                yield number
            else:
                dropped_end = group[-1].end

    def _is_someones(self, lead_start: int, start: int) -> bool:
        """As in "Earl's number is 40": a possessive, then words that suggest diabetes."""
        owned = lead_start > 0 and self._text.typed(lead_start - 1).lower().endswith(("'s", "’s"))
        return owned and self._nearby.topic_words(lead_start, start) > 0

    def _describe(self, numerals: list[Numeral], joins: list[str], previous_end: int) -> Number | None:
        words, start, end = self._words, numerals[0].start, numerals[-1].end
        first, last = self._text.sentence(start)
        last = max(last, end)
        unit_end, unit = self._markers.unit(words, end, last)
        spelled_count = numerals[0].spelled and numerals[-1].value < 20 and not unit
        if spelled_count and not joins:  # early, as "one" and "two" are everywhere
            return None
        after_end, after = self._markers.after(words, end, last)
        if after == "quantity" and (unit is None or after_end > unit_end):
            # In "sugar was 45 and 15 minutes later", only the 15 counts minutes.
            falls = joins[-1:] == ["or"] and numerals[-1].value < numerals[-2].value
            return self._describe(numerals[:-1], joins[:-1], previous_end) if falls else None
        if after == "hour" and numerals[-1].value < 13:
            return None
        if self._is_code(numerals, joins, unit) or spelled_count:
            return None
        floor = max(first, start - _CLAUSE, previous_end)
        _, role = self._markers.before(words, start, floor)
        if role == "label":  # early, so "type 2" costs no search of the text
            return None
        subject = self._nearby.last("subject", start)
        lead_start, lead = self._lead(start, floor, subject) if role else (start, [])
        if lead == ["link", "link"] and subject is None and self._is_someones(lead_start, start):
            lead = ["report"]
        adjacent = subject is not None and previous_end <= subject.start and lead_start <= subject.end <= start
        if subject and subject.end >= end:  # a marker that holds the number: "I'm 52 and dropping"
            if subject.role != "glucose":
                return None
            adjacent = True
        named = adjacent and subject is not None and subject.role == "glucose"
        ends_well = (
            unit is not None
            or end == last
            or after is not None
            or not words[end].isalpha()
            or self._text.opens_line(end)
        )
        number = Number(
            numerals,
            max(numerals, key=attrgetter("value")) if joins else numerals[0],
            joins,
            start,
            end=unit_end,
            sentence=(first, last),
            unit=unit,
            subject=subject,
            lead_start=lead_start,
            lead=lead,
            named=named,
            ends_well=ends_well,
            target=self._is_target(lead_start, start, max(first, previous_end)),
            topic_words=self._nearby.topic_words(start - _TOPIC, end + _TOPIC),
            spent=subject is not None and subject.end < previous_end,
        )
        if self._is_something_else(number, adjacent) or self._is_age(number, previous_end):
            return None
        if named and number.largest.value < 20:
            number.severe = self._markers.severe(self._text, start - _SEVERE, end + _SEVERE)
        return number

    def _is_something_else(self, number: Number, follows_subject: bool) -> bool:
        numerals, (_, last) = number.numerals, number.sentence
        first, end = numerals[0], numerals[-1].end
        told = number.named or number.unit or number.role in ("lead", "report", "person", "link")
        if number.largest.value > 700 and not told:
            return True  # a year, a dose, or 1135 for the time
        if not number.unit and first.decade and first.value > 1000:
            return True  # "the 1990s"
        if follows_subject and not number.named and number.role not in ("report", "person"):
            return True  # the value of a pulse or a dose
        if not (number.topic_words or number.named or len(self._words) <= TERSE or self._may_stand_alone(number)):
            return True
        recast = self._nearby.first("recast", end, min(end + _CLAUSE, last))
        return recast is not None or self._in_fluid(number.start, number.subject)

    def _is_age(self, number: Number, previous_end: int) -> bool:
        """As in "Sugars 140 and 155. He is 62.": a sentence of its own right after a value, and no sign of a low."""
        (first, last), start, end = number.sentence, number.start, number.end
        if not (number.lead == ["person"] and number.lead_start == first and previous_end >= max(first - 2, 1)):
            return False
        bare = not (number.unit or number.joins or number.largest.decimals) and 20 <= number.largest.value < 100
        return (
            bare
            and self._words[start - 1] in _PRESENT
            and self._words[end:last] in ([], ["."])
            and "lowish" not in self._markers.moods(self._text, start - TERSE, end + TERSE)
        )

    def _may_stand_alone(self, number: Number) -> bool:
        """Far from words on diabetes, a number must open the text, be told of a person, or be near signs of a low."""
        if number.start == 0 or number.role in ("report", "lead", "person"):
            return True
        return bool(number.role or number.unit) and "lowish" in self._markers.moods(
            self._text, number.start - _CLAUSE, number.end + _CLAUSE
        )

    def _lead(self, start: int, floor: int, subject: Marker | None) -> tuple[int, list[str]]:
        stop = subject.end if subject else -1
        roles: list[str] = []
        while start > floor and start != stop:
            start, role = self._markers.before(self._words, start, floor)
            if role is None:
                break
            roles.append(role)
        return start, roles

    def _is_code(self, numerals: list[Numeral], joins: list[str], unit: UnitRule | None) -> bool:
        """A time, a date, a phone number, or digits with a leading zero."""
        word = self._words[numerals[0].start]
        if (word[0] == "0" and word[1:2].isdigit()) or "clock" in joins or self._is_negative(numerals[0]):
            return True
        if "/" in joins:
            return not unit and any(numeral.value < 32 and not numeral.decimals for numeral in numerals)
        return len(numerals) > 2 and set(joins) == {"to"} and not self._text.gap_before(numerals[1].start)

    def _is_negative(self, numeral: Numeral) -> bool:
        """As in "T-score -2.6". Before a whole number, or in a text on diabetes, a dash is only a dash."""
        start = numeral.start
        dash = start > 1 and self._words[start - 1] == "-" and not self._text.gap_before(start)
        return bool(
            dash
            and numeral.decimals
            and self._text.gap_before(start - 1) == " "
            and self._words[start - 2].isalpha()
            and not self._nearby.topic_words(0, len(self._words))
        )

    def _in_fluid(self, start: int, subject: Marker | None) -> bool:
        """Spinal fluid and the like hold for a whole list of results, until blood is named or prose resumes."""
        while subject and start - subject.start < _RESULT_LIST:
            if subject.role == "fluid":
                source = self._nearby.last("source", start)
                between = self._words[subject.end : start]
                blood = source and source.role == "blood" and source.end > subject.end
                return not blood and _PROSE.isdisjoint(between) and between.count(".") < 2
            subject = self._nearby.last("subject", subject.start)
        return False

    def _is_target(self, lead_start: int, start: int, floor: int) -> bool:
        marker = self._nearby.last("target", start)
        return marker is not None and marker.start >= floor and lead_start - marker.end <= 3

    def source(self, number: Number, previous_end: int) -> str | None:
        """Whether a sensor or blood gave the value, by the last one named or by "on the sensor" after it."""
        first, last = number.sentence
        marker = self._nearby.last("source", number.start)
        if marker is None or marker.start < max(first, previous_end):
            following = self._nearby.first("source", number.end, min(number.end + 4, last))
            if following and self._words[number.end] in ("on", "by", "per", "with", "from", "via", "according"):
                marker = following
        return marker.role if marker and number.start - marker.end <= _RESULT_LIST else None
