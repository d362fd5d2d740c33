import pytest

from hypospacy.scanning import journal
from hypospacy.scanning.job import Summary

OUTPUTS = "in.csv -o out.jsonl --readings readings.jsonl"


@pytest.fixture
def interrupted(table, scan, folder, monkeypatch):
    """Thirty rows, of which a stopped scan has recorded ten and a half."""
    table(["text"], *([f"My sugar was {value}."] for value in range(50, 80)))
    (folder / "out.jsonl").write_text("old")
    monkeypatch.setattr(journal, "_LINE_RESULTS", 5)

    def stop(self, message, result):
        if message.number == 12:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(Summary, "add", stop)
        scan(OUTPUTS, code=130)
    with (folder / ".out.jsonl.resume").open("a") as file:
        file.write('[{"status": "o')


def test_resuming_gives_the_same_files(interrupted, scan, folder, written):
    assert (folder / "out.jsonl").read_text() == "old"
    (folder / ".out.jsonl.12345678.draft").write_text("left by a kill")
    assert "Resumed after row 10." in scan(f"{OUTPUTS} --resume").stderr
    assert {file.name for file in folder.iterdir()} == {"in.csv", "out.jsonl", "readings.jsonl"}
    resumed = written(), written(name="readings.jsonl")
    scan(OUTPUTS)
    assert resumed == (written(), written(name="readings.jsonl"))


def test_only_with_the_same_input_and_stamp(interrupted, scan, folder):
    assert "mode" in scan(f"{OUTPUTS} --resume", mode="keyword", code=2).stderr
    assert "unit" in scan(f"{OUTPUTS} --resume --unit mmol/L", code=2).stderr
    (folder / "in.csv").write_text((folder / "in.csv").read_text().replace("79", "49"))
    assert "changed: input" in scan(f"{OUTPUTS} --resume", code=2).stderr
    assert (folder / ".out.jsonl.resume").exists()
