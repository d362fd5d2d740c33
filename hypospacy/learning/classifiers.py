"""Classifiers and ways to rebalance them. Samplers sit inside the pipeline, so they see only training rows."""

from collections.abc import Callable
from typing import Any, Self

import numpy as np
from imblearn.over_sampling import ADASYN, SMOTE, SVMSMOTE, BorderlineSMOTE, RandomOverSampler
from imblearn.over_sampling.base import BaseOverSampler
from imblearn.pipeline import Pipeline
from imblearn.under_sampling import RandomUnderSampler
from numpy.typing import ArrayLike, NDArray
from scipy.special import expit
from sklearn.base import BaseEstimator, ClassifierMixin, clone
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.svm import SVC, LinearSVC
from sklearn.tree import DecisionTreeClassifier

from hypospacy.errors import HypospacyError


class _Explained(BaseOverSampler):  # type: ignore[misc]
    """Some samplers give up when the classes lie too far apart, or too near. That is for the user to mend."""

    def fit_resample(self, X: Any, y: ArrayLike, **settings: Any) -> Any:
        try:
            return super().fit_resample(X, y, **settings)
        except (RuntimeError, ValueError) as error:
            raise HypospacyError(f"This way of rebalancing does not suit these data. Use smote. ({error})") from None


class _ADASYN(_Explained, ADASYN):  # type: ignore[misc]
    pass


class _SVMSMOTE(_Explained, SVMSMOTE):  # type: ignore[misc]
    pass


CLASSIFIERS: dict[str, Callable[[], BaseEstimator]] = {
    "logistic": lambda: LogisticRegression(solver="liblinear"),
    "svm": lambda: LinearSVC(dual=False),
    "forest": RandomForestClassifier,
    "rbf-svm": SVC,
    "tree": lambda: DecisionTreeClassifier(min_samples_leaf=5),
}
SYNTHESIZERS = {"smote": SMOTE, "borderline-smote": BorderlineSMOTE, "svm-smote": _SVMSMOTE, "adasyn": _ADASYN}
SAMPLERS = {"undersample": RandomUnderSampler, "oversample": RandomOverSampler, **SYNTHESIZERS}
REBALANCING = ("none", "weights", *SAMPLERS)
SMOTE_NEIGHBOURS = 5


def make_classifier(name: str, rebalancing: str = "none", seed: int = 0) -> BaseEstimator:
    """A pipeline of the steps `sampler` and `classifier`.

    The SVMs give no probabilities. `scores_of` reads a score from any of these.
    """
    for kind, choice, known in (("classifier", name, CLASSIFIERS), ("rebalancing", rebalancing, REBALANCING)):
        if choice not in known:
            raise HypospacyError(f"There is no {kind} '{choice}'. Choose from {', '.join(known)}.")
    classifier = CLASSIFIERS[name]().set_params(class_weight="balanced" if rebalancing == "weights" else None)
    sampler = SAMPLERS[rebalancing]() if rebalancing in SAMPLERS else "passthrough"
    return reseeded(Pipeline([("sampler", sampler), ("classifier", classifier)]), seed)


def check_enough_to_rebalance(rebalancing: str, fewest: int) -> None:
    """`fewest` is the size of the rarer class in the smallest training set."""
    if rebalancing in SYNTHESIZERS and fewest <= SMOTE_NEIGHBOURS:
        raise HypospacyError(
            f"{rebalancing} needs at least {SMOTE_NEIGHBOURS + 1} rows of each class in every training fold, and one "
            f"has {fewest}. Label more rows, or rebalance with weights."
        )


def reseeded(estimator: BaseEstimator, seed: int) -> BaseEstimator:
    """An unfitted copy, with this seed in every step."""
    seeds = {name: seed for name in estimator.get_params() if name.endswith("random_state")}
    return clone(estimator).set_params(**seeds)


def scores_of(model: BaseEstimator, inputs: Any, *, multilabel: bool = False) -> NDArray[np.float64]:
    """The probability of the positive class. For an SVM, its margin squeezed into 0 to 1, which only ranks."""
    if not hasattr(model, "predict_proba"):
        return np.asarray(expit(model.decision_function(inputs)))
    probabilities = np.asarray(model.predict_proba(inputs))
    return probabilities if multilabel else probabilities[:, 1]


class VotingEnsemble(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """Copies of one estimator under different seeds. The majority decides, and the mean score ranks and breaks ties."""

    def __init__(self, estimator: BaseEstimator, voters: int = 10, seed: int = 0) -> None:
        self.estimator = estimator
        self.voters = voters
        self.seed = seed

    def fit(self, X: Any, y: ArrayLike) -> Self:
        seeds = np.random.default_rng(self.seed).integers(2**31, size=self.voters).tolist()
        self.estimators_ = [reseeded(self.estimator, seed).fit(X, y) for seed in seeds]
        self.classes_ = self.estimators_[0].classes_
        return self

    def predict_proba(self, X: Any) -> NDArray[np.float64]:
        mean = self._scores(X).mean(axis=0)
        return np.column_stack([1 - mean, mean])

    def predict(self, X: Any) -> Any:
        scores = self._scores(X)
        in_favour = (scores > 0.5).mean(axis=0)
        positive = np.where(in_favour == 0.5, scores.mean(axis=0) > 0.5, in_favour > 0.5)
        return self.classes_[positive.astype(int)]

    def _scores(self, X: Any) -> NDArray[np.float64]:
        return np.array([scores_of(voter, X) for voter in self.estimators_])
