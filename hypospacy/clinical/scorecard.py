"""Weigh the numbers that the marker rules leave open.

No list of lead-ins covers how people mention a reading ("the nurse clocked me at 3.7", "49 after pickleball"). So each
trait of a number's surroundings has a weight, learned from labelled readings, and their sum is the log-odds that the
number is a measured glucose value.
"""

from bisect import bisect_right
from collections.abc import Collection, Mapping
from functools import cache, lru_cache
from itertools import repeat
from pathlib import Path

from hypospacy.clinical.markers import Nearby
from hypospacy.clinical.numbers import Number
from hypospacy.text.numerals import Numeral
from hypospacy.text.words import Words

Trait = tuple[str, ...]  # its name, then its values

WEIGHTS_FILE = Path(__file__).parents[1] / "model" / "scorecard.tsv"

_WINDOWS = ("near", "before", "after", "around")  # each word in one of these is a trait

_WHOLE_SIZES = (4, 13, 20, 34, 55, 70, 100, 200, 400, 700, 1900)
_DECIMAL_SIZES = (1, 3, 4, 5, 8, 14, 34)
_DISTANCES = (1, 3, 6, 12, 25, 60)
_AHEAD = 120


class Scorecard:
    def __init__(self, weights: Mapping[Trait, float]) -> None:
        self._weights = weights
        # A bare word is looked up several times faster than a tuple, which is built and hashed anew.
        self._windows = [{trait[1]: weights[trait] for trait in weights if trait[0] == name} for name in _WINDOWS]

    def log_odds(self, text: Words, number: Number, nearby: Nearby) -> float:
        total = sum(map(self._weights.get, _features(text, number, nearby), repeat(0.0)))
        for weights, words in zip(self._windows, _windows(text, number), strict=True):
            total += sum(filter(None, map(weights.get, words)))
        return total


def traits(text: Words, number: Number, nearby: Nearby) -> list[Trait]:
    """All that `Scorecard.log_odds` weighs. Changing it means rebuilding the weights."""
    windows = zip(_WINDOWS, _windows(text, number), strict=True)
    words = [(name, word) for name, window in windows for word in sorted(window) if not word[0].isdigit()]
    return [*_features(text, number, nearby), *words]


def _windows(text: Words, number: Number) -> tuple[Collection[str], ...]:
    words, start, end = text.words, number.start, number.end
    first, last = number.sentence
    before = words[max(start - 12, first) : start]
    return before[-4:], before, words[end : min(end + 6, last)], set(words[max(start - 30, 0) : end + 20])


def _features(text: Words, number: Number, nearby: Nearby) -> list[Trait]:
    words, start, end, numeral = text.words, number.start, number.end, number.largest
    first, last = number.sentence
    form, family, role, qualifier = _form(numeral), _family(numeral), str(number.role), str(number.qualifier)
    left, right = _word(words, start - 1, first, last), _word(words, end, first, last)
    subject, ahead = number.subject, nearby.first("subject", end, end + _AHEAD)
    about = subject.rule.id if subject else "none"
    return [
        ("bias",),
        ("form", form, qualifier),
        ("round", form, "50" if numeral.value % 50 == 0 else "5" if numeral.value % 5 == 0 else "1"),
        ("unit", number.unit.name if number.unit else "none", family),
        ("role", role, family, str(number.named)),
        ("qualifier", qualifier, str(number.target), *number.joins[:1]),
        ("ends well", str(number.ends_well), family),
        ("subject", about, _distance(start - subject.end), str(subject.end >= first)) if subject else ("subject",),
        ("spent", about, str(number.spent), str(bool(number.lead)), str(number.ends_well)),
        ("subject word", words[subject.start] if subject and start - subject.end < 25 else "", family),
        ("ahead", ahead.rule.id, _distance(ahead.start - end), str(ahead.start < last)) if ahead else ("ahead",),
        ("topical", _distance(number.topic_words)),
        ("head", _word(words, number.lead_start - 1, first, last)),
        ("left", left),
        ("left 2", _word(words, start - 2, first, last), left),
        ("right", right),
        ("right 2", right, _word(words, end + 1, first, last)),
    ]


def _form(numeral: Numeral) -> str:
    if numeral.decimals:
        return f"point{min(numeral.decimals, 2)}-{bisect_right(_DECIMAL_SIZES, numeral.value)}"
    return f"{'decade' if numeral.decade else 'whole'}{bisect_right(_WHOLE_SIZES, numeral.value)}"


def _family(numeral: Numeral) -> str:
    return "point" if numeral.decimals else "small" if numeral.value < 20 else "low" if numeral.value < 70 else "large"


@lru_cache(maxsize=256)
def _distance(words: int) -> str:
    return str(bisect_right(_DISTANCES, words))


def _word(words: list[str], index: int, first: int, last: int) -> str:
    """A word of the sentence, with "#" for any number and "" past either end."""
    if not first <= index < last:
        return ""
    return "#" if words[index][0].isdigit() else words[index]


@cache
def shipped_weights() -> dict[Trait, float]:
    rows = (line.split("\t") for line in WEIGHTS_FILE.read_text(encoding="utf-8").split("\n") if line)
    return {tuple(trait): float(weight) for weight, *trait in rows}
