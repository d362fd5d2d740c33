"""Ranges of words or characters."""

from collections.abc import Iterable, Sequence


def merged(ranges: Iterable[Sequence[int]]) -> list[tuple[int, int]]:
    """Ranges in order, with those that overlap or touch made one."""
    result: list[tuple[int, int]] = []
    for start, end in sorted(map(tuple, ranges)):
        if result and start <= result[-1][1]:
            result[-1] = result[-1][0], max(end, result[-1][1])
        else:
            result.append((start, end))
    return result
