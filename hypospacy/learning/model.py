"""The trained model. It scores each place by the words around it, and a text by its best place."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cache
from itertools import repeat
from math import exp, log, log1p, sqrt
from operator import add
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy
import srsly

from hypospacy.learning.features import Term, Window, bag, definition_digest, facts, window
from hypospacy.learning.lstm import PlaceNetwork
from hypospacy.learning.places import Observation, Place
from hypospacy.learning.storage import Classifier, Rows, restore

MODEL_FILE = Path(__file__).parents[1] / "model" / "textcat.msgpack"

_DOUBT = 2.5
_SUPPORT_REACH = 10  # places on either side

Row = tuple[Place, list[float]]


def sigmoid(log_odds: float) -> float:
    return 1 / (1 + exp(-max(log_odds, -50)))


def logit(chance: float) -> float:
    return log(chance / (1 - chance))


def doubt(place: Place) -> float:
    """What a cue, or being off topic, takes off a score. It is fixed, so that a rule author's cues always count."""
    return _DOUBT if place.cues else 0.0


@dataclass(frozen=True)
class Readers:
    """The scorers under the classifier. The shipped model has only the network, and one trained anew the others."""

    window: dict[str, dict[Term, float]]
    """The weight of each feature of a place, by family."""
    passage: dict[Term, complex]
    """For each word and pair: its weight times its IDF, and as the imaginary part its IDF squared. One look-up
    then gives both sums of a TF-IDF score."""
    network: PlaceNetwork | None = None
    """The window's weights add to its score."""

    def plus_window(self, other: "Readers") -> Self:
        """These scorers, with another's window weights added."""
        summed = {family: dict(weights) for family, weights in self.window.items()}
        for family, weights in other.window.items():
            own = summed.setdefault(family, {})
            own |= {term: round(own.get(term, 0.0) + weight, 4) for term, weight in weights.items()}
        return replace(self, window=summed)

    def place_scores(self, observations: Sequence[Observation]) -> list[list[float]]:
        if self.network:
            scores = self.network.scores(observations)
        else:
            scores = [[0.0] * len(seen.places) for seen in observations]
        for seen, own in zip(observations, scores, strict=True) if self.window else ():
            own[:] = map(add, own, [self._window_score(window(seen, place)) for place in seen.places])
        return scores

    def _window_score(self, features: Window) -> float:
        score = 0.0
        for family, terms in features:
            if weights := self.window.get(family):
                score += sum(filter(None, map(weights.get, terms)))
        return score

    def _passage_score(self, terms: Iterable[Term]) -> float:
        total = sum(filter(None, map(self.passage.get, terms)), 0j)
        return total.real / sqrt(total.imag) if total else 0.0

    def rows(self, observations: Sequence[Observation], known: dict[str, int]) -> list[list[Row]]:
        """For each text, the classifier's input for the best place of each sentence, the best of all first."""
        return list(map(self._rows, observations, self.place_scores(observations), repeat(known)))

    def _rows(self, seen: Observation, scores: list[float], known: dict[str, int]) -> list[Row]:
        places = seen.places
        passage_scores: dict[tuple[int, int], float] = {}
        rows: dict[tuple[int, int], Row] = {}
        for index in sorted(range(len(scores)), key=scores.__getitem__, reverse=True):
            place, score = places[index], scores[index]
            if place.sentence in rows:
                continue
            first, last = place.passage
            if self.passage and place.passage not in passage_scores:
                passage_scores[place.passage] = self._passage_score(bag(seen, place))
            support, supporters = 0.0, 0
            for other in range(max(index - _SUPPORT_REACH, 0), min(index + _SUPPORT_REACH, len(scores))):
                if scores[other] < score and first <= places[other].start < last:
                    support += sigmoid(scores[other])
                    supporters += 1
            present = [0.0] * len(known)
            for fact in facts(seen, place):
                if fact in known:
                    present[known[fact]] = 1.0
            numbers = [score, max(score, 0), log1p(support), log1p(supporters), passage_scores.get(place.passage, 0.0)]
            rows[place.sentence] = place, numbers + present
        return list(rows.values())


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
    features: str = field(default_factory=definition_digest)
    """Which definition of the features the weights were learned for."""

    def score(self, observations: Sequence[Observation]) -> list[list[Scored]]:
        """For each text, its scored places, best first. The classifier is called once for all of them."""
        found = self.readers.rows(observations, self.facts)
        rows: Rows = numpy.array([row for text in found for _, row in text])
        doubts = numpy.array([doubt(place) for text in found for place, _ in text])
        log_odds = iter((self.slope * (self.classifier.log_odds(rows) - doubts) + self.offset).tolist())
        return [
            sorted([Scored(place, next(log_odds)) for place, _ in text], key=lambda scored: -scored.log_odds)
            for text in found
        ]

    def to_bytes(self) -> bytes:
        state = {item.name: getattr(self, item.name) for item in fields(self)}
        state["readers"] = {
            "window": {family: list(weights.items()) for family, weights in self.readers.window.items()},
            "passage": [(term, weight.real, weight.imag) for term, weight in self.readers.passage.items()],
            "network": self.readers.network and self.readers.network.state(),
        }
        state["classifier"] = self.classifier.state()
        state["trained_on"] = sorted(self.trained_on)
        return bytes(srsly.msgpack_dumps(state))

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        state: dict[str, Any] = srsly.msgpack_loads(data, use_list=False)
        state["readers"] = Readers(
            {family: dict(weights) for family, weights in state["readers"]["window"].items()},
            {term: complex(real, imaginary) for term, real, imaginary in state["readers"]["passage"]},
            state["readers"]["network"] and PlaceNetwork.restore(state["readers"]["network"]),
        )
        state["classifier"] = restore(state["classifier"])
        state["trained_on"] = frozenset(state["trained_on"])
        return cls(**state)


@cache
def shipped_model() -> Model:
    return Model.from_bytes(MODEL_FILE.read_bytes())
