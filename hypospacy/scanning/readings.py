"""A text's glucose readings, as rows of a table."""

from math import inf

from spacy.tokens import Doc, Span

from hypospacy.annotations import GLUCOSE, Glucose, get_cues, get_reading
from hypospacy.io.rows import Cells
from hypospacy.rulebook.schema import ATTRIBUTES

READING_COLUMNS: dict[str, type] = {
    "start": int,
    "end": int,
    "text": str,
    "value": float,
    "unit": str,
    "mg_dl": float,
    "unit_inferred": bool,
    "qualifier": str,
    "measured": bool,
    "zone": str,
    "level": int,
    "source": str,
    "low": bool,
    **dict.fromkeys(map(str, ATTRIBUTES), bool),
}
_BOUNDS = {"below": "under ", "above": "over "}


def _readings(doc: Doc) -> list[tuple[Span, Glucose]]:
    return [(span, glucose) for span in doc.spans[GLUCOSE] if (glucose := get_reading(span))]


def reading_rows(doc: Doc) -> list[Cells]:
    rows = []
    for span, glucose in _readings(doc):
        cued = {cue.attribute for cue in get_cues(span)}
        place = {"start": span.start_char, "end": span.end_char, "text": span.text}
        cells = place | glucose._asdict() | {"low": glucose.low} | {name: name in cued for name in ATTRIBUTES}
        rows.append({name: cells[name] for name in READING_COLUMNS})
    return rows


def lowest_reading(doc: Doc) -> tuple[str | None, float | None]:
    """The lowest of the patient's own measured, undisputed readings: in words, and in mg/dL where that is known."""
    own = [(span, glucose) for span, glucose in _readings(doc) if glucose.measured and not get_cues(span)]
    if not own:
        return None, None
    span, glucose = min(own, key=lambda reading: _height(reading[1]))
    if glucose.value is None:
        return span.text, None
    number = span.text if span.text.lower().endswith("s") else f"{glucose.value:g}"  # "in the 50s"
    return f"{_BOUNDS.get(glucose.qualifier, '')}{number} {glucose.unit or '(unit unclear)'}", glucose.mg_dl


def _height(glucose: Glucose) -> float:
    if glucose.mg_dl is not None:
        return glucose.mg_dl
    return inf if glucose.low is False else glucose.value or 0  # HI; else LO, or a number that may be a severe low
