"""Move between a Doc's spans and the words of its text, whichever tokenizer made the Doc."""

from collections.abc import Iterable
from weakref import WeakKeyDictionary

from spacy.tokens import Doc, Span

from hypospacy.text.spelling import Spelling
from hypospacy.text.words import Words

_ANALYSED: WeakKeyDictionary[Doc, Words] = WeakKeyDictionary()


def remember(doc: Doc, text: Words) -> None:
    _ANALYSED[doc] = text


def words_of(doc: Doc, spelling: Spelling) -> Words:
    """The Doc's words, analysed by the first component that asks."""
    text = _ANALYSED.get(doc)
    if text is None or text.spelling is not spelling:
        text = _ANALYSED[doc] = Words(text.text if text is not None else doc.text, spelling)
    return text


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
