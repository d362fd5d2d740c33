import openpyxl
import pandas as pd
import pytest
from typer.testing import CliRunner

from hypospacy.cli import app
from hypospacy.errors import HypospacyError
from hypospacy.io import read_texts
from hypospacy.sampling import kappa, sample

KINDS = ["Please renew order {}.", "I was shaking on day {}.", "My sugars dropped on day {}.", "Download form {}."]
INBOX = pd.DataFrame({"text": [kind.format(number) for kind in KINDS for number in range(20)]})


@pytest.fixture(scope="module")
def examples(root):
    return read_texts(root / "examples" / "model-written.jsonl").drop(columns="label")[:150]


def run(*arguments):
    return CliRunner().invoke(app, ["sample", *map(str, arguments)])


def test_a_seed_gives_one_sample():
    first, again, other = (sample(INBOX, 10, seed=seed)["text"].tolist() for seed in (1, 1, 2))
    assert first == again != other


def test_keyword_enrichment_takes_thirds_and_knows_inflections():
    picked = sample(INBOX, 20, "keywords")
    texts = picked.groupby("stratum")["text"]
    assert texts.size().to_dict() == {"random": 6, "keyword": 7, "sugar and keyword": 7}
    assert texts.get_group("keyword").str.contains("shaking|dropped").all()
    assert texts.get_group("sugar and keyword").str.contains("sugars dropped").all()
    assert picked["text"].is_unique


def test_other_texts_make_up_for_missing_keywords():
    assert sample(INBOX[:20], 9, "keywords")["stratum"].value_counts().to_dict() == {"other": 6, "random": 3}


def test_what_is_done_empty_or_a_copy_is_passed_over():
    data = pd.DataFrame({"text": ["a", "A ", "b", "B", "c", " ", "d"], "label": [None, None, 1, *[None] * 4]})
    assert sorted(sample(data, 9, exclude=["c"])["text"]) == ["a", "d"]


def test_the_most_uncertain_are_picked(nlp, examples):
    doubt = {doc.text: abs(doc.cats["HYPOGLYCEMIA"] - 0.5) for doc in nlp.pipe(examples["text"]) if doc._.hypo.assessed}
    assert set(sample(examples, 5, "uncertain", nlp=nlp)["text"]) == set(sorted(doubt, key=doubt.get)[:5])


def test_disagreements_are_picked(nlp, examples):
    picked = sample(examples, 3, "disagree", nlp=nlp)
    assert [doc._.hypo.by_rules != doc._.hypo.by_model for doc in nlp.pipe(picked["text"])] == [True] * 3


def test_the_sheet_hides_predictions_and_reads_back_once_filled_in(tmp_path):
    inbox, sheet = tmp_path / "inbox.csv", tmp_path / "sheet.xlsx"
    INBOX.assign(text="=" + INBOX["text"], score=0.9, patient="p1").to_csv(inbox, index=False)
    assert run(inbox, "-n", 4, "-o", sheet, "--group-column", "patient").exit_code == 0
    book = openpyxl.load_workbook(sheet)
    assert [cell.value for cell in book.active[1]] == ["id", "text", "label", "stratum", "group"]
    for row, label in enumerate([1, 0, "yes", "no"], 2):
        book.active.cell(row, 3, label)
    book.save(sheet)
    assert "may hold labels" in run(inbox, "-n", 4, "-o", sheet).output
    filled = read_texts(sheet, labelled=True)
    assert filled["label"].tolist() == [1, 0, 1, 0]
    assert filled["text"].tolist() == ["=" + INBOX["text"][number - 1] for number in filled["id"]]
    assert "Saved 76 texts" in run(inbox, "-n", 99, "-o", tmp_path / "next.csv", "--exclude", sheet).output


def test_kappa_of_a_textbook_table(tmp_path):
    pairs = [("yes", 1)] * 20 + [("yes", 0)] * 5 + [("no", 1)] * 10 + [("no", 0)] * 15 + [("", 1)]
    pd.DataFrame(pairs, columns=["ann", "bo"]).to_csv(tmp_path / "labels.csv", index=False)
    output = run(tmp_path / "labels.csv", "--kappa", "ann", "bo").output
    assert "both labels: 50" in output and "Cohen's kappa: 0.400" in output


def test_weights_count_the_gap_between_grades_even_where_one_is_unused():
    result = kappa([0, 1, 3], [1, 1, 3])
    assert [result["kappa"], result["linear_kappa"], result["quadratic_kappa"]] == pytest.approx(
        [1 / 2, 8 / 11, 20 / 23]
    )


@pytest.mark.parametrize(("first", "second"), [([1, 1], [1, 1]), ([1, None], [None, 0]), (["maybe"], ["yes"])])
def test_kappa_that_cannot_be_had(first, second):
    with pytest.raises(HypospacyError, match="Kappa needs"):
        kappa(first, second)
