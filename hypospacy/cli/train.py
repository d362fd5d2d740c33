"""`hypospacy train`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from hypospacy.cli import options
from hypospacy.cli.train_component import Component, train_component
from hypospacy.errors import HypospacyError

_MODEL = "The model"


def train(
    context: typer.Context,
    data: Annotated[Path, Argument(help="A table of texts and labels. An `evidence` column is used if there is one.")],
    output: Annotated[Path, Option("--output", "-o", help="The folder to save the pipeline in.")],
    component: Annotated[
        Component, Option(help="What to train. The last four are sentence networks, and need the torch extra.")
    ] = Component.TEXTCAT,
    adapt: Annotated[
        bool, Option("--adapt", help="Start from the shipped model: best with few labels.", rich_help_panel=_MODEL)
    ] = False,
    features: Annotated[
        str, Option(help="Any of windows, words and rules.", rich_help_panel=_MODEL)
    ] = "windows,words,rules",
    classifier: Annotated[
        str, Option(help="logistic, svm, rbf-svm, forest or tree.", rich_help_panel=_MODEL)
    ] = "logistic",
    rebalancing: Annotated[
        str,
        Option(
            help="none, weights, undersample, oversample, smote, borderline-smote, svm-smote or adasyn.",
            rich_help_panel=_MODEL,
        ),
    ] = "weights",
    recall: Annotated[
        float | None, Option(help="Flag to reach this recall, not the best F1.", rich_help_panel=_MODEL)
    ] = None,
    cost_ratio: Annotated[
        float | None, Option(help="Flag as if a miss were as bad as this many false alarms.", rich_help_panel=_MODEL)
    ] = None,
    folds: Annotated[int, Option(help="Folds of the cross-validation that calibrates the model.")] = 5,
    seed: options.Seed = 0,
    rules: options.Rules = None,
    unit: options.Unit = None,
    text_column: options.TextColumn = None,
    label_column: options.LabelColumn = None,
    group_column: options.GroupColumn = None,
    encoding: options.Encoding = "utf-8",
) -> None:
    """Train a pipeline on your own labelled texts, for `spacy.load` or `--pipeline`."""
    from hypospacy import training
    from hypospacy.io import read_texts
    from hypospacy.training.evidence import evidence_ranges

    if output.exists() and not (output / "config.cfg").is_file() and (output.is_file() or any(output.iterdir())):
        raise HypospacyError(f"{output} holds something other than a pipeline. Choose a new or empty folder.")
    if component is not Component.TEXTCAT:
        return train_component(context, component, data, output)
    table = read_texts(
        data,
        text_column=text_column,
        label_column=label_column,
        group_column=group_column,
        labelled=True,
        encoding=encoding,
    )
    texts = list(table["text"])
    evidence = next((table[column] for column in table if str(column).lower() == "evidence"), None)
    recipe = training.Recipe(
        features=tuple(name.strip() for name in features.split(",")),
        classifier=classifier,
        rebalancing=rebalancing,
        recall=recall,
        cost_ratio=cost_ratio,
        adapt=adapt,
        folds=folds,
        seed=seed,
    )
    trained = training.train(
        texts,
        list(table["label"]),
        recipe,
        evidence=None if evidence is None else evidence_ranges(texts, list(evidence)),
        groups=table["group"] if group_column else None,
        rules=rules,
        unit=unit,
    )
    output.mkdir(parents=True, exist_ok=True)
    trained.nlp.to_disk(output)

    used, metrics = len(trained.predictions), trained.metrics
    copies = f", leaving out {len(table) - used:,} copies" if used < len(table) else ""
    typer.echo(f"Trained on {used:,} texts ({trained.predictions['label'].sum():,} positive){copies}.")
    if trained.kept_shipped:
        typer.echo("Adapting did no clearly better than the shipped model, so the pipeline keeps the shipped weights.")
    figures = ", ".join(f"{name} {metrics[name]:.3f}" for name in ("precision", "recall", "f1"))
    typer.echo(f"Cross-validated: {figures}.")
    typer.echo(f"Saved to {output}.")
