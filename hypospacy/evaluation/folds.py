"""Folds, as the number of the fold in which each row is tested."""

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from sklearn.model_selection import GroupKFold, PredefinedSplit, StratifiedGroupKFold, StratifiedKFold

from hypospacy.errors import HypospacyError

NEVER_TESTED = -1  # as in scikit-learn's PredefinedSplit

Folds = NDArray[np.int_]


def make_folds(labels: ArrayLike, count: int | None = 10, *, groups: ArrayLike | None = None, seed: int = 0) -> Folds:
    """Stratified folds that keep each group whole. `count=None` leaves one row, or group, out at a time.

    A table of labels, with a column for each target, is not stratified.
    """
    labels = np.asarray(labels)
    units = np.arange(len(labels)) if groups is None else pd.factorize(np.asarray(groups), use_na_sentinel=False)[0]
    _check(labels, units, count or 2, "rows" if groups is None else "groups")
    if count is None:
        return units
    if labels.ndim > 1:
        splits = GroupKFold(count, shuffle=True, random_state=seed).split(labels, groups=units)
    elif groups is None:
        splits = StratifiedKFold(count, shuffle=True, random_state=seed).split(labels, labels)
    else:
        splits = StratifiedGroupKFold(count, shuffle=True, random_state=seed).split(labels, labels, units)
    folds = np.empty(len(labels), dtype=int)
    for fold, (_, tested) in enumerate(splits):
        folds[tested] = fold
    return folds


def groups_of(data: pd.DataFrame, column: str | None) -> pd.Series | None:
    """What must stay within a fold: the named column's groups, or else the copies of a text."""
    if column is not None:
        if data[column].isna().any() or (data[column] == "").any():
            raise HypospacyError("Some rows have no group. Give each row one, such as its own id.")
        return data[column]
    if "text" in data and data["text"].duplicated().any():
        return pd.Series(pd.factorize(data["text"])[0], index=data.index)
    return None


def holdout(tested: ArrayLike) -> Folds:
    """One fold, which tests the marked rows and trains on the rest."""
    folds = np.where(tested, 0, NEVER_TESTED)
    if len(set(folds)) < 2:
        raise HypospacyError("A held-out test needs some rows to train on and some to test.")
    return folds


def training_rows(folds: Folds) -> list[NDArray[np.intp]]:
    return [train for train, _ in PredefinedSplit(folds).split()]


def _check(labels: NDArray[np.int_], units: NDArray[np.int_], count: int, unit: str) -> None:
    if count < 2:
        raise HypospacyError("Cross-validation needs at least 2 folds.")
    kinds = {"": units} if labels.ndim > 1 else {"positive ": units[labels == 1], "negative ": units[labels == 0]}
    for kind, members in kinds.items():
        if (found := len(set(members))) < count:
            mend = "Label more rows, or use fewer folds." if found > 1 else "Label more rows."
            raise HypospacyError(f"{count} folds need at least {count} {kind}{unit}, and there are {found}. {mend}")
