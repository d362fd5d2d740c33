"""`hypospacy study hype`."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from hypospacy.cli import options
from hypospacy.cli.output import check_folder, print_table
from hypospacy.cli.study.options import Data, Folder, Test, Vectors

_FEW_SENTENCES = 5000


def hype(
    data: Data,
    output: Folder,
    test: Test = None,
    unlabelled: Annotated[Path | None, Option(help="Texts to learn word vectors from.", show_default="DATA")] = None,
    vectors: Vectors = None,
    frozen: Annotated[bool, Option("--frozen", help="Do not tune the word vectors.")] = False,
    encoder: Annotated[
        list[str] | None, Option(help="The experiments use the first.", show_default="cnn, lstm, bilstm and tcn")
    ] = None,
    quick: Annotated[bool, Option("--quick", help="3 folds, 8 epochs and a rate of 0.003, for a first look.")] = False,
    folds: Annotated[int | None, Option(min=2, help="Folds, by note.", show_default="10")] = None,
    epochs: Annotated[int | None, Option(min=1, help="The most passes over the data.", show_default="50")] = None,
    learning_rate: Annotated[float | None, Option(min=1e-9, help="Adam's rate.", show_default="0.00005")] = None,
    grid: Annotated[bool, Option("--grid", help="Search rate, dropout and batch size: 8 times the work.")] = False,
    baselines: Annotated[bool, Option(help="Run the two SVMs.")] = True,
    experiments: Annotated[bool, Option(help="Try annotations, frozen vectors, down-sampling and less data.")] = True,
    seed: options.Seed = 0,
    jobs: options.Jobs = 1,
    text_column: options.TextColumn = None,
    id_column: options.IdColumn = None,
    label_column: options.LabelColumn = None,
    group_column: Annotated[
        str | None, Option(help="The column that names each sentence's note.", show_default="note_id or note")
    ] = None,
    encoding: options.Encoding = "utf-8",
) -> None:
    """Jin et al. 2019: CNN, LSTM and TCN classifiers of the sentences in notes. Needs the torch extra."""
    from hypospacy.evaluation import METRICS
    from hypospacy.io import read_texts
    from hypospacy.learning.vectors import read_vectors
    from hypospacy.studies.hype import PAPER, QUICK, run
    from hypospacy.studies.labels import note_column

    if vectors and unlabelled:
        raise typer.BadParameter("Give --vectors, or --unlabelled to learn them from, not both.")
    base = QUICK if quick else PAPER
    settings = replace(
        base,
        encoders=encoder or base.encoders,
        folds=folds or base.folds,
        epochs=epochs or base.epochs,
        learning_rate=learning_rate or base.learning_rate,
        frozen=frozen,
        grid=grid,
        baselines=baselines,
        experiments=experiments,
        seed=seed,
    )
    read = partial(read_texts, text_column=text_column, encoding=encoding)
    labelled = partial(read, id_column=id_column, label_column=label_column, group_column=group_column, labelled=True)
    rows = labelled(data)
    check_folder(output)
    if (group := note_column(rows)) is None:
        typer.echo("No column names the notes, so folds are by sentence. Choose one with --group-column.", err=True)
    if len(rows) < _FEW_SENTENCES and settings.learning_rate == PAPER.learning_rate:
        advice = f"The paper's rate is slow for so few sentences. Try --learning-rate {QUICK.learning_rate}."
        typer.echo(advice, err=True)
    result = run(
        rows,
        settings,
        test=labelled(test) if test else None,
        unlabelled=read(unlabelled)["text"] if unlabelled else None,
        vectors=read_vectors(vectors) if vectors else None,
        group=group,
        jobs=jobs,
    )
    result.settings |= {"data": data, "test": test, "unlabelled": unlabelled, "vectors": vectors}
    result.settings["group"] = group_column or group
    result.save(output)
    print_table(result.tables["results"], METRICS)
    typer.echo(f"\nSaved in {output}")
