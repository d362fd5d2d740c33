"""`hypospacy study`: the two papers on imbalance."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from hypospacy.cli import options, study_classifiers
from hypospacy.cli.output import check_folder, print_table
from hypospacy.cli.study_options import Data, Folder, Test, Vectors

if TYPE_CHECKING:
    from pandas import DataFrame

app = typer.Typer(no_args_is_help=True, help="Rerun a published study on your own data.")
app.add_typer(study_classifiers.app)


@app.command()
def hypodetect(
    data: Data,
    output: Folder,
    test: Test = None,
    unlabelled: Annotated[Path | None, Option(help="More texts, to learn topics and word vectors from.")] = None,
    vectors: Vectors = None,
    quick: Annotated[bool, Option("--quick", help="Fewer folds, voters and topics, for a first look.")] = False,
    folds: Annotated[int | None, Option(min=2, help="Outer folds.", show_default="10")] = None,
    inner_folds: Annotated[int | None, Option(min=2, help="Folds for tuning.", show_default="10")] = None,
    topics: Annotated[int | None, Option(min=2, help="LDA topics.", show_default="100")] = None,
    also: Annotated[list[str] | None, Option(help="Also try borderline-smote, svm-smote or adasyn.")] = None,
    ours: Annotated[bool, Option(help="Add rows for hypospacy's rules and hybrid recipe.")] = True,
    seed: options.Seed = 0,
    jobs: options.Jobs = 1,
    text_column: options.TextColumn = None,
    id_column: options.IdColumn = None,
    label_column: options.LabelColumn = None,
    group_column: options.GroupColumn = None,
    encoding: options.Encoding = "utf-8",
) -> None:
    """Chen et al. 2019: three classifiers, five ways to treat imbalance, and a keyword baseline."""
    from hypospacy.evaluation import METRICS
    from hypospacy.io import read_texts
    from hypospacy.learning.vectors import read_vectors
    from hypospacy.studies.hypodetect import PAPER, QUICK, run

    def read(path: Path) -> "DataFrame":
        return read_texts(
            path,
            text_column=text_column,
            id_column=id_column,
            label_column=label_column,
            group_column=group_column,
            labelled=True,
            encoding=encoding,
        )

    base = QUICK if quick else PAPER
    settings = replace(
        base,
        folds=folds or base.folds,
        inner_folds=inner_folds or base.inner_folds,
        topics=topics or base.topics,
        rebalancing=(*base.rebalancing, *(also or ())),
        ours=ours,
        seed=seed,
    )
    rows = read(data)
    check_folder(output)
    result = run(
        rows,
        settings,
        test=read(test) if test else None,
        unlabelled=read_texts(unlabelled, text_column=text_column, encoding=encoding)["text"] if unlabelled else None,
        vectors=read_vectors(vectors) if vectors else None,
        group=group_column and "group",
        jobs=jobs,
    )
    result.settings |= {"data": data, "test": test, "unlabelled": unlabelled, "vectors": vectors, "group": group_column}
    result.save(output)
    print_table(result.tables["results"], METRICS)
    if shared := result.settings["left_out_of_training"]:
        typer.echo(f"\nLeft out of training for sharing a text or group with a test row: {shared}.")
    typer.echo(f"\nSaved in {output}")


@app.command()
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
        group=group_column and "group",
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
