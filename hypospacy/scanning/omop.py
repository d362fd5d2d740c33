"""Mentions and readings as rows of the OMOP CDM 5.4 table NOTE_NLP."""

from spacy.tokens import Doc, Span

from hypospacy.annotations import GLUCOSE, MENTIONS, get_cues, get_reading
from hypospacy.io.rows import Cells

NOTE_NLP_COLUMNS = {
    "note_nlp_id": int,
    "note_id": int,
    "section_concept_id": int,
    "snippet": str,
    "offset": str,
    "lexical_variant": str,
    "note_nlp_concept_id": int,
    "note_nlp_source_concept_id": int,
    "nlp_system": str,
    "nlp_date": str,
    "nlp_datetime": str,
    "term_exists": str,
    "term_temporal": str,
    "term_modifiers": str,
}
_LONGEST_TEXT = 249  # varchar(250), less the apostrophe that disarms a formula in a CSV file
_LONGEST_MODIFIERS = 2000
_MARGIN = 80
_NO_MATCHING_CONCEPT = 0
# term_exists says that the patient "has or had" the thing, so a past or a merely probable one exists.
_DENYING = {"negated", "family", "hypothetical", "disproved"}


def term_rows(doc: Doc) -> list[Cells]:
    """The columns that depend on the text alone."""
    spans = sorted((*doc.spans[MENTIONS], *doc.spans[GLUCOSE]), key=lambda span: span.start_char)
    text = doc.text if spans else ""
    return [_term(span, text) for span in spans]


def _term(span: Span, text: str) -> Cells:
    cued = {cue.attribute for cue in get_cues(span)}
    glucose = get_reading(span)
    modifiers = {
        "kind": span.label_.lower(),
        "rule": span.id_ or None,
        "negation": "negated" in cued,
        "subject": "other" if "family" in cued else "patient",
        "conditional": "hypothetical" in cued,
        "uncertain": "uncertain" in cued,
        "history": "historical" in cued,
        "disproved": "disproved" in cued,
        "quoted": "quoted" in cued,
        **(glucose._asdict() if glucose else {}),
    }
    listed = ",".join(
        f"{name}={str(value).lower() if isinstance(value, bool) else value}"
        for name, value in modifiers.items()
        if value is not None
    )
    return {
        "snippet": " ".join(text[max(span.start_char - _MARGIN, 0) : span.end_char + _MARGIN].split())[:_LONGEST_TEXT],
        "offset": str(span.start_char),
        "lexical_variant": span.text[:_LONGEST_TEXT],
        "note_nlp_concept_id": _NO_MATCHING_CONCEPT,
        "term_exists": "Y" if cued.isdisjoint(_DENYING) and (glucose is None or glucose.measured) else "N",
        "term_temporal": "past" if cued & {"historical", "quoted"} else "present",
        "term_modifiers": listed[:_LONGEST_MODIFIERS],
    }
