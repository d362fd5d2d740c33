"""The result for one text, as plain data that any table can hold."""

from typing import Any

from spacy.tokens import Doc

from hypospacy.annotations import CATEGORY
from hypospacy.clinical.keywords import KeywordBaseline
from hypospacy.scanning.readings import lowest_reading

Result = dict[str, Any]

OK = "ok"
NOT_ASSESSED = "not_assessed"
SKIPPED = "skipped"
ERROR = "error"

RESULT_COLUMNS = {
    "status": str,
    "flagged": bool,
    "score": float,
    "level": int,
    "ongoing": bool,
    "lowest_reading": str,
    "lowest_mg_dl": float,
    "evidence": [{"start": int, "end": int, "text": str}],
    "reasons": [str],
    "error": str,
}
STAMP_COLUMNS = {"version": str, "mode": str, "rules_hash": str, "model_hash": str, "threshold": float}


def undecided(status: str, why: str) -> Result:
    """Its `flagged` is None, so that it never reads as "not flagged"."""
    return {"status": status, "evidence": [], "reasons": []} | (
        {"error": why} if status == ERROR else {"reasons": [why]}
    )


def result_of(doc: Doc, text: str, keywords: KeywordBaseline | None) -> Result:
    """With `keywords`, the decision is the keyword baseline's."""
    hypo = doc._.hypo
    if not hypo.assessed:
        return undecided(NOT_ASSESSED, "The text is not in English.")
    if keywords:
        ranges = sorted(set(keywords.spans(text))) if hypo.by_keyword else []
        reasons = [f"The keyword baseline scores {hypo.keyword_score} of 3."] if hypo.by_keyword else []
        decision = {"flagged": hypo.by_keyword, "score": float(hypo.keyword_score), "reasons": reasons}
    else:
        ranges = [(span.start_char, span.end_char) for span in hypo.evidence]
        decision = {
            "flagged": hypo.flagged,
            "score": doc.cats.get(CATEGORY),
            "level": hypo.level,
            "ongoing": hypo.ongoing,
            "reasons": hypo.reasons,
        }
    written, mg_dl = lowest_reading(doc)
    return {
        "status": OK,
        **decision,
        "lowest_reading": written,
        "lowest_mg_dl": mg_dl,
        "evidence": [{"start": start, "end": end, "text": text[start:end]} for start, end in ranges],
        **{label: score for label, score in doc.cats.items() if label != CATEGORY},
    }
