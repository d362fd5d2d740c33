"""Fit the window and passage scorers."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from hypospacy.learning.features import RULE_FEATURES, Term, Window, bag, window
from hypospacy.learning.model import Readers
from hypospacy.learning.vocabulary import MIN_TEXTS
from hypospacy.training.examples import Examples
from hypospacy.training.sparse import Floats, Table, fit_weights

# Inverse strengths of regularisation, chosen by cross-validation.
_WINDOW_C = 0.12
_PASSAGE_C = 5.0


class ReaderTrainer:
    """Counts the features of all examples once, and fits on any part of them."""

    def __init__(self, examples: Examples, features: Sequence[str], start: Readers | None = None) -> None:
        """With `start`, the window's weights are corrections to its scores."""
        self._labels = examples.labels
        observations = examples.observations
        owners = np.repeat(np.arange(len(observations)), [len(seen.places) for seen in observations])
        windows = [_flat(window(seen, place)) for seen in observations for place in seen.places]
        self._windows = Table(windows, owners)
        self._offsets = np.concatenate(start.place_scores(observations)) if start else None
        self._allowed = np.array(
            [
                ("rules" if family.startswith(RULE_FEATURES) else "windows") in features
                for family, _ in self._windows.features
            ],
            bool,
        )
        self._first_places = np.searchsorted(owners, np.arange(len(observations)))
        self._marked = np.concatenate(examples.marked)
        self._by_rules = np.array([place.start in seen.evidence for seen in observations for place in seen.places])

        # A long positive is read where its report is likeliest to be.
        likeliest = self._best(2.0 * self._marked + self._by_rules)
        places = [place for seen in observations for place in seen.places]
        bags = [
            list(bag(seen, places[row])) if "words" in features else []
            for seen, row in zip(observations, likeliest, strict=True)
        ]
        self._passages = Table(bags, np.arange(len(bags)))

    def fit(self, texts: NDArray[np.int_]) -> Readers:
        passage, idf = self._fit_passages(texts)
        idf_squared = self._passages.weights(idf**2)
        weights = self._passages.weights(passage * idf)
        by_family: dict[str, dict[Term, float]] = {}
        for (family, term), weight in self._windows.weights(self._fit_windows(texts)).items():
            by_family.setdefault(family, {})[term] = weight
        terms = {term: complex(weights.get(term, 0.0), square) for term, square in idf_squared.items()}
        return Readers(by_family, terms)

    def _best(self, scores: Floats) -> NDArray[np.int_]:
        """The row of each text's best place."""
        return np.asarray(np.lexsort((-scores, self._windows.texts))[self._first_places])

    def _fit_windows(self, texts: NDArray[np.int_]) -> Floats:
        """Every place of a negative text is negative. Of a positive text, only its report is known to be positive.

        That is the place under the evidence range or, without one, the place that a first fit likes best.
        """
        table = self._windows
        free = self._allowed & (table.text_counts(texts) >= MIN_TEXTS)
        chosen, positive = np.isin(table.texts, texts), self._labels[table.texts] == 1
        unmarked = (np.bincount(table.texts, self._marked) == 0)[table.texts]
        scores = self._by_rules.astype(float) if self._offsets is None else self._offsets
        for _ in range(2):
            best = np.isin(np.arange(len(scores)), self._best(scores))
            used = chosen & (~positive | self._marked | (unmarked & best))
            offsets = None if self._offsets is None else self._offsets[used]
            weights = fit_weights(table.matrix[used], positive[used], free, _WINDOW_C, offsets)
            scores = table.matrix @ weights + (0 if self._offsets is None else self._offsets)
        return weights

    def _fit_passages(self, texts: NDArray[np.int_]) -> tuple[Floats, Floats]:
        table = self._passages
        counts = table.text_counts(texts)
        free = counts >= MIN_TEXTS
        idf = (np.log((1 + len(texts)) / (1 + counts)) + 1) * free
        if not idf.any():
            return idf, idf
        counted = table.matrix[texts]
        matrix = counted.multiply(idf).multiply(1 / np.sqrt(counted @ idf**2 + 1e-9)[:, None]).tocsr()
        return fit_weights(matrix, self._labels[texts], free, _PASSAGE_C, bias=True), idf


def _flat(features: Window) -> list[tuple[str, Term]]:
    return [(family, term) for family, terms in features for term in terms]
