"""The inner layer of nested cross-validation."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, ClassifierMixin, clone
from sklearn.model_selection import GridSearchCV, PredefinedSplit

from hypospacy.evaluation import make_folds, measure
from hypospacy.learning.classifiers import VotingEnsemble, scores_of


class Tuned(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """Picks the grid's best F1 by cross-validating one model on the training rows, then trains `voters` of them."""

    def __init__(
        self,
        estimator: BaseEstimator,
        grid: Mapping[str, Sequence[Any]],
        folds: int = 10,
        voters: int = 1,
        seed: int = 0,
    ) -> None:
        self.estimator = estimator
        self.grid = grid
        self.folds = folds
        self.voters = voters
        self.seed = seed

    def fit(self, X: Any, y: ArrayLike, groups: ArrayLike | None = None) -> Self:
        folds = PredefinedSplit(make_folds(y, self.folds, groups=groups, seed=self.seed))
        search = GridSearchCV(self.estimator, self.grid, scoring=_f1, cv=folds, refit=False, error_score="raise")
        self.best_params_ = search.fit(X, y).best_params_
        best = clone(self.estimator).set_params(**self.best_params_)
        self.model_ = (VotingEnsemble(best, self.voters, self.seed) if self.voters > 1 else best).fit(X, y)
        self.classes_ = self.model_.classes_
        return self

    def predict(self, X: Any) -> Any:
        return self.model_.predict(X)

    def predict_proba(self, X: Any) -> NDArray[np.float64]:
        scores = scores_of(self.model_, X)
        return np.column_stack([1 - scores, scores])


def _f1(model: BaseEstimator, X: Any, y: ArrayLike) -> float:
    return float(np.nan_to_num(measure(y, model.predict(X))["f1"]))
