import pytest

LOW = "My sugar was 48."
FINE = "Please refill my metformin."


@pytest.fixture
def threads(table):
    table(
        ["id", "thread_id", "sender", "time", "text"],
        ["a2", "a", "someone", "2026-03-10 09:00", LOW],
        ["b1", "b", "Nurse", "2026-03-08 09:00", LOW],
        ["a1", "a", "patient", "2026-03-09 09:00", FINE],
        ["b2", "b", "", "2026-03-09 09:00", FINE],
        ["b3", "b", "patient", "2026-03-10 09:00", ""],
        ["c1", "c", "Front Desk", "2026-03-09 09:00", LOW],
    )


def test_staff_are_skipped_and_any_patient_message_decides(threads, scan, written):
    scan("in.csv -o rows.jsonl --threads out.jsonl --staff front_desk")
    assert [status for (status,) in written("status", name="rows.jsonl")] == [
        "ok", "skipped", "ok", "ok", "not_assessed", "skipped",
    ]  # fmt: skip
    assert written("thread", "messages", "patient_messages", "message_id", "status", "flagged") == [
        ("a", 2, 2, "a2", "ok", True),
        ("b", 3, 2, "b3", "not_assessed", None),
        ("c", 1, 0, None, "skipped", None),
    ]


def test_the_first_patient_message_is_the_earliest(threads, scan, written):
    scan("in.csv --threads out.jsonl --thread-rule first")
    assert written("message_id", "flagged") == [("a1", False), ("b2", False), ("c1", True)]


def test_an_ambiguous_time_needs_its_format(table, scan, written):
    table(["thread", "time", "text"], ["a", "01/02/2026", LOW], ["a", "02/01/2026", FINE])
    assert "--time-format" in scan("in.csv --threads out.jsonl --thread-rule first", code=2).stderr
    scan("in.csv --threads out.jsonl --thread-rule first --time-format %d/%m/%Y")
    assert written("message_id") == [(2,)]


def test_a_note_by_a_doctor_is_scanned(table, scan, written):
    table(["author", "text"], ["doctor", LOW])
    scan("in.csv -o out.jsonl")
    assert written("flagged") == [(True,)]
