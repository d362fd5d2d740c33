"""Intervals, and tests of whether two systems differ."""

import warnings
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy import stats

from hypospacy.evaluation.metrics import METRICS, Floats, measure, measure_weighted, summarize

RESAMPLES = 1000
_WEIGHTS_AT_ONCE = 2_000_000


def bootstrap(
    statistic: Callable[[Floats], Floats], groups: ArrayLike, *, resamples: int = RESAMPLES, seed: int = 0
) -> Floats:
    """A statistic's value in each resample. Rows of one group are drawn together; `range(n)` draws them singly.

    `statistic` takes a line of row weights for each resample. A mean is `lambda w: w @ values / w.sum(axis=1)`.
    """
    codes, names = pd.factorize(np.asarray(groups), use_na_sentinel=False)
    random = np.random.default_rng(seed)
    step = max(1, _WEIGHTS_AT_ONCE // len(codes))
    sizes = [min(step, resamples - start) for start in range(0, resamples, step)]
    draws = (random.multinomial(len(names), np.full(len(names), 1 / len(names)), size) for size in sizes)
    return np.concatenate([statistic(counts[:, codes].astype(float)) for counts in draws])


def percentile_interval(resampled: Floats) -> Floats:
    """The low and high ends of the 95% interval, from the resamples in which the value is defined."""
    with warnings.catch_warnings(action="ignore", category=RuntimeWarning):  # a metric that is never defined
        return np.asarray(np.nanpercentile(resampled, [2.5, 97.5], axis=0))


def intervals(
    predictions: pd.DataFrame, by: str | Sequence[str] = "system", *, resamples: int = RESAMPLES, seed: int = 0
) -> pd.DataFrame:
    """`summarize`, with columns such as `f1_low` and `f1_high`. It resamples by `group` if there is that column."""
    table = summarize(predictions, by)
    groups = predictions.groupby(table.index.names, sort=False, dropna=False, observed=True)
    ends = np.array([percentile_interval(_resample(rows, resamples, seed)) for _, rows in groups])
    table[[f"{metric}_low" for metric in METRICS]] = ends[:, 0]
    table[[f"{metric}_high" for metric in METRICS]] = ends[:, 1]
    return table[[metric + end for metric in METRICS for end in ("", "_low", "_high")]]


def paired_bootstrap(
    predictions: pd.DataFrame, first: str, second: str, *, resamples: int = RESAMPLES, seed: int = 0
) -> pd.DataFrame:
    """For each metric, the first system's gain over the second, its 95% interval and a two-sided p-value."""
    pair = _pair(predictions, first, second)
    gains = _resample(pair[0], resamples, seed) - _resample(pair[1], resamples, seed)  # one seed, so the same draws
    ours, theirs = (pd.Series(measure(rows["label"], rows["predicted"], rows["score"])) for rows in pair)
    low, high = percentile_interval(gains)
    tail = np.minimum((gains <= 0).sum(axis=0), (gains >= 0).sum(axis=0))
    p = np.minimum(2 * (tail + 1) / (np.isfinite(gains).sum(axis=0) + 1), 1)
    return pd.DataFrame({"gain": ours - theirs, "low": low, "high": high, "p": np.where(np.isnan(low), np.nan, p)})


def mcnemar(predictions: pd.DataFrame, first: str, second: str) -> dict[str, float]:
    """McNemar's exact test, with the number of rows that only the first, and only the second, gets right."""
    ours, theirs = ((rows["label"] == rows["predicted"]).to_numpy() for rows in _pair(predictions, first, second))
    wins, losses = int((ours & ~theirs).sum()), int((~ours & theirs).sum())
    p = stats.binomtest(wins, wins + losses).pvalue if wins + losses else 1.0
    return {"only_first_right": wins, "only_second_right": losses, "p": float(p)}


def paired_t_test(predictions: pd.DataFrame, first: str, second: str) -> pd.Series:
    """For each metric, the p-value of a paired t-test over the folds."""
    ours, theirs = (summarize(rows, "fold") for rows in _pair(predictions, first, second))
    return pd.Series(stats.ttest_rel(ours, theirs, nan_policy="omit").pvalue, index=METRICS)


def _pair(predictions: pd.DataFrame, first: str, second: str) -> tuple[pd.DataFrame, pd.DataFrame]:
    ours, theirs = (predictions[predictions["system"] == name].sort_values("row") for name in (first, second))
    if ours.empty or not np.array_equal(ours["row"], theirs["row"]):
        raise ValueError(f"A paired test needs predictions of '{first}' and '{second}' for the same rows.")
    return ours, theirs


def _resample(rows: pd.DataFrame, resamples: int, seed: int) -> Floats:
    statistic = partial(measure_weighted, rows["label"], rows["predicted"], rows["score"])
    return bootstrap(statistic, rows["group" if "group" in rows else "row"], resamples=resamples, seed=seed)
