"""`hypospacy study message-types`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from hypospacy.cli import options
from hypospacy.cli.output import check_folder, print_table
from hypospacy.cli.study.options import Data, Folder, Test


def message_types(
    data: Data,
    output: Folder,
    test: Test = None,
    umls: Annotated[Path | None, Option(help="A QuickUMLS index, to use in place of our concept lexicon.")] = None,
    folds: Annotated[int, Option(min=2, help="Folds.")] = 10,
    trees: Annotated[int, Option(min=30, help="Trees in each forest. The paper has 500.")] = 100,
    seed: options.Seed = 0,
    jobs: options.Jobs = 1,
    text_column: options.TextColumn = None,
    id_column: options.IdColumn = None,
    label_column: Annotated[str, Option(help="The column that lists each message's types.")] = "types",
    group_column: options.GroupColumn = None,
    encoding: options.Encoding = "utf-8",
) -> None:
    """Cronin et al. 2017: sort portal messages into 4 types and 7 subtypes, by words and concepts."""
    from hypospacy.studies.labels import read_typed
    from hypospacy.studies.message_types import Settings, run

    read = partial(
        read_typed,
        text_column=text_column,
        id_column=id_column,
        label_column=label_column,
        group_column=group_column,
        encoding=encoding,
    )
    rows = read(data)
    check_folder(output)
    settings = Settings(folds, trees, umls, seed)
    result = run(rows, settings, test=read(test) if test else None, group="group" if group_column else None, jobs=jobs)
    result.settings |= {"data": data, "test": test, "group": group_column}
    result.save(output)
    typer.echo("Jaccard index:")
    print_table(result.tables["results"], ["major_types", "subtypes"])
    typer.echo(f"\nSaved in {output}")
