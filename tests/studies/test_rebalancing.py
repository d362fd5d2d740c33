import json

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import make_classification
from sklearn.model_selection import cross_val_score
from sklearn.preprocessing import StandardScaler
from typer.testing import CliRunner

from hypospacy.cli import app
from hypospacy.errors import HypospacyError
from hypospacy.evaluation import summarize
from hypospacy.studies import rebalancing
from hypospacy.studies.rebalancing import RebalancingFramework
from hypospacy.studies.rebalancing_framework import best_under_floor
from hypospacy.studies.rebalancing_grids import make_grid

X, Y = make_classification(227, 8, weights=[179 / 227], flip_y=0, class_sep=0.7, random_state=0)
PAPER_GRID = {setting.name: setting for setting in make_grid(179 / 48)}


def framework(**settings):
    return RebalancingFramework(StandardScaler(), **{"classifiers": ["svm"], "folds": 2} | settings)


def test_the_papers_imbalance_gives_the_papers_grids():
    ratios = ["1.5", "2", "2.5", "3", "3.5", "4", "4.5", "5"]
    smote = [(400, 100), (300, 100), (200, 100), (100, 100), (200, 200), (100, 200), (100, 300)]
    assert set(PAPER_GRID) == {
        *(f"ratio {ratio}" for ratio in ratios),
        *(f"ratio 1/{ratio}" for ratio in ratios),
        *(f"alpha {alpha}, gamma {gamma}" for alpha, gamma in smote),
        *(f"threshold {threshold}" for threshold in (0.5, 0.25, 0, -0.25, -0.5, -1, -1.5, -2)),
    }


@pytest.mark.parametrize(
    ("name", "negatives", "positives"),
    [
        ("ratio 3.5", 179, 168),
        ("ratio 1/1.5", 119, 48),
        ("alpha 200, gamma 100", 96, 144),
        ("alpha 100, gamma 300", 144, 96),
        ("alpha 400, gamma 100", 179, 240),
    ],
)
def test_class_sizes_after_sampling(name, negatives, positives):
    _, labels = PAPER_GRID[name].model("svm", 0)[:-1].fit_resample(X, np.array([1] * 48 + [0] * 179))
    assert np.bincount(labels).tolist() == [negatives, positives]


def test_the_best_recall_must_keep_the_accuracy():
    table = pd.DataFrame({"recall": [0.5, 0.7, 0.7, 0.9], "accuracy": [0.9, 0.8, 0.85, 0.6]}, index=list("abcd"))
    assert [best_under_floor(table, floor) for floor in (0.5, 0.8, 0.99)] == ["d", "c", "a"]


def test_a_lower_threshold_finds_more_and_replications_differ():
    sweep = framework(replications=2).fit(X, Y).sweep_
    assert sweep.xs("cost threshold")["recall"].is_monotonic_increasing
    assert sweep.xs("cost threshold")["f1"]["threshold 0"] == sweep.xs("base")["f1"].item()
    assert sweep.xs("undersampling")["recall_sd"].max() > 0


def test_shuffled_labels_score_at_chance():
    shuffled = np.random.default_rng(0).permutation(Y)
    memorizer = framework(classifiers=["tree"], accuracy_floor=0)
    assert cross_val_score(memorizer, X, shuffled, cv=2, scoring="balanced_accuracy").mean() < 0.58


def test_leaving_one_out_tests_each_row_alone():
    study = framework(folds=None).fit(X[:15], [1] * 7 + [0] * 8)
    assert study.folds_.tolist() == list(range(15))
    assert set(study.predictions_.groupby(["system", "fold"]).size()) == {1}


def test_a_table_of_numbers_from_the_command_line(tmp_path):
    table = pd.DataFrame(X).add_prefix("x").assign(outcome=np.where(Y, "yes", "no"))
    table["patient"] = [f"p{row // 2}" for row in table.index]
    table.loc[3, "x0"] = None
    table.to_csv(tmp_path / "table.csv", index=False)
    options = "--classifier logistic --folds 2 --replications 1 --label-column outcome --group-column patient"
    command = ["study", "rebalancing", str(tmp_path / "table.csv"), "-o", str(tmp_path), *options.split()]
    result = CliRunner().invoke(app, command)
    assert result.exit_code == 0, result.output
    best, saved = pd.read_csv(tmp_path / "best.csv", index_col=0), pd.read_csv(tmp_path / "predictions.csv")
    assert best.loc["SMOTE", "recall"] == pytest.approx(summarize(saved).loc[best.loc["SMOTE", "setting"], "recall"])
    assert best.loc["SMOTE", "recall_change"] > 0
    assert set(saved[saved["strategy"] == "base"].groupby("group")["fold"].nunique()) == {1}
    assert json.loads((tmp_path / "settings.json").read_text())["chosen"]["classifier"] == "logistic"
    assert {path.stem for path in tmp_path.glob("*.png")} >= {"roc", "smote", "cost_threshold", "changes"}


@pytest.mark.parametrize(
    ("table", "message"),
    [
        (pd.DataFrame({"sex": ["f"] * 227, "label": Y}), "Row 1 has no number in the column 'sex'"),
        (pd.DataFrame({"label": Y}), "no column of text or numbers"),
        (pd.DataFrame({"x": X[:, 0], "label": 1 - Y}), "rarer class"),
        (pd.DataFrame({"x": X[:40, 0], "label": [1] * 8 + [0] * 32}), "needs at least 6 rows of each class"),
    ],
)
def test_data_that_will_not_do(table, message):
    with pytest.raises(HypospacyError, match=message):
        rebalancing.run(table)
