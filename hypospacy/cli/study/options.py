"""Options that the studies' commands share."""

from pathlib import Path
from typing import Annotated

import typer

Data = Annotated[Path, typer.Argument(help="A table of labelled rows.", show_default=False)]
Folder = Annotated[Path, typer.Option("--output", "-o", help="The folder for tables, figures and predictions.")]
Test = Annotated[Path | None, typer.Option(help="Train on DATA and score this table, with no outer folds.")]
Vectors = Annotated[Path | None, typer.Option(help="Your own word vectors, in word2vec's format.")]
