"""Weigh the numbers that the marker rules leave open.

No list of lead-ins covers how people mention a reading ("the nurse clocked me at 3.7", "49 after pickleball"). So each
trait of a number's surroundings has weights, learned from labelled readings.

A number can fail to be a reading in unrelated ways, and no amount of talk about sugar makes up for "should be". So it
must clear several hurdles. A trait has a weight at each, their sum is the log-odds of clearing it, and the chances
multiply. What each hurdle asks is learned too.
"""

from bisect import bisect_right
from collections.abc import Collection, Mapping
from functools import cache, lru_cache
from itertools import repeat
from math import exp, log
from pathlib import Path
from sys import intern

from hypospacy.clinical.markers import Nearby
from hypospacy.clinical.numbers import Number
from hypospacy.text.words import Words

Trait = tuple[str, ...]  # its name, then its values

WEIGHTS_FILE = Path(__file__).parents[1] / "model" / "scorecard.tsv"

# What a weight's key adds to its trait, at each hurdle. Weights that name none make a plain logistic regression.
HURDLES: tuple[Trait, ...] = ((), ("hurdle 2",), ("hurdle 3",))

# A trait's weights are fields of one 63-bit integer, so that one look-up and one addition serve all the hurdles.
_BITS, _SCALE = 21, 10_000
_HALF = 1 << _BITS - 1

_WINDOWS = ("near", "before", "after", "around")  # each word in one of these is a trait

_WHOLE_SIZES = (4, 13, 20, 34, 55, 70, 100, 200, 400, 700, 1900)
_DECIMAL_SIZES = (1, 3, 4, 5, 8, 14, 34)
_DISTANCES = (1, 3, 6, 12, 25, 60)
_AHEAD = 120


class Scorecard:
    def __init__(self, weights: Mapping[Trait, float]) -> None:
        packed: dict[Trait, int] = {}
        shifts = {0}
        for key, weight in weights.items():
            trait, shift = (key[:-1], _BITS * HURDLES.index(key[-1:])) if key[-1:] in HURDLES else (key, 0)
            packed[trait] = packed.get(trait, 0) + (round(weight * _SCALE) << shift)
            shifts.add(shift)
        self._shifts = sorted(shifts)
        self._zero = sum(_HALF << shift for shift in shifts)  # keeps a negative sum from borrowing from the next field
        self._weights = {tuple(map(intern, trait)): packed[trait] for trait in packed if trait[0] not in _WINDOWS}
        # A bare word is looked up several times faster than a tuple, which is built and hashed anew.
        self._windows = [{intern(trait[1]): packed[trait] for trait in packed if trait[0] == name} for name in _WINDOWS]

    def log_odds(self, text: Words, number: Number, nearby: Nearby) -> float:
        total = sum(map(self._weights.get, _features(text, number, nearby), repeat(0)), self._zero)
        for weights, words in zip(self._windows, _windows(text, number), strict=True):
            total += sum(filter(None, map(weights.get, words)))
        against = 0.0
        for shift in self._shifts:
            against += (1 + against) * exp((_HALF - (total >> shift) % (2 * _HALF)) / _SCALE)
        return -log(against)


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
    words, start, end = text.words, number.start, number.end
    first, last = number.sentence
    value, form, family, roundness = _shape(number.largest.value, number.largest.decimals, number.largest.decade)
    role, qualifier, ends_well = str(number.role), str(number.qualifier), str(number.ends_well)
    left, right = _word(words, start - 1, first, last), _word(words, end, first, last)
    subject, ahead = number.subject, nearby.first("subject", end, end + _AHEAD)
    about = subject.rule_id if subject else "none"
    return [
        ("bias",),
        ("form", form, qualifier),
        ("round", form, roundness),
        ("unit", number.unit.name if number.unit else "none", family),
        ("role", role, family, str(number.named)),
        ("qualifier", qualifier, str(number.target), *number.joins[:1]),
        ("ends well", ends_well, family),
        ("subject", about, _distance(start - subject.end), str(subject.end >= first)) if subject else ("subject",),
        ("spent", about, str(number.spent), str(bool(number.lead)), ends_well),
        ("subject word", words[subject.start] if subject and start - subject.end < 25 else "", family),
        ("ahead", ahead.rule_id, _distance(ahead.start - end), str(ahead.start < last)) if ahead else ("ahead",),
        ("topical", _distance(number.topic_words)),
        ("value", value),
        ("length", _distance(len(words) // 8), _distance(len(text.digits))),
        ("place", _distance(start), _distance(start - first), family),
        ("opener", _word(words, first, first, last)),
        ("head", _word(words, number.lead_start - 1, first, last)),
        ("left", left),
        ("left 2", _word(words, start - 2, first, last), left),
        ("right", right),
        ("right 2", right, _word(words, end + 1, first, last)),
    ]


@lru_cache(maxsize=1024)
def _shape(value: float, decimals: int, decade: bool) -> tuple[str, ...]:
    """A number's value, form, family and roundness."""
    if decimals:
        form, family = f"point{min(decimals, 2)}-{bisect_right(_DECIMAL_SIZES, value)}", "point"
    else:
        form = f"{'decade' if decade else 'whole'}{bisect_right(_WHOLE_SIZES, value)}"
        family = "small" if value < 20 else "low" if value < 70 else "large"
    return str(value), intern(form), family, "50" if value % 50 == 0 else "5" if value % 5 == 0 else "1"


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
