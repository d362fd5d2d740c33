"""The component `hypo_sentences`."""

from array import array
from bisect import bisect_right
from collections.abc import Iterable
from typing import Any

import numpy
from spacy.attrs import SENT_START
from spacy.language import Language
from spacy.pipeline.senter import senter_score
from spacy.tokens import Doc
from spacy.training import Example

from hypospacy.components.alignment import analysis_of
from hypospacy.components.base import Component


class Sentences(Component):
    def __call__(self, doc: Doc) -> Doc:
        if len(doc) == 0 or doc.has_annotation("DEP"):  # a parse fixes the sentences
            return doc
        analysis = analysis_of(doc, self.rulebook.spelling)
        text = analysis.text
        analysis.own_sentences = len(doc) == len(analysis.token_offsets) - 1
        token_offsets = analysis.token_offsets if analysis.own_sentences else [token.idx for token in doc]
        flags = array("q", [-1]) * len(doc)
        flags[0] = 1
        for index in text.sentence_edges[1:-1]:
            flags[bisect_right(token_offsets, text.offsets[index]) - 1] = 1
        return doc.from_array([SENT_START], numpy.frombuffer(flags, "uint64"))  # type: ignore[arg-type]  # token by token would be quadratic

    def score(self, examples: Iterable[Example], **settings: Any) -> dict[str, Any]:
        return dict(senter_score(examples))


@Language.factory("hypo_sentences", assigns=["token.is_sent_start", "doc.sents"])
def make_sentences(nlp: Language, name: str) -> Sentences:
    return Sentences(nlp.vocab, name)
