"""`hypospacy study hypodetect`."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from hypospacy.cli import options
from hypospacy.cli.output import check_folder, print_table
from hypospacy.cli.study.options import Data, Folder, Test, Vectors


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
    read = partial(read_texts, text_column=text_column, encoding=encoding)
    labelled = partial(read, id_column=id_column, label_column=label_column, group_column=group_column, labelled=True)
    rows = labelled(data)
    check_folder(output)
    result = run(
        rows,
        settings,
        test=labelled(test) if test else None,
        unlabelled=read(unlabelled)["text"] if unlabelled else None,
        vectors=read_vectors(vectors) if vectors else None,
        group="group" if group_column else None,
        jobs=jobs,
    )
    result.settings |= {"data": data, "test": test, "unlabelled": unlabelled, "vectors": vectors, "group": group_column}
    result.save(output)
    print_table(result.tables["results"], METRICS)
    if shared := result.settings["left_out_of_training"]:
        typer.echo(f"\nLeft out of training for sharing a text or group with a test row: {shared}.")
    typer.echo(f"\nSaved in {output}")
