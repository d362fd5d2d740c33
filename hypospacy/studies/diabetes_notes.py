"""Finding the notes that pertain to diabetes: Wright et al. 2013, JAMIA 20(5)."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.feature_selection import f_classif
from sklearn.metrics import precision_recall_curve

from hypospacy.errors import HypospacyError
from hypospacy.evaluation import CrossValidation, StudyResult, System, holdout, intervals, make_folds, plots
from hypospacy.evaluation.folds import NEVER_TESTED, Folds, groups_of
from hypospacy.learning.topics.lexicon_svm import COSTS, GAMMAS, THRESHOLDS, LexiconSVM
from hypospacy.learning.topics.training import DiabetesModel
from hypospacy.studies.data import ids_of

_STRONGEST = 20


@dataclass(frozen=True)
class Settings:
    folds: int = 5
    thresholds: Sequence[int] = THRESHOLDS
    gammas: Sequence[float] = GAMMAS
    costs: Sequence[float] = COSTS
    seed: int = 0


DEFAULTS = Settings()


def run(
    data: pd.DataFrame,
    settings: Settings = DEFAULTS,
    *,
    validation: pd.DataFrame | None = None,
    group: str | None = None,
    jobs: int = 1,
) -> StudyResult:
    """Cross-validate on the columns `text` and `label`. With `validation`, also train on all and score those notes."""
    if not data["text"].str.contains(r"\w\w").any():
        raise HypospacyError("The notes hold no words. Choose the column of texts with --text-column.")
    svm = LexiconSVM(settings.thresholds, settings.gammas, settings.costs, settings.seed)
    groups = groups_of(data, group)
    folds = make_folds(data["label"], settings.folds, groups=groups, seed=settings.seed)
    parts = {"cross-validation": _predict(data, folds, groups, svm, jobs)}
    notes = pd.concat([data, validation], ignore_index=True)
    if validation is not None:
        parts["validation"] = _predict(notes, holdout(notes.index >= len(data)), groups_of(notes, group), svm, jobs)
    predictions = pd.concat([part.assign(set=name) for name, part in parts.items()], ignore_index=True)

    by = ["set", "system"]
    results = intervals(predictions, by, seed=settings.seed)
    results["best_f1"] = predictions.groupby(by)[["label", "score"]].apply(_best_f1)
    counter = CountVectorizer()
    counts = counter.fit_transform(data["text"])
    svm.fit(counts, data["label"], groups)
    strengths = pd.DataFrame({"word": counter.get_feature_names_out()[svm.lexicon_]})
    with np.errstate(all="ignore"):
        strengths["f_score"] = f_classif(svm.notes_, data["label"])[0]
    tables = {
        "results": results,
        "grid": pd.DataFrame(svm.grid_).sort_values("accuracy", ascending=False, kind="stable"),
        "strongest_features": strengths.nlargest(_STRONGEST, "f_score"),
    }
    figures = {f"roc_{name}": plots.roc_plot(part) for name, part in parts.items()}
    folds = np.pad(folds, (0, len(notes) - len(data)), constant_values=NEVER_TESTED)
    record = {"study": "diabetes-notes", **asdict(settings), "chosen": svm.best_params_}
    return StudyResult(record, ids_of(notes), folds, predictions, tables, figures)


def _predict(notes: pd.DataFrame, folds: Folds, groups: pd.Series | None, svm: LexiconSVM, jobs: int) -> pd.DataFrame:
    features = {"counts": CountVectorizer()}
    loop = CrossValidation(notes["text"].tolist(), notes["label"], folds, features=features, groups=groups, jobs=jobs)
    learned = loop.run({"svm": System(svm, ["counts"]), "ours": DiabetesModel(seed=svm.seed)})
    rows = learned[learned["system"] == "svm"].drop(columns="chosen")
    found = notes["text"].str.contains("diabetes", case=False).to_numpy(dtype=int)
    return pd.concat([rows.assign(system="search", predicted=found[rows["row"]], score=np.nan), learned])


def _best_f1(rows: pd.DataFrame) -> float:
    """The paper's figure: the best point of the curve, which flatters, since the scored notes choose it."""
    if rows["score"].isna().any() or not rows["label"].any():
        return np.nan
    precision, recall, _ = precision_recall_curve(rows["label"], rows["score"])
    return float(np.max(2 * precision * recall / np.maximum(precision + recall, np.finfo(float).tiny)))
