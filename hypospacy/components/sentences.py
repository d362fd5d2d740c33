"""The component `hypo_sentences`."""

from collections.abc import Iterable
from typing import Any

import numpy
from spacy.attrs import IDX, SENT_START
from spacy.language import Language
from spacy.pipeline.senter import senter_score
from spacy.tokens import Doc
from spacy.training import Example

from hypospacy.components.alignment import words_of
from hypospacy.components.base import Component


class Sentences(Component):
    def __call__(self, doc: Doc) -> Doc:
        if len(doc) == 0 or doc.has_annotation("DEP"):  # a parse fixes the sentences
            return doc
        text = words_of(doc, self.rulebook.spelling)
        offsets = [text.offsets[index] for index in text.sentence_starts[1:]]
        flags = numpy.full(len(doc), -1)
        flags[0] = 1
        if offsets:
            flags[doc.to_array(IDX).searchsorted(numpy.array(offsets, "uint64"), side="right") - 1] = 1
        return doc.from_array([SENT_START], flags.view("uint64"))  # token by token, it would take quadratic time

    def score(self, examples: Iterable[Example], **settings: Any) -> dict[str, Any]:
        return dict(senter_score(examples))


@Language.factory("hypo_sentences", assigns=["token.is_sent_start", "doc.sents"])
def make_sentences(nlp: Language, name: str) -> Sentences:
    return Sentences(nlp.vocab, name)
