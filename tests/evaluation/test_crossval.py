import json

import numpy as np
import pandas as pd
import pytest
from joblib import parallel_config
from sklearn.base import BaseEstimator
from sklearn.datasets import make_classification
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.multiclass import OneVsRestClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from hypospacy.errors import HypospacyError
from hypospacy.evaluation import CrossValidation, StudyResult, System, holdout, make_folds, plots, summarize

X, Y = make_classification(120, weights=[0.75], random_state=0)


def test_folds_are_stratified_and_seeded():
    labels = np.array([1] * 10 + [0] * 90)
    folds = make_folds(labels, 5, seed=1)
    assert np.bincount(folds[labels == 1]).tolist() == [2] * 5
    assert (folds == make_folds(labels, 5, seed=1)).all() and (folds != make_folds(labels, 5, seed=2)).any()


@pytest.mark.parametrize("count", [4, None])
def test_a_group_stays_in_one_fold(count):
    groups = [f"patient {row // 3}" for row in range(120)]
    assert set(pd.Series(make_folds(Y, count, groups=groups)).groupby(groups).nunique()) == {1}


def test_too_few_positives_for_the_folds():
    with pytest.raises(HypospacyError, match="10 folds need at least 10 positive rows, and there are 3"):
        make_folds([1] * 3 + [0] * 50)


@pytest.mark.parametrize("jobs", [1, 2])
def test_shared_features_give_what_a_pipeline_gives(jobs):
    folds = make_folds(Y, 4)
    loop = CrossValidation(X, Y, folds, features={"scaled": StandardScaler()}, jobs=jobs)
    with parallel_config(backend="threading"):  # processes would spend seconds on imports
        ours = loop.run({"lr": System(LogisticRegression(), ["scaled"])}).sort_values("row")
    plain = make_pipeline(StandardScaler(), LogisticRegression())
    theirs = cross_val_predict(plain, X, Y, cv=PredefinedSplit(folds), method="predict_proba")[:, 1]
    assert ours["score"].to_numpy() == pytest.approx(theirs)
    assert (ours["label"] == Y).all() and (ours["fold"] == folds).all()


def test_features_are_fitted_once_a_fold_and_never_on_its_test_rows():
    seen = []

    class Spy(StandardScaler):
        def fit(self, X, y=None):
            seen.append(set(X[:, 0]))
            return super().fit(X)

    folds = make_folds(Y, 3)
    loop = CrossValidation(X, Y, folds, features={"spy": Spy()})
    for _ in range(2):
        loop.run({name: System(LogisticRegression(), ["spy"]) for name in "ab"})
    assert seen == [set(X[folds != fold, 0]) for fold in range(3)]


def test_one_column_by_name_even_where_a_fold_lacks_it():
    texts, labels = ["low sugar", "fine sugar"] * 9 + ["low rare", "fine day"], [1, 0] * 10
    loop = CrossValidation(texts, labels, make_folds(labels, 2), features={"words": CountVectorizer()})
    systems = {word: System(LogisticRegression(), ["words"], only=word) for word in ("low", "rare")}
    areas = summarize(loop.run(systems))["roc_auc"]
    assert areas["low"] == 1 and areas["rare"] < 0.7


def test_per_row_values_reach_the_estimators_that_ask():
    class Asks(BaseEstimator):
        def fit(self, X, y, groups, evidence):
            assert len(groups) == 100 and evidence == list(range(100))
            self.best_params_ = {"step__C": 2}
            return self

        predict = decision_function = lambda self, X: np.zeros(len(X))

    folds = holdout(np.arange(120) >= 100)
    loop = CrossValidation(X, Y, folds, groups=np.arange(120) // 2, per_row={"evidence": list(range(120))})
    table = loop.run({"asks": Asks(), "does not": LogisticRegression()})
    assert table.iloc[0][["row", "group", "chosen"]].tolist() == [100, 50, "C=2"] and len(table) == 40


def test_several_targets():
    labels = pd.DataFrame({"first": X[:, 0] > 0, "second": X[:, 1] > 0})
    table = CrossValidation(X, labels, make_folds(labels, 3)).run({"lr": OneVsRestClassifier(LogisticRegression())})
    assert (summarize(table, "target")["roc_auc"] > 0.95).all()
    assert (table[table["target"] == "second"].sort_values("row")["label"].to_numpy() == labels["second"]).all()


def test_a_study_saves_what_is_needed_to_check_it(tmp_path):
    folds = make_folds(Y, 3)
    table = CrossValidation(X, Y, folds).run({"$lr$": LogisticRegression()})
    ids = pd.Series([f"m{row}" for row in range(120)])
    StudyResult({"seed": 0}, ids, folds, table, {"results": summarize(table)}, {"roc": plots.roc_plot(table)}).save(
        tmp_path
    )
    saved = pd.read_csv(tmp_path / "predictions.csv")
    assert (saved["id"] == "m" + saved["row"].astype(str)).all()
    assert summarize(saved).to_numpy() == pytest.approx(pd.read_csv(tmp_path / "results.csv", index_col=0).to_numpy())
    assert pd.read_csv(tmp_path / "folds.csv")["fold"].tolist() == folds.tolist()
    assert json.loads((tmp_path / "settings.json").read_text())["seed"] == 0
    assert (tmp_path / "roc.png").read_bytes().startswith(b"\x89PNG")
