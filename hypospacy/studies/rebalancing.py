"""The rebalancing framework: Zhao et al. 2018, Journal of Healthcare Engineering."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from sklearn.base import BaseEstimator, clone
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from hypospacy.errors import HypospacyError
from hypospacy.evaluation import CrossValidation, StudyResult, make_folds, plots, summarize
from hypospacy.evaluation.folds import groups_of
from hypospacy.learning.paper_features import make_tfidf
from hypospacy.studies.data import ids_of
from hypospacy.studies.rebalancing_framework import CANDIDATES, RebalancingFramework, best_under_floor

__all__ = ["CANDIDATES", "RebalancingFramework", "run"]

MOST_ROWS_TO_LEAVE_ONE_OUT = 300
_NESTED_FOLDS = 3
_REPORTED = ["recall", "precision", "f1", "accuracy"]


def run(
    data: pd.DataFrame,
    *,
    classifiers: Sequence[str] = CANDIDATES,
    accuracy_floor: float = 0.8,
    folds: int | None = None,
    leave_one_out: bool = False,
    replications: int = 3,
    group: str | None = None,
    seed: int = 0,
    jobs: int = 1,
    progress: bool = True,
) -> StudyResult:
    """Run the paper on `label` and either `text` or all other columns but `id` and the group, which must be numbers.

    Unless told, it leaves one row out at a time up to 300 rows, and uses 10 folds beyond.
    """
    if leave_one_out and folds:
        raise HypospacyError("Choose either a number of folds or leave-one-out.")
    if not (leave_one_out or folds) and len(data) > MOST_ROWS_TO_LEAVE_ONE_OUT:
        folds = 10
    inputs, features = _inputs_and_features(data, group)
    labels, groups = data["label"], groups_of(data, group)
    quick = RebalancingFramework(
        features, classifiers=classifiers, accuracy_floor=accuracy_floor, folds=_NESTED_FOLDS, seed=seed
    )
    # The paper picks winners on the predictions that it reports. This check makes every choice without its test rows.
    outer = make_folds(labels, _NESTED_FOLDS, groups=groups, seed=seed)
    loop = CrossValidation(inputs, labels, outer, groups=groups, jobs=jobs, progress=progress)
    nested = loop.run({"both stages": quick}, "Nested check").assign(strategy="nested check", replication=0)
    study = clone(quick).set_params(folds=folds, replications=replications, jobs=jobs, progress=progress)
    study.fit(inputs, labels, groups)

    best = _best_of_each_strategy(study, summarize(nested, ["strategy", "system"]))
    settings = {
        "study": "rebalancing",
        "classifiers": list(classifiers),
        "accuracy_floor": accuracy_floor,
        "folds": folds or "leave-one-out",
        "replications": replications,
        "seed": seed,
        "imbalance": study.imbalance_,
        "chosen": study.best_params_,
    }
    predictions = pd.concat([study.predictions_, nested], ignore_index=True)
    tables = {"best": best, "classifiers": study.classifiers_, "sweep": study.sweep_}
    return StudyResult(settings, ids_of(data), study.folds_, predictions, tables, _figures(study, best))


def _inputs_and_features(data: pd.DataFrame, group: str | None) -> tuple[Any, BaseEstimator]:
    if "text" in data:
        return data["text"].tolist(), make_tfidf()
    table = data.drop(columns=["id", "label", group], errors="ignore")
    if table.columns.empty:
        raise HypospacyError("There is no column of text or numbers to learn from.")
    numbers = table.apply(pd.to_numeric, errors="coerce").astype(float)
    unreadable = ~np.isfinite(numbers) & table.notna() & (table != "")
    if unreadable.any(axis=None):
        row, column = np.argwhere(unreadable)[0]
        raise HypospacyError(
            f"Row {row + 1} has no number in the column {table.columns[column]!r}. Remove that column or code it as "
            "numbers. If it holds the texts, name it with --text-column."
        )
    return numbers.to_numpy(), make_pipeline(SimpleImputer(strategy="median"), StandardScaler())


def _best_of_each_strategy(study: RebalancingFramework, nested: pd.DataFrame) -> pd.DataFrame:
    """The paper's Table 5, with each change from the base classifier in percent."""
    strategies = study.sweep_.groupby("strategy", sort=False)
    winners = study.sweep_.loc[[best_under_floor(rows, study.accuracy_floor) for _, rows in strategies]]
    table = pd.concat([winners, nested.rename_axis(winners.index.names)])
    changes = 100 * (table[_REPORTED] / table[_REPORTED].iloc[0] - 1)
    table["meets_floor"] = table["accuracy"] >= study.accuracy_floor
    return table.join(changes.replace(np.inf, np.nan).add_suffix("_change"))


def _figures(study: RebalancingFramework, best: pd.DataFrame) -> dict[str, Figure]:
    """The paper's Figures 3 to 6."""
    figures = {
        strategy.lower().replace(" ", "_"): plots.line_plot(rows.droplevel("strategy"), [*_REPORTED, "specificity"])
        for strategy, rows in study.sweep_.drop("base", level="strategy").groupby("strategy", sort=False)
    }
    resampled = best.drop(["cost threshold", "nested check"], level="strategy").index.get_level_values("setting")
    drawn = study.predictions_[study.predictions_["system"].isin(resampled) & (study.predictions_["replication"] == 0)]
    figures["roc"] = plots.roc_plot(drawn, by="strategy")
    figures["changes"] = plots.bar_plot(
        best.drop("base", level="strategy"), ["recall_change", "accuracy_change"], "% change from the base"
    )
    return figures
