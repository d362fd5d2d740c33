import pickle
import runpy
import subprocess
import sys

import pandas
import pytest

from hypospacy import Scanner, __version__, scan_frame
from hypospacy.components.verdict import RuleVerdict
from hypospacy.errors import HypospacyError, RuleTimeoutError
from hypospacy.scanning import scanner as scanning
from hypospacy.scanning import workers

LOW = "My sugar was 48."
FINE = "Please refill my metformin."


def test_hybrid_agrees_with_the_pipeline(nlp):
    result, doc, model = Scanner()(LOW), nlp(LOW), nlp.get_pipe("hypo_textcat")
    assert (result["flagged"], result["level"], result["score"]) == (True, 2, doc.cats["HYPOGLYCEMIA"])
    assert result["evidence"][0] == {"start": 13, "end": 15, "text": "48"}
    stamp = [result[name] for name in ("version", "rules_hash", "model_hash", "threshold")]
    assert stamp == [__version__, model.rulebook.digest, model.digest, model.threshold]


def test_keyword_mode_has_its_own_evidence():
    result = Scanner("keyword")("İİ: I have had no hypoglycemia.")
    assert (result["flagged"], result["score"], result["level"]) == (True, 3, None)
    assert result["evidence"][0]["text"].startswith("hypoglyc")


@pytest.mark.parametrize(
    ("text", "status"),
    [
        (None, "not_assessed"),
        (" \n", "not_assessed"),
        ("Anoche se me bajó mucho el azúcar y me sentí muy mareada.", "not_assessed"),
        ("4" * 1_000_001, "error"),
        (["a list"], "error"),
    ],
    ids=["missing", "blank", "spanish", "long", "list"],
)
def test_no_decision_never_reads_as_not_flagged(scanner, text, status):
    result = scanner(text)
    assert (result["status"], result["flagged"]) == (status, None)
    assert list(result) == list(scanner.columns)


@pytest.mark.parametrize(
    ("error", "message"),
    [
        (RuleTimeoutError("Rule x ran too long."), "Rule x ran too long."),
        (KeyError("Zelda"), "The pipeline raised KeyError."),
    ],
)
def test_a_failure_costs_one_text(scanner, monkeypatch, error, message):
    call = RuleVerdict.__call__

    def fail(self, doc):
        if "Zelda" in doc.text:
            raise error
        return call(self, doc)

    monkeypatch.setattr(RuleVerdict, "__call__", fail)
    results = [(result["flagged"], result["error"]) for result in scanner.scan([LOW, "Zelda here", FINE])]
    assert results == [(True, None), (None, message), (False, None)]


@pytest.mark.parametrize(
    ("text", "lowest"),
    [
        ("My sugar was 62, then 3.1 mmol/L. Call if it is under 40.", "3.1 mmol/L"),
        ("Sugar was 45, then the meter said LO.", "LO"),
        ("Sugar 25.", "25 (unit unclear)"),
        ("My sugar was under 60.", "under 60 mg/dL"),
        ("My neighbor's sugar was 40.", None),
    ],
)
def test_lowest_reading(scanner, text, lowest):
    assert scanner(text)["lowest_reading"] == lowest


def test_the_vocabulary_is_bounded_and_settings_outlive_it(monkeypatch):
    monkeypatch.setattr(scanning, "MOST_WORDS", 100)
    scanner = Scanner("rules", unit="mg/dL")
    start = len(scanner._nlp.vocab.strings)
    assert {scanner(f"Sugar 25. Case {number}")["level"] for number in range(90_000, 90_250)} == {2}
    assert len(scanner._nlp.vocab.strings) < start + 120


def test_a_pickled_scanner_holds_no_text_and_is_built_once(scanner):
    scanner("Zelda had a low.")
    sent = pickle.dumps(scanner)
    assert b"Zelda" not in sent
    assert pickle.loads(sent) is pickle.loads(sent)
    assert pickle.loads(sent)(LOW) == scanner(LOW)


def test_jobs_keep_the_order(scanner, monkeypatch):
    monkeypatch.setattr(workers, "BATCH_TEXTS", 3)
    texts = [f"My sugar was {value}." for value in range(40, 90)]
    assert list(scanner.scan(texts, jobs=2)) == list(scanner.scan(texts))


def test_model_settings_need_the_model():
    with pytest.raises(HypospacyError, match="--mode hybrid"):
        Scanner("rules", prevalence=0.01)


def test_a_frame_keeps_its_index(scanner):
    frame = pandas.DataFrame({0: 1, "Message": [LOW, None, FINE, "\u00a0"]}, index=["b", "a", "b", None])
    results = scan_frame(frame, scanner=scanner)
    assert results.index.equals(frame.index)
    assert results.flagged.tolist() == [True, pandas.NA, False, pandas.NA]
    assert results.level.tolist() == [2, pandas.NA, pandas.NA, pandas.NA]
    assert scan_frame(frame.Message.astype("string"), scanner=scanner).equals(results)
    assert scan_frame(frame[:0], scanner=scanner).dtypes.equals(results.dtypes)


def test_the_example_worker(root, capsys):
    runpy.run_path(str(root / "examples" / "inbox_worker.py"), run_name="__main__")
    assert {"1001 routine", "1004 call now", "1008 a person must read it"} < set(capsys.readouterr().out.splitlines())


def test_importing_the_package_imports_nothing_heavy():
    check = "import sys, hypospacy.cli; assert not {'spacy', 'numpy', 'pandas'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)
