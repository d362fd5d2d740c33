"""Find sensor lows that a finger stick disproves."""

from collections.abc import Iterator, Sequence

from hypospacy.annotations import Glucose
from hypospacy.clinical.context import Mark, Target
from hypospacy.text.words import Words

RULE_ID = "reading.disproved-by-blood"

_REACH = 45  # words
_NEIGHBOURS = 8
_TIME_PASSED = frozenset({"later", "after", "afterwards", "eventually", "next", "ate", "eating", "treated", "recheck"})
_CONTRAST = frozenset({"but", "although", "though", "however", "actually", "yet", "really"})


def recheck_marks(text: Words, targets: Sequence[Target], readings: dict[int, Glucose]) -> Iterator[Mark]:
    """`readings` holds the targets that are readings, by number. A treatment in between makes it a recovery instead."""
    for position, target in enumerate(targets):
        low = readings.get(target.number)
        if not (low.zone in ("low", "unclear") if low else target.label_ == "TERM"):
            continue
        later = targets[position + 1 : position + _NEIGHBOURS]
        earlier = [other for other in targets[max(position - 2, 0) : position] if target.start - other.end <= 12]
        for other in (*later, *earlier):
            check = readings.get(other.number)
            start, end = sorted((target.start, other.start))
            if other.label_ in ("TREATMENT", "RESCUE") or end - start > _REACH:
                break
            if check and check.source == "blood" and check.measured:
                if check.zone in ("normal", "high", "borderline") and _contradicts(
                    low, text.words[start:end], text.words[end : end + 4]
                ):
                    yield Mark(target, "disproved", RULE_ID, other.start, other.end)
                break


def _contradicts(low: Glucose | None, between: list[str], after: list[str]) -> bool:
    if not _TIME_PASSED.isdisjoint(between + after):
        return False
    if low and low.source:
        return low.source == "sensor"
    return len(between) < _REACH / 2 and "now" not in between + after and not _CONTRAST.isdisjoint(between)
