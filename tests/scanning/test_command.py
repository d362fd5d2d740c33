import csv
import json
import sqlite3
import sys

import pytest
from spacy.tokens import DocBin
from spacy.vocab import Vocab

from hypospacy.cli import app
from hypospacy.io import read_table

LOW = "My sugar was 48."
FINE = "Please refill my metformin."

# The table of OMOP CDM 5.4. SQLite ignores lengths and types unless told to check them.
NOTE_NLP = """CREATE TABLE note_nlp (
    note_nlp_id INTEGER NOT NULL PRIMARY KEY, note_id INTEGER NOT NULL, section_concept_id INTEGER,
    snippet TEXT CHECK (length(snippet) <= 250), "offset" TEXT CHECK (length("offset") <= 50),
    lexical_variant TEXT NOT NULL CHECK (length(lexical_variant) <= 250),
    note_nlp_concept_id INTEGER, note_nlp_source_concept_id INTEGER, nlp_system TEXT CHECK (length(nlp_system) <= 250),
    nlp_date TEXT NOT NULL CHECK (nlp_date IS date(nlp_date)),
    nlp_datetime TEXT CHECK (nlp_datetime IS datetime(nlp_datetime)),
    term_exists TEXT CHECK (length(term_exists) <= 1), term_temporal TEXT CHECK (length(term_temporal) <= 50),
    term_modifiers TEXT CHECK (length(term_modifiers) <= 2000)) STRICT"""


def test_the_example_inbox_in_the_terminal(scan, root):
    result = scan(str(root / "examples" / "inbox.csv"), mode="hybrid")
    assert result.stdout.index("1006") < result.stdout.index("1004") < result.stdout.index("1002")
    assert "1003" not in result.stdout
    assert "Scanned 14 rows" in result.stderr
    assert "1 not assessed" in result.stderr


def test_the_terminal_obeys_nothing_in_a_message(scan, table):
    table(["text"], [f"\x1b[2J[/bold] {LOW}"])
    shown = scan("in.csv").stdout
    assert "\x1b" not in shown
    assert "[/bold]" in shown


def test_no_row_is_lost(scan, folder, written):
    lines = [{"id": 1, "text": LOW}, {"id": 2}, {"id": 3, "text": None}, {"id": 3, "text": FINE + "\ud83d"}]
    (folder / "in.jsonl").write_text("\n".join(map(json.dumps, lines)) + '\n{"text": "Zelda')
    result = scan("in.jsonl -o out.jsonl", code=1)
    assert written("id", "status", "flagged") == [
        (1, "ok", True),
        (2, "error", None),
        (3, "not_assessed", None),
        (3, "ok", False),
        (None, "error", None),
    ]
    assert "2 failed" in result.stderr
    assert "Row 5 failed. Line 5 is not valid JSON." in result.stderr
    assert "Zelda" not in result.output


def test_an_empty_inbox(scan, table, written):
    table(["id", "text"])
    assert "Scanned 0 rows" in scan("in.csv -o out.jsonl -o out.html -o out.parquet").stderr
    assert written() == []


def test_standard_input_and_output(table, folder, monkeypatch, capsys):
    table(["text"], [LOW])
    with (folder / "in.csv").open() as file:
        monkeypatch.setattr(sys, "stdin", file)  # the test runner's own has no descriptor
        app(["scan", "-", "-o", "-"], standalone_mode=False)
    assert json.loads(capsys.readouterr().out)["level"] == 2


@pytest.mark.parametrize("suffix", ["csv", "tsv", "jsonl", "parquet", "xlsx"])
def test_tables_keep_the_users_columns(scan, table, folder, suffix):
    table(["id", "text", "status"], ["007", LOW, "new"], ["008", FINE, "old"])
    scan(f"in.csv -o out.{suffix} --keep-columns")
    rows = read_table(folder / f"out.{suffix}")
    assert rows[["id", "status", "input_status", "text"]].astype(str).values.tolist() == [
        ["007", "ok", "new", LOW],
        ["008", "ok", "old", FINE],
    ]
    assert rows.flagged.astype(str).tolist() == ["True", "False"]


