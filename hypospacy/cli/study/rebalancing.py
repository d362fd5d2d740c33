"""`hypospacy study rebalancing`."""

from typing import Annotated

import typer
from typer import Option

from hypospacy.cli import options
from hypospacy.cli.output import check_folder, print_table
from hypospacy.cli.study.options import Data, Folder


def rebalancing(
    data: Data,
    output: Folder,
    classifier: Annotated[
        list[str] | None, Option(help="A candidate for stage one.", show_default="logistic, svm, rbf-svm and tree")
    ] = None,
    accuracy_floor: Annotated[float, Option(min=0, max=1, help="The least accuracy that a winner may have.")] = 0.8,
    folds: Annotated[
        int | None, Option(min=2, help="Folds.", show_default="leave-one-out up to 300 rows, then 10")
    ] = None,
    leave_one_out: Annotated[bool, Option("--leave-one-out", help="Leave one out at any size.")] = False,
    replications: Annotated[int, Option(min=1, help="Runs of each random resampling. The paper has 500.")] = 3,
    seed: options.Seed = 0,
    jobs: options.Jobs = 1,
    text_column: options.TextColumn = None,
    id_column: options.IdColumn = None,
    label_column: options.LabelColumn = None,
    group_column: options.GroupColumn = None,
    encoding: options.Encoding = "utf-8",
) -> None:
    """Zhao et al. 2018: pick a classifier, then the rebalancing with the best recall. For texts or numbers."""
    from hypospacy.evaluation import METRICS
    from hypospacy.studies.data import read_texts_or_numbers
    from hypospacy.studies.rebalancing import CANDIDATES, run

    rows = read_texts_or_numbers(data, text_column, id_column, label_column, group_column, encoding)
    check_folder(output)
    result = run(
        rows,
        classifiers=classifier or CANDIDATES,
        accuracy_floor=accuracy_floor,
        folds=folds,
        leave_one_out=leave_one_out,
        replications=replications,
        group="group" if group_column else None,
        seed=seed,
        jobs=jobs,
    )
    result.settings |= {"data": data, "group": group_column}
    result.save(output)
    print_table(result.tables["classifiers"])
    typer.echo(f"\nThe best setting of each strategy, with {result.settings['chosen']['classifier']}:")
    print_table(result.tables["best"], METRICS[:5])
    if not result.tables["best"]["meets_floor"].all():
        typer.echo(f"\nWhere no setting reaches an accuracy of {accuracy_floor:g}, the most accurate is shown.")
    typer.echo(f"\nSaved in {output}")
