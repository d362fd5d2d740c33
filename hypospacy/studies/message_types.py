"""The types of portal messages: Cronin et al. 2017, Int J Med Inform 105."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.pipeline import FeatureUnion

from hypospacy.evaluation import CrossValidation, StudyResult, bootstrap, intervals, plots
from hypospacy.evaluation.folds import groups_of
from hypospacy.evaluation.metrics import Floats
from hypospacy.evaluation.significance import percentile_interval
from hypospacy.learning.topics.model import MAJOR_TYPES, MESSAGE_TYPES
from hypospacy.learning.topics.multilabel import THRESHOLDS, jaccard
from hypospacy.learning.topics.training import MessageTypeModel
from hypospacy.learning.topics.umls import umls_concepts
from hypospacy.studies.data import apart_from, ids_of, outer_folds
from hypospacy.studies.labels import type_labels
from hypospacy.studies.message_types_systems import (
    Message,
    keyword_types,
    lexicon_concepts,
    make_features,
    make_systems,
)

_MOST_IMPORTANT = 10
_MAJOR = slice(len(MAJOR_TYPES))
_SCOPES = {"major_types": _MAJOR, "subtypes": slice(len(MAJOR_TYPES), None)}


@dataclass(frozen=True)
class Settings:
    folds: int = 10
    trees: int = 100
    umls: Path | None = None
    seed: int = 0


DEFAULTS = Settings()


def run(
    data: pd.DataFrame,
    settings: Settings = DEFAULTS,
    *,
    test: pd.DataFrame | None = None,
    group: str | None = None,
    jobs: int = 1,
) -> StudyResult:
    """Run the paper on the columns `text` and `types`. With `test`, train on `data` and score only those rows."""
    data = apart_from(data, test, group)
    rows, seed = pd.concat([data, test], ignore_index=True), settings.seed
    labels, groups, texts = type_labels(rows["types"]), groups_of(rows, group), rows["text"].tolist()
    test_from = None if test is None else len(data)
    folds = outer_folds(labels, settings.folds, groups, seed, test_from=test_from)
    concepts = umls_concepts(texts, settings.umls) if settings.umls else lexicon_concepts(texts)
    messages = list(zip(texts, concepts, strict=True))
    ours = CrossValidation(texts, labels, folds, groups=groups, jobs=jobs).run({"ours": MessageTypeModel(seed=seed)})
    loop = CrossValidation(messages, labels, folds, features=make_features(messages), groups=groups, jobs=jobs)
    learned = loop.run(make_systems(settings.trees, seed))
    found = keyword_types(texts)[ours["row"].unique()].ravel()
    keywords = ours.assign(system="keywords", predicted=found, score=found)
    predictions = pd.concat([keywords, learned, ours], ignore_index=True)[learned.columns]

    results = jaccard_table(predictions, seed)
    by_type = intervals(predictions, ["target", "system"], seed=seed)
    classifiers = [system.partition(":")[0] for system in results.index]  # a system is named "forest: words"
    best = results["major_types"].groupby(classifiers, sort=False).idxmax().tolist()
    sweep = _sweep(predictions[predictions["system"] != "keywords"])
    tables = {
        "results": results,
        "results_by_type": by_type,
        "threshold_sweep": sweep,
        "importance": _importance(messages[: len(data)], labels[: len(data)], settings),
    }
    shown = by_type.loc[[(name, system) for name in MESSAGE_TYPES for system in best]]
    figures = {
        "jaccard": plots.bar_plot(results, ["major_types"], "Jaccard index"),
        "auc_major_types": plots.bar_plot(shown.loc[list(MAJOR_TYPES)], ["roc_auc"]),
        "auc_subtypes": plots.bar_plot(shown.drop(list(MAJOR_TYPES), level="target"), ["roc_auc"]),
        "threshold_sweep": plots.line_plot(sweep, [name for name in best if name in sweep], "Jaccard index"),
    }
    record = {"study": "message-types", **asdict(settings), "held_out": test is not None}
    return StudyResult(record, ids_of(rows), folds, predictions, tables, figures)


def _by_message(rows: pd.DataFrame, column: str) -> pd.DataFrame:
    return rows.pivot(index="row", columns="target", values=column)[list(MESSAGE_TYPES)]


def jaccard_table(predictions: pd.DataFrame, seed: int = 0) -> pd.DataFrame:
    """Each system's mean Jaccard index over the major types and over the subtypes, with 95% intervals."""
    table = {}
    for system, rows in predictions.groupby("system", sort=False):
        labels, predicted = (_by_message(rows, column).to_numpy() for column in ("label", "predicted"))
        values = np.column_stack([jaccard(labels[:, scope], predicted[:, scope]) for scope in _SCOPES.values()])
        units = rows.groupby("row")["group" if "group" in rows else "row"].first()
        means = bootstrap(partial(_weighted_means, values), units, seed=seed)
        table[system] = np.vstack([values.mean(axis=0), percentile_interval(means)]).T.ravel()
    columns = [scope + end for scope in _SCOPES for end in ("", "_low", "_high")]
    return pd.DataFrame.from_dict(table, orient="index", columns=columns).rename_axis("system")


def _weighted_means(values: Floats, weights: Floats) -> Floats:
    return np.asarray(weights @ values / weights.sum(axis=1, keepdims=True))


def _sweep(predictions: pd.DataFrame) -> pd.DataFrame:
    """The major types' Jaccard index at each threshold. The paper reports each column's highest."""
    table = {}
    for system, rows in predictions.groupby("system", sort=False):
        labels, scores = (_by_message(rows, column).to_numpy()[:, _MAJOR] for column in ("label", "score"))
        table[system] = [jaccard(labels, scores >= threshold).mean() for threshold in THRESHOLDS]
    return pd.DataFrame(table, index=pd.Index(THRESHOLDS, name="threshold"))


def _importance(messages: Sequence[Message], labels: pd.DataFrame, settings: Settings) -> pd.DataFrame:
    """The features that most reduce impurity in a forest over all of them, for each major type."""
    union = FeatureUnion(list(make_features(messages).items()))
    matrix = union.fit_transform(messages)
    names = [name.split("__", 1) for name in union.get_feature_names_out()]
    features = pd.DataFrame(names, columns=["kind", "feature"])
    forest = RandomForestClassifier(settings.trees, random_state=settings.seed)
    ranked = (
        features.assign(type=name, importance=forest.fit(matrix, labels[name]).feature_importances_)
        for name in MAJOR_TYPES
    )
    return pd.concat(table.nlargest(_MOST_IMPORTANT, "importance") for table in ranked).set_index("type")
