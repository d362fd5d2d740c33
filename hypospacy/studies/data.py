"""What the studies ask of their data."""

from pathlib import Path

import pandas as pd

from hypospacy.errors import HypospacyError
from hypospacy.evaluation.folds import Folds, holdout, make_folds
from hypospacy.io import read_table, read_texts
from hypospacy.io.columns import find_column, require_column


def read_texts_or_numbers(
    path: Path,
    text_column: str | None,
    id_column: str | None,
    label_column: str | None,
    group_column: str | None,
    encoding: str,
) -> pd.DataFrame:
    """As `read_texts`, but a table with no texts is no error, and comes back without the column `text`."""
    columns = list(read_table(path, encoding=encoding).columns)
    text, label = find_column(columns, "text", text_column), require_column(columns, "label", label_column)
    rows = read_texts(
        path,
        text_column=text or label,  # with no texts, any column will do: it is dropped below
        id_column=id_column,
        label_column=label,
        group_column=group_column,
        labelled=True,
        encoding=encoding,
    )
    group = find_column(columns, "group", group_column)
    # `read_texts` also keeps the group under its own name, where it would pass for a column of numbers.
    copies = [] if group is None else ["input_group" if group == "group" else group]
    return rows if text else rows.drop(columns=["text", *copies], errors="ignore")


def ids_of(data: pd.DataFrame) -> pd.Series:
    """The column `id`, or numbers from 1."""
    return data["id"] if "id" in data else pd.Series(range(1, len(data) + 1), index=data.index)


def apart_from(data: pd.DataFrame, test: pd.DataFrame | None, group: str | None) -> pd.DataFrame:
    """The rows that share neither their text nor their group with a test row."""
    if test is None:
        return data
    if group is not None and group not in test:
        raise HypospacyError(f"The test table needs the column '{group}' too.")
    keys = ["text"] if group is None else ["text", group]
    return data[~data[keys].isin(test[keys].to_dict("list")).any(axis=1)]


def outer_folds(
    labels: pd.Series | pd.DataFrame, count: int, groups: pd.Series | None, seed: int, *, test_from: int | None
) -> Folds:
    """`count` folds or, with `test_from`, one that tests the rows from that index on."""
    if test_from is None:
        return make_folds(labels, count, groups=groups, seed=seed)
    return holdout(labels.index >= test_from)
