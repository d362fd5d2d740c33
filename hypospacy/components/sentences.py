"""The component `hypo_sentences`."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from spacy.attrs import SENT_START
from spacy.language import Language
from spacy.pipeline.senter import senter_score
from spacy.tokens import Doc
from spacy.training import Example

from hypospacy.components.alignment import analysis_of
from hypospacy.components.base import Component

_NO_START = np.array([-1]).astype(np.uint64)


class Sentences(Component):
    def __call__(self, doc: Doc) -> Doc:
        if len(doc) == 0 or doc.has_annotation("DEP"):  # a parse fixes the sentences
            return doc
        analysis = analysis_of(doc, self.rulebook.spelling)
        text, starts = analysis.text, analysis.token_starts
        analysis.own_sentences = starts is not None and len(starts) == len(doc)
        if starts is None or not analysis.own_sentences:
            starts = np.array([token.idx for token in doc])
        openings = [0, *map(text.offsets.__getitem__, text.sentence_edges[1:-1])]
        flags = _NO_START.repeat(len(doc))
        flags[starts[1:].searchsorted(openings, "right")] = 1  # the token that holds each of these characters
        return doc.from_array([SENT_START], flags)  # type: ignore[arg-type]  # token by token would be quadratic

    def score(self, examples: Iterable[Example], **settings: Any) -> dict[str, Any]:
        return dict(senter_score(examples))


@Language.factory("hypo_sentences", assigns=["token.is_sent_start", "doc.sents"])
def make_sentences(nlp: Language, name: str) -> Sentences:
    return Sentences(nlp.vocab, name)
