"""What every reader yields, and how a cell becomes text."""

import json
from datetime import date, time
from typing import Any, NamedTuple

Cells = dict[str, Any]


class Row(NamedTuple):
    cells: Cells
    error: str | None = None
    """Why the row could not be read."""
    unread: str | None = None
    """What the row holds that is not text, such as a PDF."""


def is_blank(value: Any) -> bool:
    if isinstance(value, str):
        return not value or value.isspace()
    return value is None or (isinstance(value, float) and value != value)


def as_text(value: Any) -> str:
    """A cell as a person would read it."""
    if isinstance(value, str):
        return value
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, list | tuple | dict):
        return json.dumps(value, ensure_ascii=False, default=as_text)
    return "" if is_blank(value) else str(value)
