"""Weigh the numbers that the marker rules leave open.

No list of lead-ins covers how people mention a reading ("the nurse clocked me at 3.7", "49 after pickleball"). So each
trait of a number's surroundings has a weight, learned from labelled readings, and their sum is the log-odds that the
number is a measured glucose value.
"""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import repeat
from pathlib import Path

from hypospacy.clinical.markers import Markers, Nearby
from hypospacy.clinical.numbers import Number
from hypospacy.text.numerals import Numeral
from hypospacy.text.words import Words

Trait = tuple[str, ...]  # its name, then its values

WEIGHTS_FILE = Path(__file__).parents[1] / "model" / "scorecard.tsv"

_WHOLE_SIZES = (4, 13, 20, 34, 70, 100, 200, 400, 700, 1900)
_DECIMAL_SIZES = (1, 4, 5, 8, 14, 34)
_DISTANCES = (1, 3, 6, 12, 25, 60)
_AHEAD = 120


def _form(numeral: Numeral) -> str:
    if numeral.decimals:
        return f"point{min(numeral.decimals, 2)}-{bisect_right(_DECIMAL_SIZES, numeral.value)}"
    return f"{'decade' if numeral.decade else 'whole'}{bisect_right(_WHOLE_SIZES, numeral.value)}"


def _family(numeral: Numeral) -> str:
    return "point" if numeral.decimals else "small" if numeral.value < 20 else "low" if numeral.value < 70 else "large"


@lru_cache(maxsize=256)
def _distance(words: int) -> str:
    return str(bisect_right(_DISTANCES, words))


def traits(text: Words, numbers: Sequence[Number], markers: Markers, nearby: Nearby) -> Iterator[list[Trait]]:
    """The traits of each number. Changing them means rebuilding the weights."""
    chain = "none"  # how the list that a number continues began
    for position, number in enumerate(numbers):
        start, end, numeral = number.start, number.end, number.largest
        form, family, role = _form(numeral), _family(numeral), str(number.role)
        first, last = number.sentence
        left = _masked(text.words[max(start - 8, first) : start], before=3)
        right = _masked(text.words[end : min(end + 6, last)], after=2)

        subject = number.subject
        about = (subject.rule.id, _distance(start - subject.end), str(subject.end >= first)) if subject else ("none",)
        following = nearby.first("subject", end, end + _AHEAD)
        ahead = (
            (following.rule.id, _distance(following.start - end), str(following.start < last))
            if following
            else ("none",)
        )
        before, after = numbers[position - 1] if position else None, numbers[position + 1 : position + 2]
        continues = (
            before is not None and number.lead_start - before.end <= 3 and not (subject and subject.start >= before.end)
        )
        opening = "target" if number.target else "named" if number.named or number.unit else role
        chain = chain if continues else opening

        yield [
            ("bias",),
            ("form", form),
            ("form joins", form, *number.joins[:2]),
            ("form spelled", family, str(numeral.spelled), str(numeral.value % 10 == 0)),
            ("unit", number.unit.name if number.unit else "none", family),
            ("role", role, family),
            ("lead", *number.lead[:2]),
            ("qualifier", str(number.qualifier), str(number.target), *number.joins[:1]),
            ("named", str(number.named), family, role),
            ("ends well", str(number.ends_well), family),
            ("subject", *about),
            ("subject form", about[0], form),
            ("subject family", *about, family),
            ("subject word", text.words[subject.start] if subject and start - subject.end < 25 else "", family),
            ("ahead", *ahead),
            ("ahead family", ahead[0], family),
            ("topical", _distance(number.topic_words), family),
            ("mood", *sorted(markers.moods(text.words, max(first, start - 12), min(last, end + 12))), form),
            ("length", _distance(len(text) // 4), family),
            ("after dropped", number.after_dropped, family, str(number.lead_start == first)),
            ("chain", chain, str(continues)),
            ("previous", *_neighbour(before, start - before.end if before else 0), family),
            ("next", *_neighbour(after[0] if after else None, after[0].start - end if after else 0), family),
            ("head", text.words[number.lead_start - 1] if number.lead_start > first else "^"),
            ("left 1", left[-1]),
            ("left 1 family", left[-1], family),
            ("left 2", *left[-2:]),
            ("left 2 family", *left[-2:], family),
            ("left 3", *left[-3:]),
            ("second left", left[-2]),
            ("right 1", right[0]),
            ("right 1 family", right[0], family),
            ("right 2", *right[:2]),
            ("around", left[-1], right[0]),
            *zip(repeat("before"), left),
            *zip(repeat("after"), right),
        ]


def _masked(words: list[str], before: int = 0, after: int = 0) -> list[str]:
    masked = ["#" if word[0].isdigit() else word for word in words]
    return ["^"] * (before - len(masked)) + masked + ["$"] * (after - len(masked))


def _neighbour(number: Number | None, distance: int) -> tuple[str, ...]:
    if number is None:
        return ("none",)
    return _family(number.largest), str(bool(number.named or number.unit)), _distance(distance)


def log_odds(found: list[Trait], weights: Mapping[Trait, float]) -> float:
    return sum(map(weights.get, found, repeat(0.0)))


@cache
def shipped_weights() -> dict[Trait, float]:
    rows = (line.split("\t") for line in WEIGHTS_FILE.read_text(encoding="utf-8").split("\n") if line)
    return {tuple(trait): float(weight) for weight, *trait in rows}
