import json
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from typer.testing import CliRunner

from hypospacy.cli import app
from hypospacy.errors import HypospacyError
from hypospacy.evaluation import make_folds, summarize
from hypospacy.studies import hypodetect, hypodetect_systems
from hypospacy.studies.hypodetect import Settings
from hypospacy.training import fitting

TINY = Settings(folds=2, inner_folds=2, voters=2, topics=3, ranked_features=4, ours=False)


@pytest.fixture(autouse=True)
def small_forests(monkeypatch):
    monkeypatch.setattr(hypodetect_systems, "TREES", 4)


@pytest.fixture(scope="module")
def data(root):
    rows = pd.read_json(root / "examples" / "model-written.jsonl", lines=True).sample(frac=1, random_state=0)
    return pd.concat([rows[rows["label"] == 1][:80], rows[rows["label"] == 0][:240]], ignore_index=True)


def test_the_whole_paper_from_the_command_line(data, tmp_path):
    data.to_json(tmp_path / "data.jsonl", orient="records", lines=True)
    options = ["--quick", "--folds", "2", "--topics", "3", "--also", "adasyn", "-o", str(tmp_path)]
    result = CliRunner().invoke(app, ["study", "hypodetect", str(tmp_path / "data.jsonl"), *options])
    assert result.exit_code == 0, result.output
    results, saved = pd.read_csv(tmp_path / "results.csv", index_col=0), pd.read_csv(tmp_path / "predictions.csv")
    assert len(results) == 1 + 15 + 3 + 2
    assert results["f1"].to_numpy() == pytest.approx(summarize(saved)["f1"].to_numpy())
    assert results.loc[["logistic + weights", "hybrid"], "roc_auc"].min() > 0.6
    assert set(saved.groupby("id")["fold"].nunique()) == {1} and set(saved["id"].value_counts()) == {len(results)}
    ablation = pd.read_csv(tmp_path / "ablation.csv")
    assert len(ablation) == 12 and ablation.groupby("system")["roc_auc"].nunique().min() >= 3
    assert pd.read_csv(tmp_path / "feature_ranking.csv")["f1"].is_monotonic_decreasing
    errors = pd.read_csv(tmp_path / "errors.csv").merge(data, on=["id", "label"])
    assert len(errors) and (errors["label"] != errors["predicted"]).all()
    assert json.loads((tmp_path / "settings.json").read_text())["seed"] == 0


def test_shuffled_labels_score_at_chance(data):
    """Oversampling before the split, or letting copies of a text straddle it, would score far above."""
    shuffled = data.assign(label=np.random.default_rng(0).permutation(data["label"]))
    settings = replace(TINY, rebalancing=("oversample", "smote"))
    results = hypodetect.run(pd.concat([shuffled, shuffled]), settings).tables["results"]
    assert results["roc_auc"].between(0.35, 0.62).all()


def test_nothing_about_test_rows_changes_what_is_learned(data):
    training, test = data[::2], data[1::2]
    settings, unlabelled = replace(TINY, rebalancing=("smote",)), training["text"] + " thanks"
    whole = hypodetect.run(data, settings, test=test, unlabelled=pd.concat([unlabelled, test["text"]]))
    part = hypodetect.run(training, settings, test=test[:60].assign(label=[0, 1] * 30), unlabelled=unlabelled)
    both = part.predictions.merge(whole.predictions, on=["system", "row"])
    assert len(both) == 4 * 60 and both["row"].min() == len(training)
    assert both["score_x"].to_numpy() == pytest.approx(both["score_y"].to_numpy())


def test_groups_stay_whole_in_the_hybrids_inner_folds(data, tmp_path, monkeypatch):
    inner = []

    def recorded_folds(labels, count, *, groups, seed):
        folds = make_folds(labels, count, groups=groups, seed=seed)
        inner.append(pd.DataFrame({"patient": groups, "fold": folds}))
        return folds

    monkeypatch.setattr(fitting, "make_folds", recorded_folds)
    monkeypatch.setattr(hypodetect, "QUICK", replace(TINY, rebalancing=("none",)))
    data[::2].assign(patient=[f"p{row % 20}" for row in range(160)]).to_csv(tmp_path / "data.csv", index=False)
    options = ["--quick", "--group-column", "patient", "-o", str(tmp_path)]
    result = CliRunner().invoke(app, ["study", "hypodetect", str(tmp_path / "data.csv"), *options])
    assert result.exit_code == 0, result.output
    assert [set(table.groupby("patient")["fold"].nunique()) for table in inner] == [{1}, {1}]


def test_too_few_positives_for_smote_fails_at_once(data):
    with pytest.raises(HypospacyError, match="smote needs at least 6 rows"):
        hypodetect.run(data[68:], TINY)
