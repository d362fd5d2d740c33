"""Check where a command's results will go, and print them."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from hypospacy.errors import HypospacyError

if TYPE_CHECKING:
    from pandas import DataFrame


def check_folder(folder: Path) -> None:
    """Learn now, and not after the run, that its results have nowhere to go."""
    if folder.exists() and not folder.is_dir():
        raise HypospacyError(f"{folder} is a file. Name a folder for the results.")
    folder.mkdir(parents=True, exist_ok=True)


def print_table(table: "DataFrame", columns: Sequence[str] | None = None) -> None:
    typer.echo(table.to_string(columns=columns, float_format="{:.3f}".format, na_rep="-", index_names=False))


def protect_input(data: Path, *outputs: Path | None) -> None:
    for output in outputs:
        if output and output.resolve() == data.resolve():
            raise HypospacyError(f"{output} is an input, and would be written over. Choose another name with -o.")
