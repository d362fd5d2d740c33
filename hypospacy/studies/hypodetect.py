"""HypoDetect: Chen et al. 2019, JMIR 21(3):e11990."""

from dataclasses import asdict

import numpy as np
import pandas as pd
from gensim.models import KeyedVectors

from hypospacy.evaluation import CrossValidation, StudyResult, intervals, make_folds, plots, summarize
from hypospacy.evaluation.folds import Folds, groups_of, training_rows
from hypospacy.evaluation.metrics import confident_errors
from hypospacy.evaluation.verdicts import as_predictions, judge
from hypospacy.learning.classifiers import check_enough_to_rebalance
from hypospacy.pipeline import open_pipeline
from hypospacy.studies.data import apart_from, ids_of, outer_folds
from hypospacy.studies.hypodetect_analysis import ablate, rank_features
from hypospacy.studies.hypodetect_systems import GRIDS, PAPER, QUICK, Settings, make_features, make_systems
from hypospacy.training import HybridClassifier
from hypospacy.training.evidence import evidence_ranges

__all__ = ["PAPER", "QUICK", "Settings", "run"]


def run(
    data: pd.DataFrame,
    settings: Settings = PAPER,
    *,
    test: pd.DataFrame | None = None,
    unlabelled: pd.Series | None = None,
    vectors: KeyedVectors | None = None,
    group: str | None = None,
    jobs: int = 1,
    progress: bool = True,
) -> StudyResult:
    """Run the paper on the columns `text` and `label`. With `test`, train on `data` and score only those rows.

    A row of `data` that shares its text or its group with a test row is not trained on.
    """
    given = len(data)
    data = apart_from(data, test, group)
    rows = pd.concat([data, test], ignore_index=True)
    groups = groups_of(rows, group)
    test_from = None if test is None else len(data)
    folds = outer_folds(rows["label"], settings.folds, groups, settings.seed, test_from=test_from)
    systems = make_systems(settings)
    _check_inner_folds(rows["label"], folds, groups, settings)
    marked = settings.ours and "evidence" in rows
    evidence = evidence_ranges(list(rows["text"]), list(rows["evidence"])) if marked else [None] * len(rows)
    if unlabelled is not None:
        unlabelled = unlabelled[~unlabelled.isin(rows["text"])]
    loop = CrossValidation(
        rows["text"].tolist(),
        rows["label"],
        folds,
        features=make_features(settings, unlabelled, vectors, progress),
        groups=groups,  # they also reach the inner folds of each system
        per_row={"evidence": evidence},
        jobs=jobs,
        progress=progress,
    )
    hybrid = loop.run({"hybrid": HybridClassifier(seed=settings.seed)}, "Our hybrid") if settings.ours else None
    learned = loop.run(systems, "The paper's systems")
    f1 = summarize(learned)["f1"]
    best = [f1.filter(regex=f"^{classifier} ").idxmax() for classifier in GRIDS]
    of_best = learned[learned["system"].isin(best)]
    ablated = pd.concat([of_best.assign(features="all"), ablate(loop, {name: systems[name] for name in best})])

    verdicts = judge(open_pipeline(model=False), rows["text"], progress)
    tested = learned.filter(["row", "fold", "group", "label"]).drop_duplicates()
    keywords, rules = (as_predictions(verdicts, name).merge(tested) for name in ("keywords", "rules"))
    ours = [rules, hybrid] if settings.ours else []
    predictions = pd.concat([keywords, learned, *ours], ignore_index=True)[learned.columns]

    by_fold = summarize(predictions, ["system", "fold"])
    over_folds = by_fold.groupby("system", sort=False).agg(["mean", "std"])
    tables = {
        "results": intervals(predictions, seed=settings.seed),
        "results_by_fold": by_fold,
        "results_over_folds": over_folds.stack().rename_axis(["system", "statistic"]),
        "ablation": summarize(ablated, ["system", "features"]).loc[best],
        "ablation_predictions": ablated.reset_index(drop=True),
        "feature_ranking": rank_features(loop, data, settings),
        "errors": confident_errors(of_best).join(rows.filter(["id", "text"]), on="row"),
    }
    drawn = pd.concat([keywords, of_best, *ours])
    figures = {
        "roc": plots.roc_plot(drawn),
        "pr": plots.pr_plot(drawn),
        "f1": plots.bar_plot(tables["results"], ["f1"]),
    }
    record = {"study": "hypodetect", **asdict(settings), "grids": GRIDS, "held_out": test is not None}
    record["left_out_of_training"] = given - len(data)
    record["unlabelled_texts"] = 0 if unlabelled is None else len(unlabelled)
    return StudyResult(record, ids_of(rows), folds, predictions, tables, figures)


def _check_inner_folds(labels: pd.Series, folds: Folds, groups: pd.Series | None, settings: Settings) -> None:
    """Fail now, and not minutes into the run."""
    for rows in training_rows(folds):
        known = labels.to_numpy()[rows]
        known_groups = None if groups is None else groups.iloc[rows]
        inner = make_folds(known, settings.inner_folds, groups=known_groups, seed=settings.seed)
        fewest = min(np.bincount(known[part], minlength=2).min() for part in training_rows(inner))
        for rebalancing in settings.rebalancing:
            check_enough_to_rebalance(rebalancing, fewest)
