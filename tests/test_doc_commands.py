"""Each `hypospacy` command in a shell block of the docs runs as written. A slow one is only parsed."""

import re
import shlex
import shutil
from itertools import pairwise
from pathlib import Path

import pandas as pd
import pytest
from typer.main import get_command
from typer.testing import CliRunner

from hypospacy.cli import app

ROOT = Path(__file__).parents[1]


def commands_in(page):
    for block in re.findall(r"```(?:sh|bash|shell)\n(.*?)```", page.read_text("utf-8"), re.DOTALL):
        for line in block.replace("\\\n", " ").splitlines():
            if line.lstrip().startswith("hypospacy "):
                yield shlex.split(line, comments=True)[1:]


def is_slow(arguments):
    return arguments[0] == "study" or "--component" in arguments


def outputs_of(arguments):
    if arguments[:2] == ["rules", "init"]:
        return arguments[2:]
    return [name for option, name in pairwise(arguments) if option in ("-o", "--output")]


PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
COMMANDS = [arguments for page in PAGES for arguments in commands_in(page)]


@pytest.fixture(scope="module")
def stand_ins(tmp_path_factory, nlp):
    """A small file or folder for each input that the docs name."""
    folder = tmp_path_factory.mktemp("stand-ins")
    shutil.copytree(ROOT / "examples", folder / "examples")
    shutil.copytree(ROOT / "examples" / "site-rules", folder / "my-rules")
    shutil.copy(ROOT / "examples" / "inbox.csv", folder)
    for name in ("my-model", "other-model"):
        nlp.to_disk(folder / name)

    written = folder / "examples" / "model-written.jsonl"
    rows = pd.read_json(written, lines=True).groupby("label").head(20)[["id", "text", "label"]]
    rows.to_json(written, orient="records", lines=True)
    # Changed, since `compare` scores no text that the shipped model was trained on.
    unseen = rows.assign(text=rows["text"] + " Thanks.")
    unseen.assign(clinic=["north", "south"] * 20, patient=[*range(20)] * 2).to_csv(folder / "labelled.csv", index=False)
    rows.assign(first_label=rows["label"], second_label=[0, 1] * 20).to_excel(folder / "round1.xlsx", index=False)
    return folder


def test_the_commands_are_found():
    assert {arguments[0] for arguments in COMMANDS} == set(get_command(app).commands)


@pytest.mark.parametrize("arguments", [one for one in COMMANDS if not is_slow(one)], ids=" ".join)
def test_a_quick_command_runs(arguments, stand_ins, tmp_path, monkeypatch):
    outputs = outputs_of(arguments)
    shutil.copytree(stand_ins, tmp_path, ignore=shutil.ignore_patterns(*outputs), dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(app, arguments, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    assert [name for name in outputs if not Path(name).exists()] == []


@pytest.mark.parametrize("arguments", [one for one in COMMANDS if is_slow(one)], ids=" ".join)
def test_a_slow_command_parses(arguments):
    command, rest = get_command(app), list(arguments)
    while hasattr(command, "commands"):
        command = command.commands[rest.pop(0)]
    command.make_context(command.name, rest)  # raises on an unknown, missing or ill-typed option or argument
