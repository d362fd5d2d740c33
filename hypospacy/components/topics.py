"""The components `hypo_message_types` and `hypo_diabetes`. Neither is in the shipped pipeline until you add it."""

from collections.abc import Iterable
from typing import Any

from spacy.language import Language
from spacy.scorer import Scorer
from spacy.tokens import Doc
from spacy.training import Example
from spacy.vocab import Vocab

from hypospacy.components.alignment import words_of
from hypospacy.components.base import Component
from hypospacy.learning.topics.lexicon import Lexicon, shipped_lexicon
from hypospacy.learning.topics.model import MESSAGES, NOTES, THRESHOLD, Topic, Weights, shipped_weights


class TopicScores(Component):
    """Adds a score for each of its labels to `doc.cats`. A label applies when its score reaches `threshold`."""

    threshold = THRESHOLD

    def __init__(self, vocab: Vocab, name: str, topic: Topic) -> None:
        self.topic = topic
        self.labels = topic.labels
        self.weights = shipped_weights(topic)
        self.lexicon = shipped_lexicon(topic.name)
        super().__init__(vocab, name)

    def _compile(self) -> None:
        self._lexicon = Lexicon(self.lexicon, self.rulebook.spelling)

    def _state(self) -> dict[str, Any]:
        return super()._state() | {"weights": self.weights.to_tsv(), "lexicon": self.lexicon}

    def _restore(self, state: dict[str, Any]) -> None:
        self.weights, self.lexicon = Weights.from_tsv(state["weights"]), state["lexicon"]
        super()._restore(state)

    def __call__(self, doc: Doc) -> Doc:
        text = words_of(doc, self.rulebook.spelling)
        scores = self.weights.scores(self.topic.features(text, self._lexicon)).tolist()
        doc.cats.update(zip(self.labels, scores, strict=True))
        return doc

    def score(self, examples: Iterable[Example], **settings: Any) -> dict[str, Any]:
        scores = Scorer.score_cats(examples, "cats", labels=self.labels, multi_label=True, threshold=self.threshold)
        # Under spaCy's own keys, they would replace those of the pipeline's other classifiers.
        return {key.replace("cats", self.name, 1): value for key, value in scores.items()}


@Language.factory("hypo_message_types", assigns=["doc.cats"])
def make_message_types(nlp: Language, name: str) -> TopicScores:
    return TopicScores(nlp.vocab, name, MESSAGES)


@Language.factory("hypo_diabetes", assigns=["doc.cats"])
def make_diabetes(nlp: Language, name: str) -> TopicScores:
    return TopicScores(nlp.vocab, name, NOTES)
