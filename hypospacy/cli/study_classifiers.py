"""`hypospacy study`: the three papers that classify sentences, message types and notes."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from hypospacy.cli import options
from hypospacy.cli.output import check_folder, print_table
from hypospacy.cli.study_options import Data, Folder, Test, Vectors

app = typer.Typer()

_FEW_SENTENCES = 5000


@app.command()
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
        typer.echo(
            f"The paper's rate is slow for so few sentences. Try --learning-rate {QUICK.learning_rate}.", err=True
        )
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


@app.command()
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
    result = run(rows, settings, test=read(test) if test else None, group=group_column and "group", jobs=jobs)
    result.settings |= {"data": data, "test": test, "group": group_column}
    result.save(output)
    typer.echo("Jaccard index:")
    print_table(result.tables["results"], ["major_types", "subtypes"])
    typer.echo(f"\nSaved in {output}")


@app.command()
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
    result = run(rows, Settings(folds, seed=seed), validation=validation, group=group_column and "group", jobs=jobs)
    result.settings |= {"data": data, "validate": validate, "group": group_column}
    result.save(output)
    print_table(result.tables["results"], ["precision", "recall", "f1", "best_f1", "roc_auc"])
    typer.echo(f"\nSaved in {output}")
