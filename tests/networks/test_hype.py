import json
import pickle

import pandas as pd
import pytest
import spacy
from typer.testing import CliRunner

from hypospacy.cli import app
from hypospacy.errors import HypospacyError
from hypospacy.learning.networks import sentences
from hypospacy.studies.hype_systems import read_sentences

pytest.importorskip("torch")

NOTE = "The blood sugar was 151 this morning. The blood sugar was 47 at bedtime."


def invoke(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


def test_numbers_are_masked_and_marked(rules_only):
    reading, denial = read_sentences(rules_only, ["BS is 68", "Denies hypoglycemia"])
    assert reading.words[2:] == ["0"]
    assert (2, "low") in reading.marks
    assert denial.marks == [(1, "negated")]


def test_the_study(readings, tmp_path):
    pd.concat([readings, readings[:4]]).to_csv(tmp_path / "data.csv", index=False)
    out = tmp_path / "out"
    options = ["--encoder", "cnn", "--folds", 2, "--epochs", 6, "--learning-rate", 0.01]
    assert invoke("study", "hype", tmp_path / "data.csv", "-o", out, *options).exit_code == 0

    f1 = pd.read_csv(out / "results.csv", index_col="system")["f1"]
    assert f1["cnn + glucose"] == 1
    assert f1[["cnn", "svm: tf-idf", "svm: mean vectors"]].max() < 0.75
    gains = pd.read_csv(out / "annotations.csv", index_col="system")
    assert gains.loc["cnn + glucose", "errors_with_reading"] == 0
    assert gains.loc["cnn + glucose", "f1_gain"] == pytest.approx(1 - f1["cnn"])
    assert json.loads((out / "settings.json").read_text())["rows_dropped"] == 4
    assert pd.read_csv(out / "predictions.csv").groupby("group")["fold"].nunique().max() == 1
    assert pd.read_csv(out / "learning_curve.csv")["share_of_training_rows"].tolist() == [0.1, 0.25, 0.5, 1]
    assert {"roc.png", "pr.png", "t_tests.csv", "down_sampling.csv"} <= {path.name for path in out.iterdir()}


@pytest.fixture(scope="module")
def folder(readings, tmp_path_factory):
    root = tmp_path_factory.mktemp("network")
    named = readings.assign(
        text=readings["text"].mask(readings.index % 5 == 0, "Per Quillfeather: " + readings["text"])
    )
    named.to_csv(root / "data.csv", index=False)
    assert invoke("train", root / "data.csv", "-o", root / "pipeline", "--component", "cnn").exit_code == 0
    return root / "pipeline"


@pytest.fixture(scope="module")
def trained(folder):
    return spacy.load(folder)


def test_the_component_scores_each_sentence(trained):
    doc = trained(NOTE)
    normal, low = doc.sents
    assert normal._.hypo_score < 0.5 < low._.hypo_score == doc.cats["HYPOGLYCEMIA"]
    assert doc._.hypo.flagged
    assert doc._.hypo.evidence[0].text == low.text
    assert not trained(normal.text)._.hypo.flagged
    assert trained("").cats == {"HYPOGLYCEMIA": 0}


def test_the_folder_holds_safetensors_and_no_name(folder, trained):
    from safetensors.torch import load_file

    assert load_file(folder / "hypo_textcat" / "weights.safetensors")["marks"].shape[0] == len(sentences.MARKS)
    assert not any(b"quillfeather" in path.read_bytes().lower() for path in folder.rglob("*") if path.is_file())


def test_it_works_in_another_pipeline_and_survives_pickling(trained):
    host = spacy.blank("en")
    host.add_pipe("hypo_network").from_bytes(trained.get_pipe("hypo_textcat").to_bytes())
    assert host(NOTE).cats == trained(NOTE).cats == pickle.loads(pickle.dumps(trained))(NOTE).cats


def test_scan_takes_the_pipeline_and_a_threshold(folder, tmp_path):
    (tmp_path / "in.csv").write_text(f"text\n{NOTE}\nThe blood sugar was 151 after lunch.\n")
    scan = ["scan", tmp_path / "in.csv", "--pipeline", folder, "-o", tmp_path / "out.jsonl", "--operating-point"]
    assert "number from 0 to 1" in invoke(*scan, "high-recall").output
    assert invoke(*scan, 0.6).exit_code == 0
    rows = pd.read_json(tmp_path / "out.jsonl", lines=True)
    assert rows["flagged"].tolist() == [True, False]
    assert rows["threshold"].tolist() == pytest.approx([0.6, 0.6])


def test_an_untrained_component_says_how_to_train():
    nlp = spacy.blank("en")
    nlp.add_pipe("hypo_network")
    with pytest.raises(HypospacyError, match="--component cnn"):
        nlp(NOTE)


@pytest.mark.parametrize("command", [("study", "hype"), ("train", "--component", "tcn")])
def test_without_torch_the_message_names_the_extra(command, readings, tmp_path, monkeypatch):
    monkeypatch.setattr(sentences, "find_spec", lambda name: None)
    readings.to_csv(tmp_path / "data.csv", index=False)
    result = invoke(*command, tmp_path / "data.csv", "-o", tmp_path / "out")
    assert result.exit_code == 2
    assert "hypospacy[torch]" in result.output


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (("study", "hype", "--encoder", "gru"), "no encoder 'gru'"),
        (("train", "--component", "cnn", "--recall", "0.9"), "--recall is for the textcat"),
    ],
)
def test_bad_options(command, message, readings, tmp_path):
    readings.to_csv(tmp_path / "data.csv", index=False)
    assert message in invoke(*command, tmp_path / "data.csv", "-o", tmp_path / "out").output
