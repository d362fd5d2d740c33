"""Precision, recall and the rest, for one weighting of the rows or for many at once.

A bootstrap resample is a weighting, so a thousand of them cost one sort. scikit-learn would sort for each.
"""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

METRICS = ("precision", "recall", "specificity", "f1", "accuracy", "roc_auc", "pr_auc")

Floats = NDArray[np.float64]


def measure(labels: ArrayLike, predicted: ArrayLike, scores: ArrayLike | None = None) -> dict[str, float]:
    """Each of `METRICS`. One that the rows leave undefined, such as recall with no positives, is NaN."""
    values = measure_weighted(labels, predicted, scores, np.ones((1, np.size(labels))))
    return dict(zip(METRICS, values[0].tolist(), strict=True))


def measure_weighted(labels: ArrayLike, predicted: ArrayLike, scores: ArrayLike | None, weights: Floats) -> Floats:
    """A line of `METRICS` for each line of `weights`, which says how often each row counts."""
    positive, flagged = np.asarray(labels, dtype=bool), np.asarray(predicted, dtype=bool)
    cells = np.column_stack([positive & flagged, ~positive & flagged, positive & ~flagged, ~positive & ~flagged])
    tp, fp, fn, tn = (weights @ cells).T
    with np.errstate(invalid="ignore"):
        precision, recall, specificity = tp / (tp + fp), tp / (tp + fn), tn / (tn + fp)
        f1, accuracy = 2 * tp / (2 * tp + fp + fn), (tp + tn) / (tp + fp + fn + tn)
        return np.column_stack([precision, recall, specificity, f1, accuracy, *_areas(positive, scores, weights)])


def _areas(positive: NDArray[np.bool_], scores: ArrayLike | None, weights: Floats) -> tuple[Floats, Floats]:
    """ROC-AUC, and PR-AUC as average precision."""
    values = np.asarray(scores, dtype=float)
    if not values.size or np.isnan(values).any():
        undefined = np.full(len(weights), np.nan)
        return undefined, undefined
    order = np.argsort(-values)
    _, ties = np.unique(-values[order], return_index=True)  # where each run of equal scores starts
    hits, alarms = (np.add.reduceat((weights * side)[:, order], ties, axis=1) for side in (positive, ~positive))
    tp, fp = hits.cumsum(axis=1), alarms.cumsum(axis=1)
    roc = (alarms * (tp - hits / 2)).sum(axis=1) / (tp[:, -1] * fp[:, -1])
    return roc, np.nansum(hits * tp / (tp + fp), axis=1) / tp[:, -1]


def summarize(predictions: pd.DataFrame, by: str | Sequence[str] = "system") -> pd.DataFrame:
    """Pooled metrics for each value of `by`. `by=["system", "fold"]` gives each fold's."""
    groups = predictions.groupby(by if isinstance(by, str) else list(by), sort=False, dropna=False, observed=True)
    return groups[["label", "predicted", "score"]].apply(
        lambda rows: pd.Series(measure(rows["label"], rows["predicted"], rows["score"]))
    )


def confident_errors(predictions: pd.DataFrame, count: int = 20) -> pd.DataFrame:
    """Each system's highest-scored false alarms and lowest-scored misses, named in the column `error`."""
    wrong = predictions[predictions["label"] != predictions["predicted"]]
    alarms = wrong[wrong["label"] == 0].sort_values("score", ascending=False, kind="stable").assign(error="false alarm")
    misses = wrong[wrong["label"] == 1].sort_values("score", kind="stable").assign(error="miss")
    errors = pd.concat([alarms, misses]).groupby(["system", "error"], observed=True).head(count)
    return errors.sort_values("system", kind="stable")
