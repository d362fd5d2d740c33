"""Give a message any number of types: a classifier for each, and one threshold for all."""

import warnings
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.model_selection import GroupKFold
from sklearn.multiclass import OneVsRestClassifier

from hypospacy.errors import HypospacyError
from hypospacy.learning.topics.model import MAJOR_TYPES

THRESHOLDS = np.arange(1, 20) / 20
_INNER_FOLDS = 5


def jaccard(labels: ArrayLike, predicted: ArrayLike) -> NDArray[np.float64]:
    """Each row's Jaccard index, for resampling; scikit-learn gives only their mean. Two empty sets agree."""
    shared, either = np.logical_and(labels, predicted).sum(axis=1), np.logical_or(labels, predicted).sum(axis=1)
    return np.where(either, shared / np.maximum(either, 1), 1.0)


class TypeClassifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """Labels have a column for each of `MESSAGE_TYPES`. The threshold gives the major types the best Jaccard index.

    It is chosen on training rows, each scored by models that did not see it: inner folds, or a forest's other trees.
    """

    def __init__(self, estimator: BaseEstimator, seed: int = 0) -> None:
        self.estimator = estimator
        self.seed = seed

    def fit(self, X: Any, y: ArrayLike, groups: ArrayLike | None = None) -> Self:
        labels = np.asarray(y)
        self.model_ = self._fitted(X, labels)
        major = labels[:, : len(MAJOR_TYPES)]
        scores = self._unseen_scores(X, major, np.arange(len(labels)) if groups is None else np.asarray(groups))
        fits = np.array([jaccard(major, scores >= threshold).mean() for threshold in THRESHOLDS])
        self.threshold_ = float(min(THRESHOLDS[fits == fits.max()], key=lambda threshold: abs(threshold - 0.5)))
        self.best_params_ = {"threshold": self.threshold_}
        return self

    def predict_proba(self, X: Any) -> NDArray[np.float64]:
        return np.asarray(self.model_.predict_proba(X))

    def predict(self, X: Any) -> NDArray[np.bool_]:
        return self.predict_proba(X) >= self.threshold_

    def _fitted(self, X: Any, labels: NDArray[Any]) -> OneVsRestClassifier:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Label .* is present in all")  # a rare subtype that a fold lacks
            return OneVsRestClassifier(self.estimator).fit(X, labels)

    def _unseen_scores(self, X: Any, labels: NDArray[Any], groups: NDArray[Any]) -> NDArray[np.float64]:
        scores = labels.astype(float)
        if getattr(self.estimator, "oob_score", False):
            for column, forest in enumerate(self.model_.estimators_[: labels.shape[1]]):
                if hasattr(forest, "oob_decision_function_"):  # else the type is in every row, or in none
                    scores[:, column] = forest.oob_decision_function_[:, 1]
            return scores
        if len(set(groups)) < _INNER_FOLDS:
            raise HypospacyError(f"Training needs at least {_INNER_FOLDS} messages, or groups of them. Label more.")
        for known, unseen in GroupKFold(_INNER_FOLDS, shuffle=True, random_state=self.seed).split(X, groups=groups):
            scores[unseen] = self._fitted(X[known], labels[known]).predict_proba(X[unseen])
        return scores
