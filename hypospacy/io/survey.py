"""Learn a table's columns, their types and its length."""

from collections.abc import Iterable
from typing import NamedTuple

from hypospacy.io.rows import Cells


class Survey(NamedTuple):
    columns: dict[str, type]
    """bool, int or float where every value is one, and otherwise str."""
    length: int


def survey(table: Iterable[Cells]) -> Survey:
    seen: dict[tuple[str, type], None] = {}
    length = 0
    for cells in table:
        length += 1
        for name, value in cells.items():
            kind = type(value)
            seen[name, str if kind is int and abs(value) >= 2**63 else kind] = None
    kinds: dict[str, set[type]] = {}
    for name, kind in seen:
        kinds.setdefault(name, set()).add(kind)
    return Survey({name: _common(found - {type(None)}) for name, found in kinds.items()}, length)


def _common(kinds: set[type]) -> type:
    if kinds in ({bool}, {int}, {float}):
        return kinds.pop()
    return float if kinds == {int, float} else str
