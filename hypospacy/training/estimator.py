"""The hybrid as a scikit-learn classifier of raw texts."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, ClassifierMixin

from hypospacy.annotations import CATEGORY
from hypospacy.training.examples import Evidence
from hypospacy.training.fitting import train
from hypospacy.training.recipe import Recipe


class HybridClassifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """`predict` is the pipeline's own decision, always-flag rules included. The pipeline is `nlp_`."""

    def __init__(self, recipe: Recipe | None = None, seed: int = 0) -> None:
        self.recipe = recipe
        self.seed = seed

    def fit(
        self,
        X: Sequence[str],
        y: Sequence[Any],
        evidence: Sequence[Evidence] | None = None,
        groups: Sequence[Any] | None = None,
    ) -> Self:
        self.nlp_ = train(X, y, replace(self.recipe or Recipe(), seed=self.seed), evidence=evidence, groups=groups).nlp
        self.classes_ = np.array([0, 1])
        return self

    def predict_proba(self, X: Sequence[str]) -> NDArray[np.float64]:
        chances = np.array([doc.cats[CATEGORY] for doc in self.nlp_.pipe(X)])
        return np.column_stack([1 - chances, chances])

    def predict(self, X: Sequence[str]) -> NDArray[np.int_]:
        return np.array([doc._.hypo.flagged for doc in self.nlp_.pipe(X)], int)
