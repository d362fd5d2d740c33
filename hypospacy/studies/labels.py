"""Read the three kinds of table that are more than texts with 0 and 1: types, grades, and sentences in notes."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import pandas as pd

from hypospacy.errors import HypospacyError
from hypospacy.io import read_table, read_texts
from hypospacy.io.columns import find_column, require_column
from hypospacy.io.rows import as_text
from hypospacy.learning.topics.model import MESSAGE_TYPES

_NAME = re.compile(r"[^\s,;|\"'\[\]]+")
_GRADES = {"1": 0, "2": 1, "3": 1}


def read_typed(
    path: Path,
    *,
    text_column: str | None = None,
    id_column: str | None = None,
    label_column: str | None = None,
    group_column: str | None = None,
    encoding: str = "utf-8",
) -> pd.DataFrame:
    """The columns `id` (when found), `text`, `types` and `group` (when named). `label_column` names that of types."""
    table = read_table(path, encoding=encoding)
    columns = list(table.columns)
    sources = {
        "id": find_column(columns, "id", id_column),
        "text": require_column(columns, "text", text_column),
        "types": require_column(columns, "label", label_column or "types"),
        "group": find_column(columns, "group", group_column),
    }
    messages = pd.DataFrame({name: table[source] for name, source in sources.items() if source})
    type_labels(messages["types"])  # here, a bad row's number is still that of its own file
    return messages.assign(text=[as_text(text) for text in messages["text"]])


def read_graded(
    path: Path, *, label_column: str | None = None, encoding: str = "utf-8", **columns: Any
) -> pd.DataFrame:
    """As `read_texts`, with `label` folded from the column `grade`, unless there is none or another is named."""
    table = read_table(path, encoding=encoding)
    grade = next((name for name in table.columns if name.lower() == "grade"), None)
    if grade is None or (label_column or grade).lower() != "grade":
        return read_texts(path, label_column=label_column, labelled=True, encoding=encoding, **columns)
    return read_texts(path, encoding=encoding, **columns).assign(label=fold_grades(table[grade]))


def note_column(sentences: pd.DataFrame) -> str | None:
    """The column that says which note a sentence is from."""
    return next((name for name in ("group", "note_id", "note") if name in sentences), None)


def type_labels(cells: Iterable[Any]) -> pd.DataFrame:
    """A column of 0 and 1 for each type. A cell lists a message's types, and a subtype implies its type."""
    rows = []
    for number, cell in enumerate(cells, 1):
        names = set(_NAME.findall(as_text(cell).lower()))
        if not names <= {*MESSAGE_TYPES, "other"}:
            raise HypospacyError(f"Row {number} has an unknown type. Use {', '.join(MESSAGE_TYPES)} or other.")
        names |= {name.partition("/")[0] for name in names}
        rows.append([int(name in names) for name in MESSAGE_TYPES])
    labels = pd.DataFrame(rows, columns=list(MESSAGE_TYPES))
    if not labels.any(axis=None):
        raise HypospacyError("No row has a type. Name each message's types, such as: medical/tests, social")
    return labels


def fold_grades(grades: Iterable[Any]) -> list[int]:
    """Grade 1 (no mention of diabetes) is negative. Grades 2 (in passing) and 3 (addressed) are positive."""
    labels = []
    for number, grade in enumerate(grades, 1):
        if (label := _GRADES.get(as_text(grade).strip().removesuffix(".0"))) is None:
            raise HypospacyError(f"Row {number} has no grade that can be read. Write 1, 2 or 3.")
        labels.append(label)
    return labels
