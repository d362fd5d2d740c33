"""Move between a Doc's spans and the words of its text, whichever tokenizer made the Doc."""

from collections.abc import Iterable
from weakref import WeakKeyDictionary

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray
from spacy.tokens import Doc, Span

from hypospacy.clinical.verdict import Finding
from hypospacy.text.spelling import Spelling
from hypospacy.text.words import Words


class Analysis(Struct):
    """Work that later components need not repeat. It must not refer to its Doc, or neither would ever be freed."""

    text: Words
    token_starts: NDArray[np.int64] | None = None
    """Where our tokenizer began each token. None after another tokenizer."""
    own_sentences: bool = False
    findings: list[Finding] | None = None


_ANALYSES: WeakKeyDictionary[Doc, Analysis] = WeakKeyDictionary()


def remember(doc: Doc, text: Words, token_starts: NDArray[np.int64]) -> None:
    """Note that a Doc was made from these words' tokens."""
    _ANALYSES[doc] = Analysis(text, token_starts)


def analysis_of(doc: Doc, spelling: Spelling) -> Analysis:
    """The Doc's analysis, begun by the first component that asks."""
    analysis = _ANALYSES.get(doc)
    if analysis is None or analysis.text.spelling is not spelling:
        analysis = _ANALYSES[doc] = Analysis(Words(analysis.text.text if analysis else doc.text, spelling))
    return analysis


def words_of(doc: Doc, spelling: Spelling) -> Words:
    return analysis_of(doc, spelling).text


def span_of(doc: Doc, text: Words, start: int, end: int, label: str, rule_id: str = "") -> Span:
    """The tokens that hold a range of words."""
    start_char, end_char = text.characters(start, end)
    span = doc.char_span(start_char, end_char, label, alignment_mode="expand", span_id=rule_id)
    assert span is not None  # an expanded range always has tokens
    return span


def range_of(span: Span, text: Words) -> tuple[int, int]:
    return text.covering(span.start_char, span.end_char)


def words_in(spans: Iterable[Span], text: Words) -> set[int]:
    return {index for span in spans for index in range(*range_of(span, text))}
