"""CSV and its kin, with any of the usual delimiters."""

import csv
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from hypospacy.io.grids import HEAD, Line, find_header, grid_rows
from hypospacy.io.rows import Row

_DELIMITERS = ",\t;|"
_NO_DELIMITER = "\x1f"


def delimited_rows(lines: Iterator[str], text_column: str | None) -> Iterator[Row]:
    csv.field_size_limit(2**31 - 1)  # the default stops at a long note
    head = list(islice(lines, HEAD))
    if head and head[0].startswith("sep="):  # Excel's hint
        del head[0]
    return grid_rows(_split(chain(head, lines), _delimiter(head, text_column)), text_column, missing="")


def _delimiter(head: list[str], text_column: str | None) -> str:
    """The one that makes the best header. Messages are too full of commas to vote."""

    def merit(delimiter: str) -> tuple[bool, int]:
        header = find_header(list(_split(head, delimiter)), text_column)
        return (header.has_text, len(header.names)) if header else (False, 0)

    return max(_NO_DELIMITER + _DELIMITERS, key=merit)


def _split(lines: Iterable[str], delimiter: str) -> Iterator[Line]:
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
            for cells in csv.reader(feed(), delimiter=delimiter, strict=True):
                yield cells
                taken.clear()
            return
        except csv.Error:
            yield Row({}, f'Line {taken[0][0]} has a stray double quote. Inside quotes, write one as "".')
            again.extendleft(reversed(taken[1:]))
            taken.clear()
