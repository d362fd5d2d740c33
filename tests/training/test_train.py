import json

import pytest
import spacy
from imblearn.ensemble import BalancedRandomForestClassifier
from sklearn.model_selection import cross_val_score
from typer.testing import CliRunner

from hypospacy.cli import app
from hypospacy.errors import HypospacyError
from hypospacy.learning.storage import LinearClassifier, OtherClassifier
from hypospacy.learning.vocabulary import safe_words
from hypospacy.training import HybridClassifier, Recipe, train
from hypospacy.training.evidence import evidence_ranges


@pytest.fixture(scope="module")
def rows(root):
    with (root / "examples" / "model-written.jsonl").open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines][:240]


@pytest.fixture(scope="module")
def data(rows):
    return [row["text"] for row in rows], [row["label"] for row in rows]


def run_train(tmp_path, rows, *options):
    (tmp_path / "data.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    return CliRunner().invoke(app, ["train", str(tmp_path / "data.jsonl"), "-o", str(tmp_path / "out"), *options])


def test_the_saved_folder_works_and_holds_no_name_or_rare_word(tmp_path, rows):
    planted = [
        {**row, "text": f"{row['text']} I told Quaffington of the low{' zorbly' * 9 * (number < 4)}."}
        if number < 40
        else row
        for number, row in enumerate(rows)
    ]
    assert run_train(tmp_path, planted).exit_code == 0
    saved = b"".join(path.read_bytes() for path in (tmp_path / "out").rglob("*") if path.is_file()).lower()
    assert b"quaffington" not in saved
    assert b"zorbly" not in saved
    nlp = spacy.load(tmp_path / "out")
    assert (
        nlp("I had a bad hypo and my sugar was 58.").cats["HYPOGLYCEMIA"]
        > 0.5
        > nlp("See you Monday.").cats["HYPOGLYCEMIA"]
    )


@pytest.mark.parametrize(
    ("recipe", "stored"),
    [
        (Recipe(classifier="svm", rebalancing="smote"), LinearClassifier),
        (Recipe(features=["words"], rebalancing="none"), LinearClassifier),
        (Recipe(classifier=BalancedRandomForestClassifier(10, random_state=0)), OtherClassifier),
        (Recipe(classifier="rbf-svm", rebalancing="smote"), OtherClassifier),
    ],
)
def test_any_classifier_saves_and_loads(tmp_path, data, recipe, stored):
    trained = train(*data, recipe).nlp
    trained.to_disk(tmp_path)
    loaded = spacy.load(tmp_path)
    assert isinstance(loaded.get_pipe("hypo_textcat").model.classifier, stored)
    assert [doc.cats for doc in loaded.pipe(data[0][:20])] == [doc.cats for doc in trained.pipe(data[0][:20])]


def test_training_is_seeded_and_keeps_groups_whole(data):
    groups = [row // 4 for row in range(len(data[0]))]
    first, second = (train(*data, groups=groups) for _ in range(2))
    assert first.nlp.get_pipe("hypo_textcat").digest == second.nlp.get_pipe("hypo_textcat").digest
    assert first.predictions.groupby(first.predictions["row"] // 4)["fold"].nunique().max() == 1


def test_operating_points(data):
    assert train(*data, Recipe(recall=0.97)).metrics["recall"] >= 0.97
    assert train(*data, Recipe(cost_ratio=9)).nlp.get_pipe("hypo_textcat").threshold == pytest.approx(0.1)


def test_adapting_keeps_the_shipped_model_when_it_gains_nothing(nlp, data):
    trained = train(*data, Recipe(adapt=True))
    assert trained.kept_shipped
    assert trained.nlp(data[0][0]).cats == nlp(data[0][0]).cats


def test_adapting_learns_a_sites_own_wording(nlp, data):
    days = ["Monday", "Tuesday", "Friday", "Sunday", "Saturday", "today"]
    ours = [
        f"Insulin patient had a code grape drop on {day} in {place}."
        for day in days
        for place in ("bed", "clinic", "town", "class", "therapy", "church")
    ]
    trained = train([*data[0], *ours], [*data[1], *[1] * len(ours)], Recipe(adapt=True))
    text = "Insulin patient had a code grape drop at noon."
    assert (nlp(text)._.hypo.flagged, trained.nlp(text)._.hypo.flagged) == (False, True)


def test_it_works_in_scikit_learns_tools(data):
    assert cross_val_score(HybridClassifier(), *data, cv=2, scoring="roc_auc").min() > 0.7


@pytest.mark.parametrize(
    ("labels", "options", "message"),
    [
        ([1] * 30, [], "same label"),
        ([1] * 3 + [0] * 27, [], "5 folds need"),
        ([1] * 6 + [0] * 24, ["--rebalancing", "smote"], "smote needs"),
        (["maybe"] + [0, 1] * 14 + [0], [], "Row 1"),
        ([0, 1] * 15, ["--features", "window"], "Did you mean 'windows'"),
        ([0, 1] * 15, ["--recall", "90"], "give 0.9"),
    ],
)
def test_bad_input_gets_a_clear_message(tmp_path, rows, labels, options, message):
    result = run_train(
        tmp_path, [{"text": row["text"], "label": label} for row, label in zip(rows, labels, strict=False)], *options
    )
    assert (result.exit_code, message in result.output, (tmp_path / "out").exists()) == (2, True, False)


def test_one_text_with_two_labels_is_named_by_its_rows():
    with pytest.raises(HypospacyError, match=r"^Rows 1 and 3 have the same text and different labels\. Mend one\.$"):
        train(["I was low", "Fine", "i was  low"], [1, 0, 0])


def test_evidence_is_a_range_or_the_words():
    assert evidence_ranges(["I was low"] * 4, [[2, 9], "[2, 9]", "WAS LOW", ""]) == [(2, 9), (2, 9), (2, 9), None]
    with pytest.raises(HypospacyError, match="row 1"):
        evidence_ranges(["I was low"], ["high"])


def test_adapting_judges_the_shipped_model_on_all_its_words(nlp, data):
    """Words that are rare among the few new labels must not be hidden from the model that is to be beaten."""
    scores = train(*data, Recipe(adapt=True)).predictions["score"]
    assert list(scores) == pytest.approx([doc.cats["HYPOGLYCEMIA"] for doc in nlp.pipe(data[0])], abs=0.05)


def test_a_name_in_a_link_or_an_address_is_no_ordinary_word():
    texts = [
        f"Visit {day}: write to ann.quaffington@example.org or see https://x.org/zorbly /r/jo_blo" for day in range(9)
    ]
    assert safe_words(texts) == {"write", "to", "or", "see"}
