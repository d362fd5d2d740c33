import csv
import json

import pytest
from typer.testing import CliRunner

from hypospacy import Scanner
from hypospacy.cli import app


@pytest.fixture(scope="session")
def scanner():
    return Scanner("rules")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def table(folder):
    """Saves a header and rows as in.csv."""

    def save(*lines):
        with (folder / "in.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(lines)

    return save


@pytest.fixture
def scan(folder):
    def run(arguments, mode="rules", code=0):
        result = CliRunner().invoke(app, ["scan", "--mode", mode, *arguments.split()], catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result

    return run


@pytest.fixture
def written(folder):
    """The named fields of each row of a JSON Lines file."""

    def read(*fields, name="out.jsonl"):
        rows = map(json.loads, (folder / name).read_text().splitlines())
        return [tuple(row[field] for field in fields) if fields else row for row in rows]

    return read
