"""The settings that Zhao et al. 2018 sweep. At their imbalance of 3.7, these grids are the paper's own."""

from collections.abc import Iterator
from functools import partial
from math import ceil, log
from typing import Any, NamedTuple

import numpy as np
from imblearn.over_sampling import SMOTE, RandomOverSampler
from imblearn.pipeline import Pipeline
from imblearn.under_sampling import RandomUnderSampler
from numpy.typing import NDArray
from sklearn.base import BaseEstimator

from hypospacy.learning.classifiers import make_classifier, reseeded

_PAPER_THRESHOLDS = (0.5, 0.25, 0, -0.25, -0.5, -1, -1.5, -2)
_PAPER_TOP_RATIO = 5


class Setting(NamedTuple):
    strategy: str
    name: str
    samplers: tuple[BaseEstimator, ...] = ()
    threshold: float = 0.0
    """On the log-odds, or on an SVM's margin."""

    def model(self, classifier: str, seed: int) -> BaseEstimator:
        steps = [(f"sampler{number}", sampler) for number, sampler in enumerate(self.samplers)]
        return reseeded(Pipeline([*steps, make_classifier(classifier).steps[-1]]), seed)


BASE = Setting("base", "no rebalancing")


def make_grid(imbalance: float) -> Iterator[Setting]:
    """`imbalance` is the number of negatives for each positive."""
    top = ceil(imbalance)
    ratios = np.linspace(1, top + 1, 9)[1:].tolist()
    for ratio in ratios:
        more = RandomOverSampler(sampling_strategy=partial(_scaled, 1, ratio))
        yield Setting("oversampling", f"ratio {ratio:g}", (more,))
    for ratio in ratios:
        fewer = RandomUnderSampler(sampling_strategy=partial(_scaled, 0, 1 / ratio))
        yield Setting("undersampling", f"ratio 1/{ratio:g}", (fewer,))
    for gamma in (100, 200, 300):
        for alpha in range(25 * top, 100 * top + 1, 25 * top):
            if alpha * gamma <= top * 100 * 100:  # beyond this, it asks for more negatives than there are
                more = SMOTE(sampling_strategy=partial(_scaled, 1, 1 + alpha / 100))
                fewer = RandomUnderSampler(sampling_strategy=partial(_negatives_after_smote, alpha, gamma))
                yield Setting("SMOTE", f"alpha {alpha}, gamma {gamma}", (more, fewer))
    for threshold in _PAPER_THRESHOLDS:
        scaled = round(threshold * log(top + 1) / log(_PAPER_TOP_RATIO), 2)
        yield Setting("cost threshold", f"threshold {scaled:g}", threshold=scaled)


def _scaled(label: int, factor: float, y: NDArray[Any]) -> dict[int, int]:
    return {label: max(1, round(int((y == label).sum()) * factor))}


def _negatives_after_smote(alpha: int, gamma: int, y: NDArray[Any]) -> dict[int, int]:
    """SMOTE has made alpha/100 new cases for each positive. Keep gamma/100 negatives for each new case."""
    new = int((y == 1).sum()) * alpha / (100 + alpha)
    return {0: min(round(new * gamma / 100), int((y == 0).sum()))}
