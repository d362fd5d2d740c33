"""Find a text's glucose readings."""

from collections.abc import Iterator
from functools import partial
from operator import attrgetter

from msgspec import Struct

from hypospacy.annotations import Glucose
from hypospacy.clinical.markers import Markers, Nearby
from hypospacy.clinical.measured import is_glucose_figure, which_are_measured
from hypospacy.clinical.numbers import TERSE, Number, NumberReader
from hypospacy.clinical.scorecard import Scorecard, Trait, traits
from hypospacy.clinical.units import Units, grade
from hypospacy.rulebook import Rulebook
from hypospacy.rulebook.schema import UnitRule
from hypospacy.text.numerals import Numeral, find_numerals
from hypospacy.text.words import Words

_MOOD_REACH = 25


class Reading(Struct):
    start: int
    end: int
    glucose: Glucose


class Value(Struct):
    """A number taken as glucose, before its unit is known."""

    numeral: Numeral
    unit: UnitRule | None
    qualifier: str
    measured: bool
    source: str | None
    named: bool
    severe: bool


def _qualifier(numeral: Numeral, number: Number) -> str:
    if number.joins == ["to"] and number.numerals[0].value < number.numerals[1].value:
        return "range"
    return number.qualifier or ("about" if numeral.decade else "exact")


class ReadingFinder:
    def __init__(self, rulebook: Rulebook, scorecard: Scorecard, site_unit: str | None = None) -> None:
        self._markers = Markers(rulebook)
        self._units = Units(rulebook, site_unit)
        self._scorecard = scorecard

    def find(self, text: Words) -> list[Reading]:
        numerals = find_numerals(text)
        nearby = Nearby(self._markers, text)
        values = list(self._values(text, numerals, nearby)) if numerals else []
        displays = list(self._displays(text, nearby))
        return sorted([*self._with_units(text, values), *displays], key=attrgetter("start")) if values else displays

    def described(self, text: Words) -> list[tuple[Number, list[Trait]]]:
        """Each number that might be glucose, with its traits: what the scorecard learns from."""
        nearby = Nearby(self._markers, text)
        numbers = NumberReader(text, self._markers, nearby).read(find_numerals(text))
        return [(number, traits(text, number, nearby)) for number in numbers]

    def _values(self, text: Words, numerals: list[Numeral], nearby: Nearby) -> Iterator[Value]:
        reader = NumberReader(text, self._markers, nearby)
        if not (numbers := list(reader.read(numerals))):
            return
        previous_end = 0
        decisions = which_are_measured(text, numbers, nearby, self._scorecard)
        for number, measured in zip(numbers, decisions, strict=True):
            if measured or is_glucose_figure(number):
                source = reader.source(number, previous_end)
                previous_end = number.end
                for numeral in number.numerals:
                    qualifier = _qualifier(numeral, number)
                    yield Value(numeral, number.unit, qualifier, measured, source, number.named, number.severe)

    def _with_units(self, text: Words, values: list[Value]) -> Iterator[Reading]:
        bands = [None if value.unit else self._units.band(value.numeral) for value in values]
        in_text = {value.unit.name for value in values if value.unit}
        in_text.update(
            band.units[0]
            for value, band in zip(values, bands, strict=True)
            if band and len(band.units) == 1 and value.named
        )
        for index, (value, band) in enumerate(zip(values, bands, strict=True)):
            numeral, unit = value.numeral, value.unit
            if band:
                moods = partial(self._markers.moods, text, numeral.start - _MOOD_REACH, numeral.end + _MOOD_REACH)
                converted = self._converted(value, band.units, values[max(index - 2, 0) : index + 3])
                unit = self._units.infer(numeral.value, band, converted or in_text, moods, value.severe)
                if unit and unit.name != band.units[0] and band.default and not value.named:
                    continue  # a stray 12 among values in mg/dL is no reading of 12 mg/dL
            elif unit is None or not 0 < numeral.value <= unit.highest:
                continue
            zone, level = grade(numeral, value.qualifier, unit) if unit else ("unclear", None)
            glucose = Glucose(
                value=numeral.value,
                unit=unit.name if unit else None,
                mg_dl=round(numeral.value * unit.mg_dl, 3) if unit else None,
                unit_inferred=value.unit is None,
                qualifier=value.qualifier,
                measured=value.measured,
                zone=zone,
                level=level,
                source=value.source,
            )
            yield Reading(numeral.start, numeral.end, glucose)

    def _converted(self, value: Value, names: list[str], neighbours: list[Value]) -> set[str]:
        """In "18 (324)" the writer gives one reading twice, so the other's unit is not this one's."""
        return {
            name
            for name in names
            for other in neighbours
            if other is not value
            and abs(other.numeral.start - value.numeral.start) <= 6
            and abs(value.numeral.value * self._units.by_name[name].mg_dl - other.numeral.value)
            < 0.05 * other.numeral.value
        }

    def _displays(self, text: Words, nearby: Nearby) -> Iterator[Reading]:
        """A meter's LO or HI. Spelled in full, it counts only in capitals or quotes among ordinary words."""
        for index, role in self._markers.displays(text):
            typed = text.typed(index)
            quoted = text.words[index - 1] in ('"', "'")
            stands_out = typed.isupper() and not text.typed(index - 1).isupper()
            if (quoted or stands_out or len(typed) == 2) and (
                len(text) <= TERSE or nearby.topic_words(index - 100, index + 100)
            ):
                low = role == "lo"
                source = nearby.last("source", index)
                glucose = Glucose(
                    qualifier="below" if low else "above",
                    zone="low" if low else "high",
                    level=2 if low else None,
                    source=source.role if source else None,
                )
                yield Reading(index, index + 1, glucose)
