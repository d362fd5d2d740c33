"""The note classifier of Wright et al. 2013: an RBF SVM over which of the frequent words a note holds."""

from collections.abc import Iterator, Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn import config_context
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.calibration import CalibratedClassifierCV
from sklearn.metrics import euclidean_distances
from sklearn.model_selection import StratifiedGroupKFold
from sklearn.svm import SVC

from hypospacy.errors import HypospacyError

THRESHOLDS = (10, 100, 250, 500, 1000)  # the paper's start at 100, which few words of a small set reach
GAMMAS = tuple(2.0**power for power in (-13, -10, -7, -4))
COSTS = tuple(2.0**power for power in (3, 7, 11, 15))
INNER_FOLDS = 3

_Splits = list[tuple[NDArray[np.intp], NDArray[np.intp]]]


class LexiconSVM(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """Reads word counts. Picks the lexicon's threshold, gamma and C by cross-validated accuracy, kept in `grid_`.

    The search is quick because the distances between notes are computed once for each lexicon, not in every fit.
    """

    def __init__(
        self,
        thresholds: Sequence[int] = THRESHOLDS,
        gammas: Sequence[float] = GAMMAS,
        costs: Sequence[float] = COSTS,
        seed: int = 0,
    ) -> None:
        self.thresholds, self.gammas, self.costs, self.seed = thresholds, gammas, costs, seed

    def fit(self, X: Any, y: ArrayLike, groups: ArrayLike | None = None) -> Self:
        labels = np.asarray(y)
        splits = self._splits(labels, np.arange(len(labels)) if groups is None else np.asarray(groups))
        totals = np.asarray(X.sum(axis=0)).ravel()
        self.grid_ = list(self._search(X, totals, labels, splits))
        if not self.grid_:
            raise HypospacyError(f"No word occurs {min(self.thresholds)} times. Add notes, or lower the thresholds.")
        best = max(self.grid_, key=lambda point: point["accuracy"])
        self.best_params_ = {name: best[name] for name in ("threshold", "gamma", "C")}
        self.lexicon_ = np.flatnonzero(totals >= best["threshold"])
        self.notes_ = _present(X, self.lexicon_)
        svm = SVC(C=best["C"], kernel="precomputed")
        self.model_ = CalibratedClassifierCV(svm, cv=splits, ensemble=False).fit(self._kernel(X), labels)
        self.classes_ = self.model_.classes_
        return self

    def predict_proba(self, X: Any) -> NDArray[np.float64]:
        return np.asarray(self.model_.predict_proba(self._kernel(X)))

    def predict(self, X: Any) -> Any:
        return self.model_.predict(self._kernel(X))

    def _kernel(self, X: Any) -> Any:
        distances = euclidean_distances(_present(X, self.lexicon_), self.notes_, squared=True)
        return np.exp(-self.best_params_["gamma"] * distances)

    def _splits(self, labels: NDArray[Any], groups: NDArray[Any]) -> _Splits:
        if min(len(set(groups[labels == side])) for side in (0, 1)) < INNER_FOLDS:
            raise HypospacyError(f"The grid search needs {INNER_FOLDS} training notes of each class. Label more notes.")
        folds = StratifiedGroupKFold(INNER_FOLDS, shuffle=True, random_state=self.seed)
        return list(folds.split(labels, labels, groups))

    def _search(self, X: Any, totals: NDArray[Any], labels: NDArray[Any], splits: _Splits) -> Iterator[dict[str, Any]]:
        for threshold in sorted(self.thresholds, reverse=True):  # so that the smaller lexicon wins a tie
            lexicon = np.flatnonzero(totals >= threshold)
            if not len(lexicon):
                continue
            distances = euclidean_distances(_present(X, lexicon), squared=True)
            for gamma in self.gammas:
                right = self._count_right(np.exp(-gamma * distances), labels, splits)
                for cost, accuracy in zip(self.costs, (right / len(labels)).tolist(), strict=True):
                    yield {
                        "threshold": threshold,
                        "words": len(lexicon),
                        "gamma": gamma,
                        "C": cost,
                        "accuracy": accuracy,
                    }

    def _count_right(self, kernel: NDArray[np.float64], labels: NDArray[Any], splits: _Splits) -> NDArray[np.float64]:
        right = np.zeros(len(self.costs))
        for known, unseen in splits:
            inner, outer = kernel[np.ix_(known, known)], kernel[np.ix_(unseen, known)]
            with config_context(assume_finite=True):
                models = [SVC(C=cost, kernel="precomputed").fit(inner, labels[known]) for cost in self.costs]
                right += [(model.predict(outer) == labels[unseen]).sum() for model in models]
        return right


def _present(counts: Any, lexicon: NDArray[np.intp]) -> NDArray[np.float64]:
    return np.asarray((counts[:, lexicon] > 0).toarray(), dtype=float)
