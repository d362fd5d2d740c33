"""The two stages of Zhao et al. 2018, as one scikit-learn classifier."""

from collections.abc import Sequence
from typing import Any, Self

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from scipy.special import expit
from sklearn.base import BaseEstimator, ClassifierMixin, clone

from hypospacy.errors import HypospacyError
from hypospacy.evaluation import CrossValidation, System, make_folds, summarize
from hypospacy.evaluation.folds import training_rows
from hypospacy.learning.classifiers import check_enough_to_rebalance, scores_of
from hypospacy.studies.rebalancing_grids import BASE, Setting, make_grid

CANDIDATES = ("logistic", "svm", "rbf-svm", "tree")


def best_under_floor(results: pd.DataFrame, floor: float) -> Any:
    """The index of the best recall among rows whose accuracy reaches the floor. If none does, of the most accurate."""
    allowed = results[results["accuracy"] >= floor]
    if allowed.empty:
        return results["accuracy"].idxmax()
    return allowed[["recall", "accuracy"]].apply(tuple, axis=1).idxmax()  # accuracy breaks a tie


class RebalancingFramework(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """Picks a base classifier, then a way to rebalance it, and trains that on all the rows.

    `features` is a transformer, such as a scaler or TF-IDF. `folds=None` leaves one row out at a time.
    """

    def __init__(
        self,
        features: BaseEstimator,
        *,
        classifiers: Sequence[str] = CANDIDATES,
        accuracy_floor: float = 0.8,
        folds: int | None = 10,
        replications: int = 1,
        seed: int = 0,
        jobs: int = 1,
        progress: bool = False,
    ) -> None:
        self.features = features
        self.classifiers = classifiers
        self.accuracy_floor = accuracy_floor
        self.folds = folds
        self.replications = replications
        self.seed = seed
        self.jobs = jobs
        self.progress = progress

    def fit(self, X: Any, y: ArrayLike, groups: ArrayLike | None = None) -> Self:
        y = np.asarray(y)
        self.folds_ = make_folds(y, self.folds, groups=groups, seed=self.seed)
        self.imbalance_ = float((y == 0).sum() / y.sum())
        if self.imbalance_ < 1:
            raise HypospacyError("The label 1 must mark the rarer class, and here it is the commoner. Swap the labels.")
        check_enough_to_rebalance("smote", min(y[rows].sum() for rows in training_rows(self.folds_)))
        shared = {"features": self.features}
        loop = CrossValidation(
            X, y, self.folds_, features=shared, groups=groups, jobs=self.jobs, progress=self.progress
        )

        candidates = {name: System(BASE.model(name, self.seed), ["features"]) for name in self.classifiers}
        first = loop.run(candidates, "Stage one").assign(strategy="stage one", replication=0)
        self.classifiers_ = summarize(first)
        self.classifier_ = best_under_floor(self.classifiers_, self.accuracy_floor)

        grid = {setting.name: setting for setting in (BASE, *make_grid(self.imbalance_))}
        second = self._sweep(loop, first[first["system"] == self.classifier_], grid)
        second["strategy"] = second["system"].map({name: setting.strategy for name, setting in grid.items()})
        self.predictions_ = pd.concat([first, second], ignore_index=True)
        replications = summarize(second, ["strategy", "system", "replication"]).groupby(["strategy", "system"])
        means = replications.mean().assign(recall_sd=replications["recall"].std())
        self.sweep_ = means.loc[[(setting.strategy, name) for name, setting in grid.items()]]
        self.sweep_.index.names = ["strategy", "setting"]
        _, winner = best_under_floor(self.sweep_, self.accuracy_floor)
        self.setting_ = grid[winner]
        self.best_params_ = {"classifier": self.classifier_, self.setting_.strategy: self.setting_.name}

        self.features_ = clone(self.features)
        self.model_ = self.setting_.model(self.classifier_, self.seed).fit(self.features_.fit_transform(X, y), y)
        self.classes_ = self.model_.classes_
        return self

    def _sweep(self, loop: CrossValidation, base: pd.DataFrame, grid: dict[str, Setting]) -> pd.DataFrame:
        """A threshold needs no new model, and nothing about it is random, so only the samplers are replicated."""
        tables = [
            base.assign(system=name, predicted=_decide(base["score"], setting))
            for name, setting in grid.items()
            if not setting.samplers
        ]
        for replication in range(self.replications):
            systems = {
                name: System(setting.model(self.classifier_, self.seed + replication), ["features"])
                for name, setting in grid.items()
                if setting.samplers
            }
            title = f"Stage two, {replication + 1} of {self.replications}"
            tables.append(loop.run(systems, title).assign(replication=replication))
        return pd.concat(tables, ignore_index=True)

    def predict_proba(self, X: Any) -> NDArray[np.float64]:
        scores = scores_of(self.model_, self.features_.transform(X))
        return np.column_stack([1 - scores, scores])

    def predict(self, X: Any) -> NDArray[np.int_]:
        return _decide(self.predict_proba(X)[:, 1], self.setting_)


def _decide(scores: ArrayLike, setting: Setting) -> NDArray[np.int_]:
    return np.asarray(np.asarray(scores) > expit(setting.threshold), dtype=int)
