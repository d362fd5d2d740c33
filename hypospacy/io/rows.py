"""What every reader yields, and how a cell becomes text or a label."""

import json
import re
from datetime import date, time
from typing import Any, NamedTuple

Cells = dict[str, Any]

_POSITIVE = re.compile(r"1(?:[.,]0+)?|y|yes|t|true|pos|positive")
_NEGATIVE = re.compile(r"0(?:[.,]0+)?|n|no|f|false|neg|negative")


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


def _storable(text: str) -> str:
    """JSON can hold half an emoji, and UTF-8 cannot. A question mark takes its place."""
    return text if text.isascii() else text.encode(errors="replace").decode()


def as_text(value: Any) -> str:
    """A cell as a person would read it."""
    if isinstance(value, str):
        return _storable(value)
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, list | tuple | dict):
        return _storable(json.dumps(value, ensure_ascii=False, default=as_text))
    return "" if is_blank(value) else str(value)


def as_label(value: Any) -> int | None:
    """1 or 0 for a cell that says yes or no, and None for any other."""
    word = as_text(value).strip().lower()
    return 1 if _POSITIVE.fullmatch(word) else 0 if _NEGATIVE.fullmatch(word) else None