@pytest.mark.parametrize(
    "arguments", ["in.csv -o in.csv", "in.csv -o link.csv", "in.csv --readings in.csv", ". -o in.csv"]
)
def test_the_input_is_never_replaced(scan, table, folder, arguments):
    table(["text"], [LOW])
    (folder / "link.csv").symlink_to("in.csv")
    scan(arguments, code=2)
    assert (folder / "in.csv").read_text() == f"text\n{LOW}\n"


def test_site_settings(scan, table, written):
    table(["text"], ["Sugar 25."])
    scan("in.csv -o out.jsonl --unit mg/dL --operating-point 0.9", mode="hybrid")
    assert written("level", "threshold") == [(2, 0.9)]


def test_doc_bin(scan, table, folder):
    table(["id", "text"], ["a", LOW], ["b", ""], ["c", "No hypoglycemia."])
    scan("in.csv -o out.spacy")
    low, blank, denied = DocBin().from_disk(folder / "out.spacy").get_docs(Vocab())
    assert (low.text, low._.hypo.level, low.spans["glucose"][0]._.glucose.mg_dl) == (LOW, 2, 48)
    assert (blank.user_data["scan"]["id"], blank.user_data["scan"]["flagged"]) == ("b", None)
    assert [(span.label_, span._.is_negated) for span in denied.spans["mentions"]] == [("TERM", True)]


def test_readings(scan, table, written):
    table(["id", "text"], ["a", "My sugar was 3.1 mmol/L. Call if my sugar is under 70."], ["b", FINE])
    scan("in.csv --readings out.jsonl")
    assert written("id", "value", "unit", "measured")[0] == ("a", 3.1, "mmol/L", True)
    assert written("id", "value", "measured")[1:] == [("a", 70, False)]


def test_note_nlp_loads_into_the_omop_table(scan, table, folder):
    notes = {
        "Hypoglycemia overnight. " + "Slept well after that. " * 30: ("Y", "present"),
        "Denies hypoglycemia.": ("N", "present"),
        "Call if hypoglycemia occurs.": ("N", "present"),
        "Family history: hypoglycemia.": ("N", None),
        "History of hypoglycemia.": ("Y", "past"),
    }
    table(["note_id", "note_text"], *enumerate(notes))
    scan("in.csv --note-nlp out.csv")
    with (folder / "out.csv").open(newline="") as file:
        header, *rows = csv.reader(file)
    database = sqlite3.connect(":memory:")
    database.execute(NOTE_NLP)
    assert header == [column[1] for column in database.execute("PRAGMA table_info(note_nlp)")]
    database.executemany(
        f"INSERT INTO note_nlp VALUES ({','.join('?' * 14)})", [[cell or None for cell in row] for row in rows]
    )
    query = """SELECT "offset", term_exists, term_temporal FROM note_nlp WHERE lexical_variant LIKE 'hypo%'"""
    for (text, (exists, temporal)), row in zip(notes.items(), database.execute(query), strict=True):
        assert row == (str(text.lower().index("hypo")), exists, temporal or row[2])
    database.close()


def test_note_nlp_needs_whole_ids(scan, table):
    table(["id", "text"], ["a", LOW])
    assert "--id-column" in scan("in.csv --note-nlp out.csv", code=2).stderr


def test_types_and_diabetes_add_columns(scan, table, written):
    table(["text"], ["I have type 2 diabetes. Please refill my insulin."])
    scan("in.csv -o out.jsonl --types --diabetes")
    assert min(written("medical/prescriptions", "DIABETES")[0]) > 0.5


def test_a_saved_pipeline(scan, table, folder, written, rules_only):
    table(["text"], [LOW])
    rules_only.to_disk(folder / "saved")
    scan("in.csv -o out.jsonl --pipeline saved")
    assert written("level") == [(2,)]
    assert "--mode rules" in scan("in.csv --pipeline saved", mode="hybrid", code=2).stderr
