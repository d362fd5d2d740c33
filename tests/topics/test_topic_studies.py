import json
import socket

import numpy as np
import pandas as pd
import pytest
import spacy
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.metrics import jaccard_score
from sklearn.model_selection import StratifiedGroupKFold, cross_val_predict
from sklearn.svm import SVC
from typer.testing import CliRunner

from hypospacy.cli import app
from hypospacy.clinical.medspacy import medspacy_context
from hypospacy.errors import HypospacyError
from hypospacy.learning.topics.lexicon_svm import LexiconSVM
from hypospacy.learning.topics.model import MAJOR_TYPES, MESSAGE_TYPES
from hypospacy.learning.topics.multilabel import jaccard
from hypospacy.learning.topics.umls import umls_concepts
from hypospacy.studies import message_types
from hypospacy.studies.labels import fold_grades, read_typed, type_labels
from hypospacy.studies.message_types_systems import keyword_types, make_systems
from hypospacy.studies.shipped import training_messages


def invoke(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output


def notes(count, seed):
    """A third pertain to diabetes, and half of those do not use the word."""
    random = np.random.default_rng(seed)
    filler = ["knee", "cough", "rash", "stable", "exam", "normal", "plan", "sleep", "pain", "visit", "mild", "rest"]
    endings = [("diabetes", 2), ("metformin", 3), *[("", 1)] * 4]
    rows = [(" ".join([*random.choice(filler, 6), endings[row % 6][0]]), endings[row % 6][1]) for row in range(count)]
    return pd.DataFrame(rows, columns=["text", "grade"])


def test_jaccard_agrees_with_scikit_learn():
    labels, predicted = np.random.default_rng(0).integers(2, size=(2, 200, 3))
    expected = jaccard_score(labels, predicted, average="samples", zero_division=1)
    assert jaccard(labels, predicted).mean() == pytest.approx(expected)


@pytest.mark.parametrize("cell", [["medical/tests", "social"], "Medical/Tests; social", "['medical/tests', 'social']"])
def test_a_subtype_implies_its_type(cell):
    labels = type_labels([cell, None, "other"])
    assert set(labels.columns[labels.iloc[0] == 1]) == {"medical", "medical/tests", "social"}
    assert not labels[1:].any(axis=None)


def test_bad_labels_name_the_row_and_not_its_words():
    with pytest.raises(HypospacyError, match="Row 2 has an unknown type") as error:
        type_labels(["social", "my sugar is low"])
    assert "sugar" not in str(error.value)
    assert fold_grades([1, "2", 3.0]) == [0, 1, 1]
    with pytest.raises(HypospacyError, match="Row 2 has no grade"):
        fold_grades([1, 0])


def test_types_may_be_in_a_column_called_label(tmp_path):
    (tmp_path / "data.csv").write_text("message,label\nThanks,social\n")
    assert read_typed(tmp_path / "data.csv", label_column="label").values.tolist() == [["Thanks", "social"]]


def test_the_keyword_classifier_matches_whole_words():
    found = keyword_types(["My doctor is available.", "Please call me about the CT."])
    assert not found[0].any()
    assert set(np.compress(found[1], MESSAGE_TYPES)) == {"medical", "medical/appointments", "medical/tests"}


def test_the_message_types_study(root, tmp_path, monkeypatch):
    systems = make_systems(30, 0)
    assert len(systems) == 21
    few = {name: systems[name] for name in ("bayes: words", "logistic: concepts", "forest: semantic types")}
    monkeypatch.setattr(message_types, "make_systems", lambda *_: few)
    rows = pd.read_json(root / "examples/message-types.jsonl", lines=True)
    rows[::3].to_json(tmp_path / "test.jsonl", orient="records", lines=True)
    invoke("study", "message-types", root / "examples/message-types.jsonl", "--test", tmp_path / "test.jsonl",
           "-o", tmp_path, "--trees", 30)  # fmt: skip

    assert len(pd.read_csv(tmp_path / "folds.csv")) == len(rows)  # the test rows were taken out of training
    results = pd.read_csv(tmp_path / "results.csv", index_col="system")
    by_keyword = jaccard(type_labels(rows["types"][::3]).to_numpy()[:, :4], keyword_types(rows["text"][::3])[:, :4])
    assert results.loc["keywords", "major_types"] == pytest.approx(by_keyword.mean())
    assert results.loc["forest: semantic types", "major_types_low"] > results.loc["keywords", "major_types_high"]
    assert len(pd.read_csv(tmp_path / "results_by_type.csv")) == 11 * 5
    assert len(pd.read_csv(tmp_path / "threshold_sweep.csv")) == 19
    assert "gratitude" in pd.read_csv(tmp_path / "importance.csv", index_col="type").loc["social", "feature"].tolist()


def test_concepts_from_medspacys_sample_index_need_no_network(tmp_path, monkeypatch):
    medspacy_context()
    from medspacy.util import get_quickumls_demo_dir

    monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: pytest.fail("it looked up a host"))
    index = tmp_path / get_quickumls_demo_dir("en")
    found, nothing = umls_concepts(["Is dipalmitoyllecithin in my inhaler?", "Thanks."], index)
    assert {concept.name for concept in found} == {"C0000039"}
    assert nothing == []
    with pytest.raises(HypospacyError, match="no QuickUMLS index"):
        umls_concepts([], tmp_path)


