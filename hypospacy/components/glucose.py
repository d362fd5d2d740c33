"""The component `hypo_glucose`."""

from collections.abc import Iterable
from typing import Any

from spacy.language import Language
from spacy.pipeline.span_ruler import overlapping_labeled_spans_score
from spacy.tokens import Doc
from spacy.training import Example
from spacy.vocab import Vocab

from hypospacy.annotations import GLUCOSE, IGNORED, set_reading, set_spans
from hypospacy.clinical.readings import ReadingFinder
from hypospacy.clinical.scorecard import Scorecard, shipped_weights
from hypospacy.components.alignment import span_of, words_in, words_of
from hypospacy.components.base import Component
from hypospacy.rulebook import Rulebook

LABEL = "GLUCOSE"


class GlucoseReadings(Component):
    labels = (LABEL,)

    def __init__(self, vocab: Vocab, name: str, rulebook: Rulebook | None = None, unit: str | None = None) -> None:
        self.unit = unit
        self.weights = shipped_weights()
        super().__init__(vocab, name, rulebook)

    def _compile(self) -> None:
        self._finder = ReadingFinder(self.rulebook, Scorecard(self.weights), self.unit)

    def _state(self) -> dict[str, Any]:
        return super()._state() | {"weights": list(self.weights.items())}

    def _restore(self, state: dict[str, Any]) -> None:
        self.weights = {tuple(trait): weight for trait, weight in state["weights"]}
        super()._restore(state)

    def __call__(self, doc: Doc) -> Doc:
        text = words_of(doc, self.rulebook.spelling)
        readings = self._finder.find(text)
        ignored = words_in(doc.spans.get(IGNORED, ()), text) if readings else set()
        spans = []
        for reading in readings:
            start, end = reading.start, reading.end
            if start not in ignored:
                span = span_of(doc, text, start, end, LABEL)
                if (span.start_char, span.end_char) != text.characters(start, end):
                    span.kb_id_ = text.words[start]  # tells apart two numbers in one token of a host, as in "45/120"
                set_reading(span, reading.glucose)
                spans.append(span)
        set_spans(doc, GLUCOSE, spans)
        return doc

    def score(self, examples: Iterable[Example], **settings: Any) -> dict[str, Any]:
        return overlapping_labeled_spans_score(examples, spans_key=GLUCOSE)


@Language.factory("hypo_glucose", assigns=["doc.spans", "span._.glucose"], default_config={"unit": None})
def make_glucose(nlp: Language, name: str, unit: str | None) -> GlucoseReadings:
    """`unit` is the site's usual unit, for numbers whose unit the text leaves open."""
    return GlucoseReadings(nlp.vocab, name, unit=unit)
