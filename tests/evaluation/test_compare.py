import numpy as np
import pandas as pd
import pytest
from typer.testing import CliRunner

from hypospacy.cli import app
from hypospacy.errors import HypospacyError
from hypospacy.evaluation.comparison import compare
from hypospacy.reports.comparison import comparison_page, notes_on

INBOX = pd.DataFrame(
    [
        ("Woke up shaking and my sugar was 41, so I drank some juice.", 1, "north"),
        ("My glucose dropped to 48 after mowing the lawn on Tuesday.", 1, "south"),
        ("I have had no hypoglycemia at all. <img src=x onerror=\"document.title='ran'\">", 0, "north"),
        ("Could you please renew my test strips before the weekend?", 0, "<b>$outh</b>"),
        ("Ayer por la noche me sentí muy mal y tuve que llamar a mi hija para que viniera a casa.", 1, "north"),
        ("", 0, "north"),
    ],
    columns=["text", "label", "clinic"],
)


def run(*arguments):
    return CliRunner().invoke(app, ["compare", *map(str, arguments)])


@pytest.fixture(scope="module")
def comparison(nlp):
    return compare(INBOX, nlp)


@pytest.fixture(scope="module")
def with_a_training_row(root):
    return pd.concat(
        [INBOX, pd.read_json(root / "examples" / "model-written.jsonl", lines=True, nrows=1)[["text", "label"]]]
    )


def test_all_systems_score_the_same_assessed_rows(comparison):
    assert comparison.status.tolist() == ["scored"] * 4 + ["not assessed"] * 2
    assert comparison.results.index.tolist() == ["keywords", "rules", "model", "hybrid"]
    assert comparison.results["accuracy"].tolist() == [0.25, 1, 1, 1]
    assert comparison.tests().loc[("rules", "keywords"), ["f1_gain", "mcnemar_p"]].tolist() == [1, 0.25]
    assert comparison.agreement().loc[("rules", "keywords")].tolist() == [0, 2, 1, 0.25, pytest.approx(-0.5)]
    assert comparison.results_by("clinic").loc[("north", "rules"), ["rows", "positives", "f1"]].tolist() == [2, 1, 1]


def test_training_rows_are_named_and_left_out(nlp, with_a_training_row, comparison):
    result = compare(with_a_training_row, nlp)
    assert "Rows in the training data of the model: 1." in notes_on(result)
    pd.testing.assert_frame_equal(result.results, comparison.results)
    kept = compare(with_a_training_row, nlp, keep_seen=True)
    assert kept.status[6] == "scored" and "flatter" in notes_on(kept)[-1]


@pytest.mark.parametrize("labels", [None, [1, None, 0, None, None, None], [0] * 6])
def test_a_page_comes_of_no_labels_some_labels_or_one_class(nlp, labels):
    data = INBOX[["text"]].assign(label=labels) if labels else INBOX[["text"]]
    page = comparison_page(compare(data, nlp), "inbox")
    assert ('id="results"' in page) == bool(labels) and 'id="agreement"' in page and ">nan" not in page


def test_a_rule_only_pipeline_has_no_model_rows(rules_only):
    result = compare(INBOX, rules_only)
    assert result.systems == ["keywords", "rules"] and "Calibration" not in comparison_page(result, "inbox")


def test_nothing_to_assess(nlp):
    with pytest.raises(HypospacyError, match="No text could be assessed"):
        compare(INBOX[4:], nlp)


def test_the_command_saves_a_page_and_two_tables(nlp, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    nlp.to_disk("model")
    INBOX.to_csv("inbox.csv", index=False)
    result = run("inbox.csv", "model", "-o", "out/report.html", "--by", "clinic", "--group-column", "clinic")
    assert result.exit_code == 0 and "Rows scored: 4 of 6, with 2 positive." in result.output
    assert "resampling groups" in (tmp_path / "out" / "report.html").read_text()
    assert pd.read_csv("out/report-results.csv", index_col=0)["f1"].to_dict() == {
        "keywords": 0, "rules": 1, "model": 1, "hybrid": 1, "model/": 1
    }  # fmt: skip
    rows = pd.read_csv("out/report-predictions.csv")
    np.testing.assert_array_equal(rows["rules"], [1, 1, 0, 0, np.nan, np.nan])
    assert "text" not in rows and rows["hybrid_score"].equals(rows["model/_score"])
    assert "no column 'ward'" in run("inbox.csv", "--by", "ward").output
    assert "written over" in run("out/report-results.csv", "-o", "out/report.html").output


def test_the_page_in_a_browser(browser, comparison, tmp_path):
    file = tmp_path / "report.html"
    file.write_text(comparison_page(comparison, "inbox", by="clinic"), encoding="utf-8")
    with browser.new_page() as page:
        requests, faults = [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", faults.append)
        page.goto(file.as_uri())
        assert page.title() == "Comparison on inbox"
        assert page.evaluate("[...document.images].map(image => image.naturalWidth > 0)") == [True] * 3
        assert "<b>$outh</b>" in page.inner_text("#parts")
        shown = page.locator("#disagreements article:visible")
        assert shown.count() == 3
        page.select_option("#yes", "keywords")
        page.select_option("#no", "rules")
        assert "<img src=x" in shown.inner_text() and shown.locator("mark").inner_text().startswith("hypoglyc")
        assert requests == [file.as_uri()] and not faults
