"""HYPE, sentence networks for notes: Jin et al. 2019, JMIR Med Inform 7(4):e14340."""

import warnings
from collections.abc import Sequence
from dataclasses import asdict
from functools import partial

import pandas as pd
from gensim.models import KeyedVectors

from hypospacy.evaluation import (
    CrossValidation,
    StudyResult,
    intervals,
    paired_bootstrap,
    paired_t_test,
    plots,
    summarize,
)
from hypospacy.evaluation.folds import groups_of
from hypospacy.learning.networks.sentences import GLUCOSE_MARKS, Sentence, require_torch
from hypospacy.pipeline import open_pipeline
from hypospacy.studies.data import apart_from, ids_of, outer_folds
from hypospacy.studies.hype_systems import (
    ANNOTATIONS,
    PAPER,
    QUICK,
    Settings,
    learn_vectors,
    make_baselines,
    make_features,
    make_network,
    read_sentences,
    vectors_for,
)

__all__ = ["PAPER", "QUICK", "Settings", "run"]

NEGATIVES = (1, 2, 4)
SHARES = (0.1, 0.25, 0.5)
_DECISIONS = ["precision", "recall", "f1"]


def run(
    data: pd.DataFrame,
    settings: Settings = PAPER,
    *,
    test: pd.DataFrame | None = None,
    unlabelled: pd.Series | None = None,
    vectors: KeyedVectors | None = None,
    group: str | None = None,
    jobs: int = 1,
) -> StudyResult:
    """Run the paper on the columns `text` and `label`. With `test`, train on `data` and score only those rows.

    `group` names the column of notes. With no `vectors`, they are trained on `unlabelled`, or else on `data`'s texts.
    """
    require_torch()
    given = len(data) + (0 if test is None else len(test))
    data = apart_from(data, test, group)
    rows = pd.concat([data, test], ignore_index=True).drop_duplicates("text")
    groups = groups_of(rows, group)
    test_from = None if test is None else len(data)
    folds = outer_folds(rows["label"], settings.folds, groups, settings.seed, test_from=test_from)
    nlp = open_pipeline(model=False)
    sentences = read_sentences(nlp, rows["text"])
    if vectors is None:
        vectors = learn_vectors(nlp, data["text"] if unlabelled is None else unlabelled, settings.seed)
    table = vectors_for((word for sentence in sentences for word in sentence.words), vectors)
    loop = CrossValidation(sentences, rows["label"], folds, features=make_features(table), groups=groups, jobs=jobs)

    first = settings.encoders[0]
    systems = {encoder: make_network(settings, encoder, table) for encoder in settings.encoders}
    compared = loop.run(systems | (make_baselines(settings.seed) if settings.baselines else {}))
    varied = partial(make_network, settings, first, table)
    annotated = {f"{first} + {name}": varied(marks=marks) for name, marks in ANNOTATIONS.items()}
    flipped = {f"{first}, {'tuned' if settings.frozen else 'frozen'} vectors": varied(frozen=not settings.frozen)}
    sampled = {f"{first}, 1:{count}": varied(negatives=count) for count in NEGATIVES}
    shrunk = {f"{first}, {share:.0%} of the data": varied(share=share) for share in SHARES}
    predictions = compared
    if settings.experiments:
        tried = loop.run(annotated | flipped | sampled | shrunk, "Running the experiments")
        predictions = pd.concat([compared, tried], ignore_index=True)

    results = intervals(predictions, seed=settings.seed)
    by_fold = summarize(predictions, ["system", "fold"])
    over_folds = by_fold.groupby("system", sort=False).agg(["mean", "std"])
    tables = {
        "results": results.drop([*sampled, *shrunk], errors="ignore"),
        "results_by_fold": by_fold,
        "results_over_folds": over_folds.set_axis(over_folds.columns.map("_".join), axis=1),
    }
    figures = {"roc": plots.roc_plot(compared), "pr": plots.pr_plot(compared)}
    if test is None:
        tables["t_tests"] = _t_tests(predictions, first, list(results.index.drop(first)))
    if settings.experiments:
        curve = results.loc[[*shrunk, first]].set_axis(pd.Index([*SHARES, 1.0], name="share_of_training_rows"))
        tables["down_sampling"], tables["learning_curve"] = results.loc[[*sampled, first]], curve
        tables["annotations"] = _gains(predictions, sentences, first, list(annotated), settings.seed)
        figures["learning_curve"] = plots.line_plot(curve, _DECISIONS)
    record = {"study": "hype", **asdict(settings), "held_out": test is not None}
    record["rows_dropped"] = given - len(rows)
    return StudyResult(record, ids_of(rows), folds, predictions, tables, figures)


def _t_tests(predictions: pd.DataFrame, first: str, others: list[str]) -> pd.DataFrame:
    with warnings.catch_warnings(action="ignore", category=RuntimeWarning):  # a metric that is undefined in most folds
        p_values = {name: paired_t_test(predictions, first, name) for name in others}
    return pd.DataFrame(p_values).T.rename_axis(f"{first} against")


def _gains(
    predictions: pd.DataFrame, sentences: Sequence[Sentence], plain: str, annotated: list[str], seed: int
) -> pd.DataFrame:
    """What the annotations add to F1, and the errors in the two kinds of sentence that the paper names."""
    gains = {name: paired_bootstrap(predictions, name, plain, seed=seed).loc["f1"] for name in annotated}
    table = pd.DataFrame(gains).T.add_prefix("f1_").reindex([plain, *annotated]).rename_axis("system")
    for kind, marks in (("with_reading", GLUCOSE_MARKS), ("with_negation", ("negated",))):
        chosen = [row for row, sentence in enumerate(sentences) if any(mark in marks for _, mark in sentence.marks)]
        rows = predictions[predictions["row"].isin(chosen)]
        wrong = (rows["label"] != rows["predicted"]).groupby(rows["system"])
        table[f"sentences_{kind}"] = wrong.size().reindex(table.index, fill_value=0)
        table[f"errors_{kind}"] = wrong.sum().reindex(table.index, fill_value=0)
    return table
