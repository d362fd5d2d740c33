"""The one way out for tables: a stream of rows, in the format that the file's name asks for."""

import csv
import json
import re
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from hypospacy.errors import HypospacyError
from hypospacy.io.atomic import replacing
from hypospacy.io.readers import STANDARD_STREAM
from hypospacy.io.rows import Cells, as_text

Columns = Mapping[str, Any]
"""Each column's type: bool, int, float, str, `[item type]` or `{field: type}`."""
Write = Callable[[Cells], object]

_FORMULA = re.compile(r"[\t\r]|\s*+(?![-+]?\d+(?:\.\d+)?\Z)[-=+@＝＋－＠]")
_NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_EXCEL_CELL = 32_767
_EXCEL_ROWS = 1_048_575
_PARQUET_GROUP = 10_000

_encode = json.JSONEncoder(default=as_text).encode


@contextmanager
def open_table(path: Path, columns: Columns) -> Iterator[Write]:
    """Yields a function that writes a row. The file appears when the block ends well. "-" prints JSON Lines."""
    if path == STANDARD_STREAM:
        yield lambda cells: sys.stdout.write(_json_line(cells))
        return
    writer = WRITERS.get(path.suffix.lower())
    if writer is None:
        raise HypospacyError(f"Cannot write a table to {path}. End its name in one of {', '.join(WRITERS)}.")
    with replacing(path) as draft, writer(draft, columns) as write:
        yield write


def _json_line(cells: Cells) -> str:
    return _encode({name: None if value != value else value for name, value in cells.items()}) + "\n"  # JSON has no NaN


@contextmanager
def _json_lines(path: Path, columns: Columns) -> Iterator[Write]:
    with path.open("w", encoding="utf-8", newline="") as file:
        yield lambda cells: file.write(_json_line(cells))


@contextmanager
def _delimited(path: Path, columns: Columns, delimiter: str) -> Iterator[Write]:
    def inert(value: Any) -> str:
        text = as_text(value)
        return f"'{text}" if not isinstance(value, int | float) and _FORMULA.match(text) else text

    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, delimiter=delimiter)
        writer.writerow(map(inert, columns))
        yield lambda cells: writer.writerow(map(inert, map(cells.get, columns)))


@contextmanager
def _excel(path: Path, columns: Columns) -> Iterator[Write]:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    book = Workbook(write_only=True)
    written = 0

    def cell(value: Any) -> Any:
        if value is None or isinstance(value, float) or (isinstance(value, int) and abs(value) < 10**15):
            return value  # Excel would round a longer number
        text = _NOT_IN_XML.sub("\ufffd", as_text(value))
        made = WriteOnlyCell(book.worksheets[-1], text if len(text) <= _EXCEL_CELL else text[: _EXCEL_CELL - 1] + "…")
        made.data_type = "s"  # never a formula
        return made

    def add_sheet() -> None:
        sheet = book.create_sheet()
        sheet.freeze_panes = "A2"
        sheet.append([cell(name) for name in columns])

    def write(cells: Cells) -> None:
        nonlocal written
        if written and written % _EXCEL_ROWS == 0:
            add_sheet()
        book.worksheets[-1].append([cell(cells.get(name)) for name in columns])
        written += 1

    add_sheet()
    try:
        yield write
    finally:
        book.save(path)  # also what removes openpyxl's temporary files


def arrow_type(kind: Any) -> Any:
    import pyarrow

    if isinstance(kind, list):
        return pyarrow.list_(arrow_type(kind[0]))
    if isinstance(kind, Mapping):
        return pyarrow.struct({name: arrow_type(field) for name, field in kind.items()})
    return pyarrow.type_for_alias({bool: "bool", int: "int64", float: "double", str: "string"}[kind])


@contextmanager
def _parquet(path: Path, columns: Columns) -> Iterator[Write]:
    from pyarrow import Table, schema
    from pyarrow.parquet import ParquetWriter

    texts = [name for name, kind in columns.items() if kind is str]
    group: list[Cells] = []

    def flush() -> None:
        writer.write_table(Table.from_pylist(group, writer.schema))
        group.clear()

    def write(cells: Cells) -> None:
        group.append(cells | {name: as_text(cells[name]) for name in texts if cells.get(name) is not None})
        if len(group) == _PARQUET_GROUP:
            flush()

    with ParquetWriter(path, schema(arrow_type(columns))) as writer:
        yield write
        flush()


WRITERS: dict[str, Callable[[Path, Columns], AbstractContextManager[Write]]] = {
    ".csv": partial(_delimited, delimiter=","),
    ".tsv": partial(_delimited, delimiter="\t"),
    ".jsonl": _json_lines,
    ".ndjson": _json_lines,
    ".parquet": _parquet,
    ".xlsx": _excel,
}
