"""`hypospacy study diabetes-notes`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from hypospacy.cli import options
from hypospacy.cli.output import check_folder, print_table
from hypospacy.cli.study.options import Data, Folder


def diabetes_notes(
    data: Data,
    output: Folder,
    validate: Annotated[Path | None, Option(help="Notes from another site, to score after training on DATA.")] = None,
    folds: Annotated[int, Option(min=2, help="Outer folds.")] = 5,
    seed: options.Seed = 0,
    jobs: options.Jobs = 1,
    text_column: options.TextColumn = None,
    id_column: options.IdColumn = None,
    label_column: Annotated[
        str | None, Option(help="A column of 0 and 1.", show_default="`grade`, from 1 to 3, or else `label`")
    ] = None,
    group_column: options.GroupColumn = None,
    encoding: options.Encoding = "utf-8",
) -> None:
    """Wright et al. 2013: find the notes that pertain to diabetes, with an SVM against a search for the word."""
    from hypospacy.studies.diabetes_notes import Settings, run
    from hypospacy.studies.labels import read_graded

    read = partial(
        read_graded,
        text_column=text_column,
        id_column=id_column,
        label_column=label_column,
        group_column=group_column,
        encoding=encoding,
    )
    rows, validation = read(data), read(validate) if validate else None
    check_folder(output)
    result = run(
        rows, Settings(folds, seed=seed), validation=validation, group="group" if group_column else None, jobs=jobs
    )
    result.settings |= {"data": data, "validate": validate, "group": group_column}
    result.save(output)
    print_table(result.tables["results"], ["precision", "recall", "f1", "best_f1", "roc_auc"])
    typer.echo(f"\nSaved in {output}")
