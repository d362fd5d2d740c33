"""From a grid of cells, as CSV and Excel give it, to rows under a header."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any, NamedTuple

from hypospacy.errors import HypospacyError
from hypospacy.io.columns import roles_among
from hypospacy.io.rows import Row, as_text, is_blank

HEAD = 30  # how far down a header may stand

Line = Sequence[Any] | Row
"""A line's cells, or the error that stands for a line that could not be split."""


class Header(NamedTuple):
    position: int
    names: list[str]
    has_text: bool


def find_header(head: Sequence[Line], text_column: str | None) -> Header | None:
    """The header may stand under a title. None for a grid with nothing in it."""
    lines = {
        position: [as_text(cell).strip() for cell in line]
        for position, line in enumerate(head)
        if not isinstance(line, Row) and not all(map(is_blank, line))
    }
    widths = {position: sum(map(bool, names)) for position, names in lines.items()}
    widest_above = 0
    for position, names in lines.items():
        roles = roles_among(names, text_column)
        # One usual name alone could be a value, such as the type "note", or a title, such as "Notes".
        fits = widths[position] > widest_above or (widest_above == 1 and position - 1 not in lines)
        if "text" in roles and (len(roles) > 1 or fits) and not _is_title(position, lines, text_column):
            return Header(position, _distinct(names), True)
        widest_above = max(widest_above, widths[position])
    full = (position for position, width in widths.items() if 2 * width > widest_above)
    return next((Header(position, _distinct(lines[position]), False) for position in full), None)


def _is_title(position: int, lines: dict[int, list[str]], text_column: str | None) -> bool:
    below = (roles_among(names, text_column) for other, names in lines.items() if other > position)
    return sum(map(bool, lines[position])) == 1 and any("text" in roles and len(roles) > 1 for roles in below)


def _distinct(names: list[str]) -> list[str]:
    while not names[-1]:
        names = names[:-1]
    distinct: list[str] = []
    for number, name in enumerate(names, 1):
        distinct.append(name if name and name not in distinct else f"{name or 'column'} ({number})")
    return distinct


def grid_rows(grid: Iterable[Line], text_column: str | None, missing: str | None) -> Iterator[Row]:
    """Empty lines and repeats of the header are no rows. `missing` fills a line that ends early."""
    lines = iter(grid)
    head = list(islice(lines, HEAD))
    header = find_header(head, text_column)
    if header is None:
        return
    names, width, found = header.names, len(header.names), header.has_text
    for line in chain(head[header.position + 1 :], lines):
        if isinstance(line, Row):
            yield line
        elif not all(map(is_blank, line)) and (width == 1 or line != head[header.position]):
            cells = dict(zip(names, chain(line, [missing] * (width - len(line))), strict=False))
            fits = all(map(is_blank, line[width:]))
            yield Row(cells, None if fits else "It has more cells than the header. Put its text in double quotes.")
        found = True
    if not found:
        raise HypospacyError("The input has no rows under a header. Its first row must name the columns.")
