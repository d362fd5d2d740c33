"""CSV and its kin, with any of the usual delimiters."""

import csv
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from hypospacy.io.columns import roles_among
from hypospacy.io.grids import HEAD, Line, find_header, grid_rows
from hypospacy.io.rows import Row

_DELIMITERS = ",\t;|"
_NO_DELIMITER = "\x1f"


def delimited_rows(lines: Iterator[str], text_column: str | None) -> Iterator[Row]:
    csv.field_size_limit(2**31 - 1)  # the default stops at a long note
    head = list(islice(lines, HEAD))
    if head and head[0].startswith("sep="):  # Excel's hint
        del head[0]
    delimiter = max(_NO_DELIMITER + _DELIMITERS, key=lambda candidate: _merit(head, candidate, text_column))
    spaced = _is_spaced(list(_split(head, delimiter)), text_column)
    return grid_rows(_split(chain(head, lines), delimiter, spaced), text_column, missing="")


def _merit(head: list[str], delimiter: str, text_column: str | None) -> tuple[int, ...]:
    """How good a header the delimiter makes. Messages are too full of commas to have a vote."""
    header = find_header(list(_split(head, delimiter)), text_column)
    if header is None:
        return ()
    roles = len(roles_among(header.names, text_column))
    early = -header.position if header.has_text else 0
    return header.has_text, roles, early, len(header.names), -len("".join(header.names))


def _is_spaced(head: list[Line], text_column: str | None) -> bool:
    """Whether the header has a space after each delimiter, as in a file typed by hand."""
    header = find_header(head, text_column)
    names = head[header.position][1:] if header else []
    return bool(names) and all(str(name).startswith(" ") for name in names)


def _split(lines: Iterable[str], delimiter: str, spaced: bool = False) -> Iterator[Line]:
    """A stray quote would swallow the rows after it. Here it spoils its own line, and the rest are read again."""
    numbered = enumerate(lines, 1)
    taken: list[tuple[int, str]] = []
    again: deque[tuple[int, str]] = deque()

    def feed() -> Iterator[str]:
        while line := (again.popleft() if again else next(numbered, None)):
            taken.append(line)
            yield line[1]

    while True:
        try:
            for cells in csv.reader(feed(), delimiter=delimiter, skipinitialspace=spaced, strict=True):
                yield cells
                taken.clear()
            return
        except csv.Error:
            yield Row({}, f'Line {taken[0][0]} has a stray double quote. Inside quotes, write one as "".')
            again.extendleft(reversed(taken[1:]))
            taken.clear()
