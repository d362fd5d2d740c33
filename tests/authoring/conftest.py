from textwrap import dedent

import pytest
from typer.testing import CliRunner

from hypospacy.cli import app


@pytest.fixture
def folder_with(tmp_path):
    def write(text, folder="rules", name="site.yaml"):
        (tmp_path / folder).mkdir(exist_ok=True)
        (tmp_path / folder / name).write_text(dedent(text).lstrip("\n"), encoding="utf-8")
        return tmp_path / folder

    return write


@pytest.fixture(scope="session")
def rules():
    """Runs `hypospacy rules ...`."""
    return lambda *arguments: CliRunner().invoke(app, ["rules", *map(str, arguments)], catch_exceptions=False)
