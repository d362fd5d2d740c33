"""What the components write on a Doc, and how users read it.

Results are plain data in `doc.user_data`, behind named getters, so that they survive `DocBin` and `n_process`.
"""

from bisect import bisect_left
from functools import partial
from itertools import starmap
from operator import itemgetter
from typing import Any, NamedTuple

from spacy.tokens import Doc, Span, SpanGroup

from hypospacy.rulebook.schema import ATTRIBUTES

MENTIONS = "mentions"
GLUCOSE = "glucose"
IGNORED = "hypo_ignored"
EVIDENCE = "hypo_evidence"
CATEGORY = "HYPOGLYCEMIA"

# Saved Docs hold these keys and the fields of their records, in order. Add fields at the end, with a default.
_READING = "hypospacy.reading.v1"
_CUES = "hypospacy.cues.v1"
_VERDICT = "hypospacy.verdict.v1"
_SENTENCE_SCORES = "hypospacy.sentence_scores.v1"


class Glucose(NamedTuple):
    """A glucose value: `span._.glucose`."""

    value: float | None = None
    """As written. None for a meter's LO or HI."""
    unit: str | None = None
    """None for LO and HI, and when the unit stays open."""
    mg_dl: float | None = None
    unit_inferred: bool = False
    qualifier: str = "exact"
    """exact, below, above, range or about."""
    measured: bool = True
    """False for a target, threshold, reference range or what-if."""
    zone: str = "normal"
    """low, borderline, normal or high; unclear when the unit stays open."""
    level: int | None = None
    """ADA level 1 or 2, when the whole stated interval fits it."""
    source: str | None = None
    """sensor or blood, when the text says."""

    @property
    def low(self) -> bool | None:
        """None when that depends on a unit that stays open."""
        return None if self.zone == "unclear" else self.zone == "low"


class Cue(NamedTuple):
    """The words behind a context attribute: an item of `span._.cues`."""

    attribute: str
    rule_id: str
    start_char: int
    end_char: int


class Verdict(NamedTuple):
    """The stored part of `doc._.hypo`."""

    flagged: bool
    assessed: bool
    by_keyword: bool
    keyword_score: int
    by_rules: bool
    always: bool
    level: int | None
    reasons: tuple[str, ...]
    rule_ids: tuple[str, ...]
    ongoing: bool
    by_model: bool | None = None

    def with_model(self, by_model: bool, reason: str) -> "Verdict":
        """The hybrid's verdict: the model decides, unless a rule always flags."""
        flagged = by_model or self.always
        return self._replace(
            flagged=flagged,
            by_model=by_model,
            level=self.level if flagged else None,
            ongoing=self.ongoing and flagged,
            reasons=(*self.reasons, reason) if by_model or self.by_rules else self.reasons,
        )


class Hypo(NamedTuple):
    """The result for a text: `doc._.hypo`."""

    flagged: bool
    """The decision of the pipeline as loaded."""
    assessed: bool
    """False when the text is not English. Then "not flagged" means nothing."""
    by_keyword: bool
    keyword_score: int
    """The keyword baseline's score, 0 to 3."""
    by_rules: bool
    always: bool
    """A rule flags this text whatever the model says."""
    level: int | None
    reasons: list[str]
    rule_ids: list[str]
    """The verdict and always-flag rules that fired."""
    ongoing: bool
    """The low seems to be going on as the text is written."""
    by_model: bool | None
    """Whether the score reaches the threshold. None in a rule-only pipeline."""
    evidence: list[Span]


def set_spans(doc: Doc, key: str, spans: list[Span]) -> None:
    """The same as `doc.spans[key] = spans`, less three calls inside spaCy."""
    doc.spans.data[key] = SpanGroup(doc, name=key, spans=spans)


def _data(span: Span) -> dict[Any, Any]:
    return span.doc.user_data


