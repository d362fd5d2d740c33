"""The trained model. It scores each place by its window and its passage, and a text by its best place."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from functools import cache
from itertools import repeat
from math import exp, fsum, log, log1p, sqrt
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy
import srsly

from hypospacy.learning.features import Feature, Observation, Place
from hypospacy.learning.storage import Classifier, Rows, restore

MODEL_FILE = Path(__file__).parents[1] / "model" / "textcat.msgpack"

Term = str | tuple[str, str]

_SUPPORT_REACH = 10  # places on either side


def sigmoid(log_odds: float) -> float:
    return 1 / (1 + exp(-max(log_odds, -50)))


def logit(chance: float) -> float:
    return log(chance / (1 - chance))


@dataclass(frozen=True)
class Readers:
    """The two linear scorers under the classifier."""

    window: dict[Feature, float]
    """The weight of each feature of a place."""
    passage: dict[Term, float]
    """The weight of each word and word pair, times its IDF."""
    idf_squared: dict[Term, float]

    def window_scores(self, seen: Observation) -> list[float]:
        weight = self.window.get
        return [sum(map(weight, seen.window(place), repeat(0.0))) for place in seen.places]

    def passage_score(self, bag: set[Term]) -> float:
        known = list(filter(self.passage.__contains__, bag))
        length = sqrt(fsum(map(self.idf_squared.__getitem__, known)))  # fsum, since a set has no fixed order
        return fsum(map(self.passage.__getitem__, known)) / length if length else 0.0

    def rows(self, seen: Observation, facts: dict[str, int]) -> list[tuple[Place, list[float]]]:
        """The classifier's input for the best place of each sentence, the best of all first."""
        scores = self.window_scores(seen)
        best: dict[int, int] = {}
        for index in sorted(range(len(scores)), key=scores.__getitem__, reverse=True):
            best.setdefault(seen.sentence(seen.places[index].start)[0], index)
        passage_scores: dict[tuple[int, int], float] = {}
        rows = []
        for index in best.values():
            place, score = seen.places[index], scores[index]
            passage = seen.passage(place)
            if passage not in passage_scores:
                passage_scores[passage] = self.passage_score(seen.bag(passage))
            others = [
                sigmoid(scores[other])
                for other in range(max(index - _SUPPORT_REACH, 0), min(index + _SUPPORT_REACH, len(scores)))
                if scores[other] < score and passage[0] <= seen.places[other].start < passage[1]
            ]
            row = [score, max(score, 0), log1p(sum(others)), log1p(len(others)), passage_scores[passage]]
            row += repeat(0.0, len(facts))
            for fact in seen.facts(place, passage):
                if fact in facts:
                    row[facts[fact] - len(facts)] = 1.0
            rows.append((place, row))
        return rows


class Scored(NamedTuple):
    place: Place
    log_odds: float


@dataclass(frozen=True)
class Model:
    readers: Readers
    facts: dict[str, int]
    """The facts from the rules that the classifier knows, numbered."""
    classifier: Classifier
    slope: float = 1.0
    """With `offset`, turns the rebalanced classifier's score into calibrated log-odds."""
    offset: float = 0.0
    prevalence: float = 0.5
    """The share of positives for which the scores are calibrated."""
    thresholds: dict[str, float] = field(default_factory=dict)
    """The probability from which each operating point flags."""
    trained_on: frozenset[int] = frozenset()
    """The fingerprints of the training texts."""

    def score(self, observations: Sequence[Observation]) -> list[list[Scored]]:
        """For each text, its scored places, best first. The classifier is called once for all of them."""
        found = [self.readers.rows(seen, self.facts) for seen in observations]
        rows: Rows = numpy.array([row for text in found for _, row in text])
        log_odds = iter((self.slope * self.classifier.log_odds(rows) + self.offset).tolist())
        return [
            sorted([Scored(place, next(log_odds)) for place, _ in text], key=lambda scored: -scored.log_odds)
            for text in found
        ]

    def to_bytes(self) -> bytes:
        state = {item.name: getattr(self, item.name) for item in fields(self)}
        state["readers"] = {name: list(weights.items()) for name, weights in vars(self.readers).items()}
        state["classifier"] = self.classifier.state()
        state["trained_on"] = sorted(self.trained_on)
        return bytes(srsly.msgpack_dumps(state))

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        state: dict[str, Any] = srsly.msgpack_loads(data, use_list=False)
        state["readers"] = Readers(**{name: dict(weights) for name, weights in state["readers"].items()})
        state["classifier"] = restore(state["classifier"])
        state["trained_on"] = frozenset(state["trained_on"])
        return cls(**state)


@cache
def shipped_model() -> Model:
    return Model.from_bytes(MODEL_FILE.read_bytes())
