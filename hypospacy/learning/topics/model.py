"""The two topic models, message types and diabetes notes: what they see in a text, and how they weigh it.

A model is a table of weights, so using one needs no scikit-learn.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import pairwise
from math import log1p, sqrt
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from hypospacy.learning.masking import masked
from hypospacy.learning.topics.lexicon import Lexicon
from hypospacy.text.words import Words

MAJOR_TYPES = ("informational", "logistical", "social", "medical")
MESSAGE_TYPES = (
    *MAJOR_TYPES,
    "logistical/contact",
    "social/acknowledgement",
    *(f"medical/{name}" for name in ("appointments", "prescriptions", "problems", "follow-up", "tests")),
)
DIABETES = "DIABETES"
THRESHOLD = 0.5

# A feature is its kind, then the words that it quotes, with spaces between. A lexicon's names are part of the kind.
Features = dict[str, float]
BIAS = "bias"

_CUE = 0.3  # a concept's value, beside all of a text's words at length 1
_QUESTION = 0.6
_STEMS = 0.7
_STEM_LETTERS = 4
_NOTE_WORD = 0.3  # beside a semantic type at 1: a note has hundreds of words, and few of them tell


def _bag(kind: str, items: Iterable[str], length: float = 1) -> Features:
    names = dict.fromkeys(f"{kind} {item}" for item in items)
    return dict.fromkeys(names, length / sqrt(len(names) or 1))


def stems(words: Iterable[str]) -> list[str]:
    """The start of each long word, as in "diag-". It joins a word's forms, and many of its misspellings."""
    return [f"{word[:_STEM_LETTERS]}-" for word in words if len(word) > _STEM_LETTERS and word.isalpha()]


def message_features(text: Words, lexicon: Lexicon) -> Features:
    """Words, pairs, stems and concepts. Questions count again: asking in general differs from asking about oneself."""
    words = masked(text.words)
    if not words:
        return {}
    features = {"length": _CUE * log1p(len(words))}
    features |= _bag("words", [*words, *map(" ".join, pairwise(words))])
    features |= _bag("stem", stems(words), _STEMS)
    concepts = lexicon.find(text.words)
    features |= {f"concept:{concept.semantic_type}.{concept.name}": _CUE for concept in concepts}
    for semantic_type, count in Counter(concept.semantic_type for concept in concepts).items():
        features[f"type:{semantic_type}"] = _CUE * sqrt(count)
    asked: list[str] = []
    for start, end in pairwise(text.sentence_edges):
        if sentence := words[start:end]:
            about = "general" if lexicon.openers("person").isdisjoint(sentence) else "personal"
            if "?" in sentence[-1] or sentence[0] in lexicon.openers("asking"):
                asked += sentence
                features[f"question:{about}"] = features[f"opening:{about} {sentence[0]}"] = _CUE
                features[" ".join(["opening", *sentence[:2]])] = _CUE
            else:
                features[f"statement:{about}"] = _CUE
    return features | _bag("asked", asked, _QUESTION)


def note_features(text: Words, lexicon: Lexicon) -> Features:
    """Words and semantic types, present or absent: one mention makes a note pertain to diabetes, however long it is."""
    words = lexicon.without_lookalikes(text.words)
    types = {f"type:{concept.semantic_type}": 1.0 for concept in lexicon.find(words)}
    return types | dict.fromkeys((f"words {word}" for word in masked(words)), _NOTE_WORD)


class Topic(NamedTuple):
    name: str
    """The stem of its files in `rules/studies/` and `hypospacy/model/`."""
    labels: tuple[str, ...]
    features: Callable[[Words, Lexicon], Features]

    @property
    def weights_file(self) -> Path:
        return Path(__file__).parents[2] / "model" / f"{self.name}.tsv"


MESSAGES = Topic("message-types", MESSAGE_TYPES, message_features)
NOTES = Topic("diabetes-notes", (DIABETES,), note_features)


class Weights:
    """For each feature, what it adds to the log-odds of each label."""

    def __init__(self, labels: Sequence[str], table: Mapping[str, Sequence[float]]) -> None:
        self.labels = list(labels)
        self._rows = {feature: row for row, feature in enumerate(table)}
        self._matrix = np.array(list(table.values()), dtype=float)
        self._parents = [self.labels.index(label.partition("/")[0]) for label in labels]

    def scores(self, features: Features) -> NDArray[np.float64]:
        """From 0 to 1 for each label. A type scores at least as high as its subtypes, and a blank text scores 0."""
        if not features:
            return np.zeros(len(self.labels))
        known = {self._rows[name]: value for name, value in (features | {BIAS: 1.0}).items() if name in self._rows}
        odds = np.array(list(known.values())) @ self._matrix[list(known)]
        np.maximum.at(odds, self._parents, odds.copy())
        return np.asarray((1 + np.tanh(odds / 2)) / 2)  # the logistic function, which this way cannot overflow

    def to_tsv(self) -> str:
        lines = [["feature", *self.labels]]
        for name, weights in zip(self._rows, self._matrix, strict=True):
            lines.append([name, *(f"{weight:.2f}" for weight in weights)])
        return "".join("\t".join(line) + "\n" for line in lines)

    @classmethod
    def from_tsv(cls, content: str) -> Self:
        header, *lines = (line.split("\t") for line in content.splitlines())
        return cls(header[1:], {name: list(map(float, weights)) for name, *weights in lines})


@cache
def shipped_weights(topic: Topic) -> Weights:
    return Weights.from_tsv(topic.weights_file.read_text(encoding="utf-8"))
