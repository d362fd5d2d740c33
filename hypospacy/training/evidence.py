"""Read a table's evidence column."""

import re
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from hypospacy.errors import HypospacyError
from hypospacy.training.examples import Evidence

_RANGE = re.compile(r"[\[(]?\s*(\d+)\s*[,;:]\s*(\d+)\s*[\])]?")


def evidence_ranges(texts: Sequence[str], cells: Sequence[Any]) -> list[Evidence]:
    """Each cell is empty, a range of characters such as [12, 30], or words copied from the text."""
    return [_range(text, cell, row) for row, (text, cell) in enumerate(zip(texts, cells, strict=True), 1)]


def _range(text: str, cell: Any, row: int) -> Evidence:
    listed = isinstance(cell, list | tuple | np.ndarray)
    written = ",".join(map(str, cell)) if listed else "" if pd.isna(cell) else str(cell).strip()
    if not written:
        return None
    if found := _RANGE.fullmatch(written):
        start, end = int(found[1]), int(found[2])
        if start < end <= len(text):
            return start, end
    elif copied := re.search(r"\s+".join(map(re.escape, written.split())), text, re.IGNORECASE):
        return copied.span()
    raise HypospacyError(f"The evidence of row {row} is not in its text. Give [start, end] or copy the words exactly.")