def test_the_fast_grid_is_that_of_an_ordinary_rbf_svm():
    table = notes(90, 0)
    labels = np.array(fold_grades(table["grade"])) ^ (np.arange(90) % 7 == 0)
    counts = CountVectorizer().fit_transform(table["text"])
    totals, folds = counts.toarray().sum(axis=0), StratifiedGroupKFold(3, shuffle=True, random_state=0)
    grid = LexiconSVM([10, 40, 1000], [0.01, 0.5], [1, 100]).fit(counts, labels).grid_
    assert len(grid) == 8
    for point in grid:
        present = counts.toarray()[:, totals >= point["threshold"]] > 0
        svm = SVC(C=point["C"], gamma=point["gamma"])
        assert (
            point["accuracy"] == (cross_val_predict(svm, present, labels, cv=folds, groups=range(90)) == labels).mean()
        )


def test_the_diabetes_study(tmp_path):
    notes(240, 0).to_csv(tmp_path / "ours.csv", index=False)
    notes(30, 1).to_csv(tmp_path / "theirs.csv", index=False)
    invoke("study", "diabetes-notes", tmp_path / "ours.csv", "--validate", tmp_path / "theirs.csv",
           "-o", tmp_path, "--folds", 2)  # fmt: skip

    results = pd.read_csv(tmp_path / "results.csv", index_col=["set", "system"])
    for part in ("cross-validation", "validation"):
        assert results.loc[part, "f1"].tolist() == pytest.approx([2 / 3, 1, 1])
    assert set(pd.read_csv(tmp_path / "strongest_features.csv")["word"][:2]) == {"diabetes", "metformin"}
    assert json.loads((tmp_path / "settings.json").read_text())["chosen"]["threshold"] == 10


def test_training_message_types_saves_your_own_weights_and_no_name(tmp_path):
    rows = [(f"I told Quillfeather about the otter, number {n}", "logistical/contact") for n in range(12)]
    rows += [(f"the heron is back, number {n}", "social") for n in range(12)]
    pd.DataFrame(rows, columns=["text", "types"]).to_csv(tmp_path / "data.csv", index=False)
    invoke("train", tmp_path / "data.csv", "-o", tmp_path / "out", "--component", "message-types")
    nlp = spacy.load(tmp_path / "out")
    cats = nlp("I told Ann about the otter").cats
    assert {name for name in MESSAGE_TYPES if cats[name] >= 0.5} == {"logistical", "logistical/contact"}
    weights = nlp.get_pipe("hypo_message_types").weights.to_tsv()
    assert "stem otte-" in weights
    assert "quil" not in weights


def test_training_diabetes_learns_a_word_that_the_lexicon_lacks(tmp_path):
    table = notes(120, 0)
    table.assign(text=table["text"].str.replace("metformin", "sugarpill")).to_csv(tmp_path / "data.csv", index=False)
    invoke("train", tmp_path / "data.csv", "-o", tmp_path / "out", "--component", "diabetes")
    nlp = spacy.load(tmp_path / "out")
    assert nlp("knee pain, sugarpill").cats["DIABETES"] > 0.5 > nlp("knee pain").cats["DIABETES"]


def test_the_shipped_types_learn_from_labels_by_id_and_from_no_test_row(tmp_path):
    tables = {
        "message_types.jsonl": {"text": ["a", "b"], "types": ["social", "social"], "split": ["train", "test"]},
        "unlabelled.jsonl.gz": {"id": ["x", "y"], "text": ["c", "d"]},
        "written.jsonl": {"text": ["e"], "types": ["logistical"]},
        "labels.jsonl": {"id": ["y"], "types": ["medical"]},
    }
    for name, table in tables.items():
        pd.DataFrame(table).to_json(tmp_path / name, orient="records", lines=True)
    messages = training_messages(tmp_path, tmp_path / "written.jsonl", tmp_path / "labels.jsonl")
    assert messages[["text", "types"]].values.tolist() == [["a", "social"], ["e", "logistical"], ["d", "medical"]]


def test_the_shipped_components_on_unseen_rows(corpus):
    nlp = spacy.blank("en")
    nlp.add_pipe("hypo_message_types")
    rows = [row for row in corpus("message_types.jsonl") if row["split"] == "test"]
    found = [[doc.cats[name] >= 0.5 for name in MAJOR_TYPES] for doc in nlp.pipe(row["text"] for row in rows)]
    assert jaccard(type_labels(row["types"] for row in rows).to_numpy()[:, :4], found).mean() > 0.9
