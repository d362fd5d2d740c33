"""The component `hypo_context`."""

from itertools import chain

from spacy.attrs import IDX, SENT_START
from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.vocab import Vocab

from hypospacy.annotations import GLUCOSE, MENTIONS, Cue, get_reading, set_cues
from hypospacy.clinical.context import Context, Target
from hypospacy.clinical.quotes import quote_marks
from hypospacy.clinical.rechecks import recheck_marks
from hypospacy.clinical.sections import Sections
from hypospacy.components.alignment import analysis_of, range_of
from hypospacy.components.base import Component
from hypospacy.rulebook import Rulebook
from hypospacy.rulebook.schema import ATTRIBUTES
from hypospacy.text.words import Words


class ContextAttributes(Component):
    def __init__(self, vocab: Vocab, name: str, rulebook: Rulebook | None = None, spans_key: str | None = None) -> None:
        self.spans_key = spans_key
        super().__init__(vocab, name, rulebook)

    def _compile(self) -> None:
        self._context = Context(self.rulebook)
        self._sections = Sections(self.rulebook)

    def __call__(self, doc: Doc) -> Doc:
        spans = self._spans(doc)
        if not spans:
            return doc
        analysis = analysis_of(doc, self.rulebook.spelling)
        text = analysis.text
        located = (Target(*range_of(span, text), span.label_.upper(), number) for number, span in enumerate(spans))
        targets = sorted(target for target in located if target.start < target.end)
        readings = {
            target.number: glucose
            for target in targets
            if target.label_ == "GLUCOSE" and (glucose := get_reading(spans[target.number]))
        }
        cues: list[list[Cue]] = [[] for _ in spans]
        for mark in chain(
            self._context.marks(
                text, doc, targets, text.sentence_edges if analysis.own_sentences else _edges(doc, text)
            ),
            self._sections.marks(text, doc, targets),
            quote_marks(text, targets),
            recheck_marks(text, targets, readings) if readings else (),
        ):
            cues[mark.target.number].append(Cue(mark.attribute, mark.rule_id, *text.characters(mark.start, mark.end)))
        for span, found in zip(spans, cues, strict=True):
            set_cues(span, found)
        return doc

    def _spans(self, doc: Doc) -> list[Span]:
        if self.spans_key == "ents":
            return list(doc.ents)
        if self.spans_key is None and MENTIONS not in doc.spans and GLUCOSE not in doc.spans:
            return list(doc.ents)
        keys = [self.spans_key] if self.spans_key else [MENTIONS, GLUCOSE]
        return [span for key in keys for span in doc.spans.get(key) or ()]


def _edges(doc: Doc, text: Words) -> list[int]:
    """Our sentence starts and the Doc's own, as word indices, then the end of the text."""
    tokens = doc.to_array([SENT_START, IDX])
    own = (text.covering(offset, offset)[1] for offset in tokens[tokens[:, 0] == 1, 1].tolist())
    return sorted({*text.sentence_edges, *own})


@Language.factory(
    "hypo_context",
    assigns=["span._.cues", *(f"span._.is_{attribute}" for attribute in ATTRIBUTES)],
    default_config={"spans_key": None},
)
def make_context(nlp: Language, name: str, spans_key: str | None) -> ContextAttributes:
    """`spans_key` names a span group, or "ents". By default: our mentions and readings, or else the entities."""
    return ContextAttributes(nlp.vocab, name, spans_key=spans_key)
