"""The cross-validation loop. Features are fitted once a fold, on its training rows, and every system shares them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from joblib import Parallel, delayed
from numpy.typing import ArrayLike, NDArray
from scipy import sparse
from sklearn.base import BaseEstimator, clone
from sklearn.frozen import FrozenEstimator
from sklearn.utils import _safe_indexing as take  # documented, despite its name
from sklearn.utils.validation import has_fit_parameter

from hypospacy.evaluation.folds import NEVER_TESTED, Folds
from hypospacy.learning.classifiers import scores_of
from hypospacy.progress import show_progress


class System(NamedTuple):
    """A classifier, and what it reads."""

    estimator: BaseEstimator
    features: Sequence[str] = ()
    """Names of the shared features to set side by side. With none, it reads the inputs themselves."""
    only: str | None = None
    """The name of the one column of these features to keep."""


class _Block(NamedTuple):
    train: Any
    test: Any
    names: NDArray[np.object_]


class CrossValidation:
    """Data, folds and features, on which any number of systems can be run.

    `labels` holds 0 and 1. For several targets, pass a DataFrame; predictions then have the column `target`.
    `features` names scikit-learn transformers. `groups`, and each sequence in `per_row`, is cut to the training rows
    and passed to every estimator whose `fit` has a parameter of that name.
    """

    def __init__(
        self,
        inputs: Any,
        labels: ArrayLike,
        folds: Folds,
        *,
        features: Mapping[str, BaseEstimator] | None = None,
        groups: ArrayLike | None = None,
        per_row: Mapping[str, Any] | None = None,
        jobs: int = 1,
        progress: bool = True,
    ) -> None:
        self.inputs, self.labels, self.folds = inputs, np.asarray(labels), folds
        self.features = features or {}
        self._targets = list(labels.columns) if isinstance(labels, pd.DataFrame) else None
        self._per_row = dict(per_row or {}) | ({} if groups is None else {"groups": np.asarray(groups)})
        self._jobs, self._progress = jobs, progress
        self._numbers = np.unique(folds[folds != NEVER_TESTED]).tolist()
        self._blocks: dict[tuple[int, str], _Block] = {}

    def run(self, systems: Mapping[str, System | BaseEstimator], title: str = "Cross-validating") -> pd.DataFrame:
        """Each system's predictions for each tested row. `chosen` holds a tuned estimator's `best_params_`."""
        named = {name: system if isinstance(system, System) else System(system) for name, system in systems.items()}
        self._fit_features({block for system in named.values() for block in system.features})
        cases = [(name, fold) for name in named for fold in self._numbers]
        calls = (
            delayed(_fit_and_predict)(named[name].estimator, *self._data(named[name], fold)) for name, fold in cases
        )
        outcomes = list(self._in_parallel(calls, title, len(cases)))
        return self._table(cases, outcomes)

    def _rows(self, fold: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        return np.flatnonzero(self.folds != fold), np.flatnonzero(self.folds == fold)

    def _fit_features(self, blocks: set[str]) -> None:
        missing = [(fold, block) for fold in self._numbers for block in blocks if (fold, block) not in self._blocks]
        calls = (
            delayed(_fit_block)(self.features[block], self.inputs, self.labels, *self._rows(fold))
            for fold, block in missing
        )
        self._blocks.update(zip(missing, self._in_parallel(calls, "Computing features", len(missing)), strict=True))

    def _data(self, system: System, fold: int) -> tuple[Any, Any, Any, dict[str, Any]]:
        """The training inputs, their labels, the test inputs, and further arguments of `fit`."""
        train, test = self._rows(fold)
        extras = {
            name: take(values, train)
            for name, values in self._per_row.items()
            if has_fit_parameter(system.estimator, name)
        }
        if not system.features:
            return take(self.inputs, train), self.labels[train], take(self.inputs, test), extras
        trains, tests, names = zip(*(self._blocks[fold, block] for block in system.features), strict=True)
        known, unseen = side_by_side(trains), side_by_side(tests)
        if system.only is not None:
            column = (np.concatenate(names) == system.only)[:, None].astype(float)  # zeros, if this fold lacks the word
            known, unseen = known @ column, unseen @ column
        return known, self.labels[train], unseen, extras

    def _in_parallel(self, calls: Iterator[Any], title: str, total: int) -> Iterable[Any]:
        return show_progress(Parallel(self._jobs, return_as="generator")(calls), title, total, self._progress)

    def _table(self, cases: list[tuple[str, int]], outcomes: list[tuple[Any, Any, str]]) -> pd.DataFrame:
        tested = {fold: self._rows(fold)[1] for fold in self._numbers}
        rows = np.concatenate([tested[fold] for _, fold in cases])
        sizes = [len(tested[fold]) for _, fold in cases]
        predicted, scores, chosen = zip(*outcomes, strict=True)
        table = pd.DataFrame({"system": np.repeat([name for name, _ in cases], sizes), "row": rows})
        table["fold"] = self.folds[rows]
        if "groups" in self._per_row:
            table["group"] = self._per_row["groups"][rows]
        if any(chosen):
            table["chosen"] = np.repeat(chosen, sizes)
        if self._targets:
            table = table.merge(pd.DataFrame({"target": self._targets}), how="cross")
        return table.assign(
            label=self.labels[rows].ravel().astype(int),
            predicted=np.concatenate(predicted).ravel().astype(int),
            score=np.concatenate(scores).ravel(),
        )


def side_by_side(blocks: Sequence[Any]) -> Any:
    """One matrix, sparse if any block is."""
    if len(blocks) == 1:
        return blocks[0]
    if any(map(sparse.issparse, blocks)):
        return sparse.hstack([sparse.csr_matrix(block) for block in blocks], format="csr")
    return np.hstack(blocks)


def _fit_block(transformer: BaseEstimator, inputs: Any, labels: Any, train: Any, test: Any) -> _Block:
    fitted = clone(transformer)
    if isinstance(fitted, FrozenEstimator):
        known = fitted.transform(take(inputs, train))
    else:
        known = fitted.fit_transform(take(inputs, train), labels[train])
    names = fitted.get_feature_names_out() if hasattr(fitted, "get_feature_names_out") else np.full(known.shape[1], "")
    return _Block(known, fitted.transform(take(inputs, test)), names)


def _fit_and_predict(
    estimator: BaseEstimator, known: Any, labels: Any, unseen: Any, extras: dict[str, Any]
) -> tuple[Any, Any, str]:
    model = clone(estimator).fit(known, labels, **extras)
    chosen = ", ".join(f"{name.split('__')[-1]}={value}" for name, value in getattr(model, "best_params_", {}).items())
    return model.predict(unseen), scores_of(model, unseen, multilabel=labels.ndim > 1), chosen
