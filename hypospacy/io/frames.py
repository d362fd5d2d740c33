"""Whole tables as DataFrames, for the commands that need every row at once."""

from __future__ import annotations

from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from hypospacy.errors import HypospacyError
from hypospacy.io.columns import find_column, require_column, spare_name
from hypospacy.io.readers import read_rows
from hypospacy.io.rows import as_label, as_text, is_blank
from hypospacy.io.survey import survey
from hypospacy.io.writers import open_table

if TYPE_CHECKING:  # a scan needs no pandas, and it is slow to import
    from pandas import DataFrame, Series


def read_table(path: str | PathLike[str], *, encoding: str = "utf-8") -> DataFrame:
    """Any input, with its values as typed: every cell of a CSV file is a string."""
    return _read(Path(path), encoding, None)


def read_texts(
    path: str | PathLike[str],
    *,
    text_column: str | None = None,
    id_column: str | None = None,
    label_column: str | None = None,
    group_column: str | None = None,
    labelled: bool = False,
    encoding: str = "utf-8",
) -> DataFrame:
    """The columns `id`, `text`, `label` (when found; `labelled` demands it), `group` (when named), then the others.

    Rows are numbered from 1 when there are no ids. Unless `labelled`, a label may be missing.
    """
    table = _read(Path(path), encoding, text_column)
    columns = list(table.columns)
    sources = {
        "id": find_column(columns, "id", id_column),
        "text": require_column(columns, "text", text_column),
        "label": (require_column if labelled else find_column)(columns, "label", label_column),
        "group": find_column(columns, "group", group_column),
    }
    ours = {
        "id": table[sources["id"]] if sources["id"] else range(1, len(table) + 1),
        "text": [as_text(text) for text in table[sources["text"]]],
    }
    if sources["label"]:
        labels = _labels(table[sources["label"]], Path(path), complete=labelled, certain=labelled or bool(label_column))
        if labels is not None:
            ours["label"] = labels
    if sources["group"]:
        ours["group"] = table[sources["group"]]
    used = [sources[role] for role in ours if role != "group"]
    reserved = {*ours, "label"}
    others = table[[column for column in columns if column not in used]]
    others = others.rename(columns={column: spare_name(column, [*reserved, *columns]) for column in reserved})
    return others.assign(**ours)[[*ours, *others.columns]]


def write_table(frame: DataFrame, path: str | PathLike[str]) -> None:
    """Write in the format of the file's extension, whole or not at all. No cell will run as a formula."""
    rows = frame.astype(object).where(frame.notna(), None).rename(columns=str).to_dict("records")
    with open_table(Path(path), dict.fromkeys(map(str, frame.columns), str) | survey(rows).columns) as write:
        for cells in rows:
            write(cells)


def _read(path: Path, encoding: str, text_column: str | None) -> DataFrame:
    from pandas import DataFrame, Series

    table = []
    for number, row in enumerate(read_rows(path, encoding, text_column), 1):
        if row.error:
            raise HypospacyError(f"Row {number} of {path} cannot be read. {row.error}")
        table.append(row.cells)
    if not table:
        raise HypospacyError(f"{path} has no rows.")
    columns = {name: [_storable(cells.get(name)) for cells in table] for name in survey(table).columns}
    # Left to itself, pandas turns whole numbers into floats when one is missing.
    return DataFrame(
        {name: Series(values, dtype=object if None in values else None) for name, values in columns.items()}
    )


def _storable(value: Any) -> Any:
    return as_text(value) if isinstance(value, str) else value


def _labels(column: Series, path: Path, *, complete: bool, certain: bool) -> Series | None:
    """None when a column that was only guessed, such as "class", turns out to hold something else."""
    from pandas import Series

    labels = [as_label(value) for value in column]
    bad = [
        number
        for number, (label, value) in enumerate(zip(labels, column, strict=True), 1)
        if label is None and (complete or not is_blank(value))
    ]
    if not bad:
        return Series(labels, dtype="Int64" if None in labels else "int64")
    if not certain and set(labels) == {None}:
        return None
    raise HypospacyError(
        f"Row {bad[0]} of {path} has no label that can be read in the column {column.name!r}. "
        "Write 1 or 0, yes or no, or true or false, or choose another column with --label-column."
    )