def _key(name: str, span: Span) -> tuple[str, int, int, int, int, int]:
    # spaCy's own keys hold offsets alone, so two spans over the same words would share their values.
    return name, span.start_char, span.end_char, span.label, span.id, span.kb_id


def set_reading(span: Span, glucose: Glucose) -> None:
    _data(span)[_key(_READING, span)] = tuple(glucose)


def get_reading(span: Span) -> Glucose | None:
    stored = _data(span).get(_key(_READING, span))
    if stored is None:
        return None
    glucose = Glucose(*stored)
    for attribute, *_ in _data(span).get(_key(_CUES, span), ()):
        if attribute == "hypothetical" or (attribute == "negated" and glucose.low):  # "never under 70"
            return glucose._replace(measured=False)
    return glucose


def set_cues(span: Span, cues: list[Cue]) -> None:
    _data(span)[_key(_CUES, span)] = tuple(map(tuple, cues))


def get_cues(span: Span) -> list[Cue]:
    return list(starmap(Cue, _data(span).get(_key(_CUES, span), ())))


def has_cues(span: Span) -> bool:
    return _key(_CUES, span) in _data(span)


def _spacy_key(attribute: str, span: Span) -> tuple[str, str, int, int]:
    return "._.", f"is_{attribute}", span.start_char, span.end_char


def _get_attribute(attribute: str, span: Span) -> bool:
    if has_cues(span):
        return any(cue.attribute == attribute for cue in get_cues(span))
    return bool(_data(span).get(_spacy_key(attribute, span), False))  # where medspaCy keeps it


def _set_attribute(attribute: str, span: Span, value: bool) -> None:
    if not has_cues(span):
        _data(span)[_spacy_key(attribute, span)] = value
    elif value != _get_attribute(attribute, span):
        others = [cue for cue in get_cues(span) if cue.attribute != attribute]
        set_cues(span, [*others, Cue(attribute, "", span.start_char, span.end_char)] if value else others)


def set_verdict(doc: Doc, verdict: Verdict) -> None:
    doc.user_data[_VERDICT] = tuple(verdict)


def get_verdict(doc: Doc) -> Verdict | None:
    stored = doc.user_data.get(_VERDICT)
    return Verdict(*stored) if stored else None


def _get_hypo(doc: Doc) -> Hypo | None:
    verdict = get_verdict(doc)
    if verdict is None:
        return None
    return Hypo(
        verdict.flagged,
        verdict.assessed,
        verdict.by_keyword,
        verdict.keyword_score,
        verdict.by_rules,
        verdict.always,
        verdict.level,
        list(verdict.reasons),
        list(verdict.rule_ids),
        verdict.ongoing,
        verdict.by_model,
        list(doc.spans[EVIDENCE]),
    )


def set_scores(doc: Doc, scores: list[tuple[int, float]]) -> None:
    """Store the probability at each place that the model scored, by its character offset."""
    doc.user_data[_SENTENCE_SCORES] = tuple(scores)


def _get_score(span: Span) -> float | None:
    scores = _data(span).get(_SENTENCE_SCORES)
    if scores is None:
        return None
    start, end = (bisect_left(scores, offset, key=itemgetter(0)) for offset in (span.start_char, span.end_char))
    return max((score for _, score in scores[start:end]), default=0.0)


def register_extensions() -> None:
    """Make `doc._.hypo` and the span attributes readable. Loading a pipeline does it; call it for saved Docs alone."""
    Doc.set_extension("hypo", getter=_get_hypo, force=True)
    Span.set_extension("glucose", getter=get_reading, force=True)
    Span.set_extension("cues", getter=get_cues, force=True)
    Span.set_extension("hypo_score", getter=_get_score, force=True)
    for attribute in ATTRIBUTES:
        getter, setter = partial(_get_attribute, attribute), partial(_set_attribute, attribute)
        Span.set_extension(f"is_{attribute}", getter=getter, setter=setter, force=True)
