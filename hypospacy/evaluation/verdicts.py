"""What a pipeline says of each text, as a table, and the systems that can be read from it."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np
import pandas as pd
from spacy.language import Language

from hypospacy.annotations import CATEGORY
from hypospacy.clinical.keywords import KeywordBaseline
from hypospacy.components.verdict import RuleVerdict
from hypospacy.errors import HypospacyError, RuleTimeoutError
from hypospacy.progress import show_progress


class _Verdict(NamedTuple):
    assessed: bool = False
    by_keyword: bool = False
    by_rules: bool = False
    by_model: bool = False
    flagged: bool = False
    keyword_score: int = 0
    score: float = np.nan
    evidence: tuple[tuple[int, int], ...] = ()
    keyword_evidence: tuple[tuple[int, int], ...] = ()
    reasons: tuple[str, ...] = ()


# Each system's columns for its decision and its score.
SYSTEMS = {
    "keywords": ("by_keyword", "keyword_score"),
    "rules": ("by_rules", None),
    "model": ("by_model", "score"),
    "hybrid": ("flagged", "score"),
}


def judge(nlp: Language, texts: Collection[str], progress: bool = True) -> pd.DataFrame:
    """A row for each text. One that is empty, not English, or too slow for a rule has `assessed` false."""
    verdict = dict(nlp.pipeline).get("hypo_verdict")
    if not isinstance(verdict, RuleVerdict):
        raise HypospacyError("This pipeline has no hypo_verdict component. Use one that `hypospacy train` saved.")
    keywords = KeywordBaseline(verdict.rulebook)
    steps = show_progress(texts, "Reading", len(texts), progress)
    return pd.DataFrame([_judge_one(nlp, keywords, text) for text in steps], columns=_Verdict._fields)


def as_predictions(verdicts: pd.DataFrame, system: str) -> pd.DataFrame:
    """The predictions of keywords, rules, model (its score alone decides) or hybrid (the whole pipeline)."""
    decision, score = SYSTEMS[system]
    scores = verdicts[score].astype(float) if score else np.nan
    columns = {"system": system, "row": verdicts.index, "predicted": verdicts[decision].astype(int), "score": scores}
    return pd.DataFrame(columns)


def _judge_one(nlp: Language, keywords: KeywordBaseline, text: str) -> _Verdict:
    if not text.strip() or len(text) > nlp.max_length:
        return _Verdict()
    try:
        doc = nlp(text)
    except RuleTimeoutError:
        return _Verdict()
    hypo = doc._.hypo
    return _Verdict(
        hypo.assessed,
        hypo.by_keyword,
        hypo.by_rules,
        bool(hypo.by_model),
        hypo.flagged,
        hypo.keyword_score,
        doc.cats.get(CATEGORY, np.nan),
        tuple((span.start_char, span.end_char) for span in hypo.evidence),
        tuple(keywords.spans(text)) if hypo.by_keyword else (),
        tuple(hypo.reasons),
    )
