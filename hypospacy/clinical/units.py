"""Infer a value's unit, and grade the value in that unit."""

from collections.abc import Callable, Sequence, Set

from hypospacy.errors import HypospacyError
from hypospacy.rulebook import Rulebook
from hypospacy.rulebook.problems import suggest
from hypospacy.rulebook.schema import BandRule, UnitRule
from hypospacy.text.numerals import Numeral

_STEP = 0.01  # smaller than any meter's step, so that "below 70" tops out under 70


class Units:
    def __init__(self, rulebook: Rulebook, site_unit: str | None) -> None:
        self.by_name = {unit.name: unit for unit in rulebook.rules(UnitRule)}
        self._bands = rulebook.rules(BandRule)
        self._site = None
        if site_unit:
            self._site = next((unit for name, unit in self.by_name.items() if name.lower() == site_unit.lower()), None)
            if self._site is None:
                raise HypospacyError(f"There is no unit '{site_unit}'. {suggest(site_unit, self.by_name)}")

    def band(self, numeral: Numeral) -> BandRule | None:
        decimals = min(numeral.decimals, 2)
        for band in self._bands:
            if band.decimals == decimals and band.least <= numeral.value < band.under:
                return band
        return None

    def infer(
        self, value: float, band: BandRule, in_text: Set[str], moods: Callable[[], Set[str]], severe: bool
    ) -> UnitRule | None:
        """By the number's form, then the text's other readings, then its words, then the site's setting.

        Beside `severe` signs, no default may turn what could be a low into a normal value.
        """
        options = [self.by_name[name] for name in band.units]
        if len(options) == 1:
            return options[0]
        default = self.by_name[band.default] if band.default else None
        if default and severe and value >= default.low:
            default = None
        if default and moods() == {"highish"}:  # "up to 17" is no 17 mg/dL, whatever else the text holds
            return default
        if unit := _only([unit for unit in options if unit.name in in_text]):
            return unit
        mood = moods() if band.default is None else set()
        fitting = [unit for unit in options if (value < unit.low) == ("lowish" in mood)]
        if len(mood) == 1 and (unit := _only(fitting)):
            return unit
        return self._site if self._site in options else default


def _only(units: Sequence[UnitRule]) -> UnitRule | None:
    return units[0] if len(units) == 1 else None


def grade(numeral: Numeral, qualifier: str, unit: UnitRule) -> tuple[str, int | None]:
    """The zone (low, borderline, normal or high) and the ADA level that the whole stated interval fits."""
    least = most = numeral.value
    if numeral.decade:
        most += 9
    if qualifier == "below":
        least, most = 0, numeral.value - _STEP
    elif qualifier == "above":
        least, most = least + _STEP, max(most, unit.borderline)
    if most < unit.low:
        return "low", 2 if most < unit.severe else 1 if least >= unit.severe else None
    return "borderline" if most < unit.borderline else "normal" if most < unit.high else "high", None
