"""The choices of a training run, and the thresholds that follow from them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import precision_recall_curve

from hypospacy.errors import HypospacyError
from hypospacy.rulebook.problems import suggest

FEATURES = ("windows", "words", "rules")
HIGH_RECALL = 0.95


@dataclass(frozen=True)
class Recipe:
    features: Sequence[str] = FEATURES
    """windows: the words around each possible report. words: TF-IDF of the passage. rules: what the rules found."""
    classifier: Any = "logistic"
    """A name, or any scikit-learn or imbalanced-learn classifier, which is then used as it is."""
    rebalancing: str = "weights"
    recall: float | None = None
    """Flag so as to reach this recall. With neither this nor `cost_ratio`, flag for the best F1."""
    cost_ratio: float | None = None
    """How many false alarms are as bad as one missed low."""
    adapt: bool = False
    """Start from the shipped model. It keeps its own classifier and features."""
    folds: int = 5
    seed: int = 0

    def __post_init__(self) -> None:
        for name in self.features or [""]:
            if name not in FEATURES:
                raise HypospacyError(f"There are no features '{name}'. {suggest(name, FEATURES)}")
        if self.recall is not None and self.cost_ratio is not None:
            raise HypospacyError("Give a target recall or a cost ratio, not both.")
        if self.recall is not None and not 0 < self.recall <= 1:
            raise HypospacyError("The target recall must be over 0 and at most 1. For 90%, give 0.9.")
        if self.cost_ratio is not None and self.cost_ratio <= 0:
            raise HypospacyError("The cost ratio must be over 0.")
        if self.adapt and (set(self.features), self.classifier, self.rebalancing) != (
            set(FEATURES),
            "logistic",
            "weights",
        ):
            raise HypospacyError(
                "Adapting keeps the shipped model's features, classifier and rebalancing. Leave them out."
            )

    @property
    def sets_threshold(self) -> bool:
        return self.recall is not None or self.cost_ratio is not None

    def thresholds(self, labels: NDArray[np.int_], chances: NDArray[np.float64]) -> dict[str, float]:
        """The operating points, from calibrated scores of texts that the scorer had not seen."""
        precision, recall, cuts = precision_recall_curve(labels, chances)
        precision, recall = precision[:-1], recall[:-1]
        if self.cost_ratio is not None:
            default = 1 / (1 + self.cost_ratio)
        elif self.recall is not None:
            default = _under(cuts, int(np.flatnonzero(recall >= self.recall)[-1]))
        else:
            default = _under(cuts, int(np.argmax(precision * recall / np.maximum(precision + recall, 1e-9))))
        high = _under(cuts, int(np.flatnonzero(recall >= HIGH_RECALL)[-1]))
        return {"default": default, "high-recall": min(high, default)}


def _under(cuts: NDArray[np.float64], index: int) -> float:
    """Halfway to the next lower score, which matters when the classes lie far apart."""
    return float(np.clip((cuts[index] + (cuts[index - 1] if index else 0)) / 2, 1e-6, 1 - 1e-6))
