"""`hypospacy train --component`: the models of the three classifier studies."""

from enum import StrEnum
from pathlib import Path

import typer

from hypospacy.errors import HypospacyError

_TEXTCAT_ONLY = ("adapt", "features", "classifier", "rebalancing", "recall", "cost_ratio", "folds")


class Component(StrEnum):
    TEXTCAT = "textcat"
    MESSAGE_TYPES = "message-types"
    DIABETES = "diabetes"
    CNN = "cnn"
    LSTM = "lstm"
    BILSTM = "bilstm"
    TCN = "tcn"


def train_component(context: typer.Context, component: Component, data: Path, output: Path) -> None:
    """`context` holds the other options of `train`."""
    from hypospacy.io import read_texts
    from hypospacy.studies import labels, pipelines

    for name in _TEXTCAT_ONLY:
        if (source := context.get_parameter_source(name)) and source.name != "DEFAULT":
            raise HypospacyError(f"--{name.replace('_', '-')} is for the textcat, not for {component}. Leave it out.")
    reading = {name: context.params[name] for name in ("text_column", "label_column", "group_column", "encoding")}
    settings = {name: context.params[name] for name in ("seed", "rules", "unit")}
    if component is Component.MESSAGE_TYPES:
        table = labels.read_typed(data, **reading)
        pipelines.train_message_types(table, output, group="group" if reading["group_column"] else None, **settings)
    elif component is Component.DIABETES:
        table = labels.read_graded(data, **reading)
        pipelines.train_diabetes(table, output, **settings)
    else:
        table = read_texts(data, labelled=True, **reading)
        pipelines.train_network(table, output, component.value, group=labels.note_column(table), **settings)
    typer.echo(f"Trained on {len(table):,} texts. To measure this recipe, use `hypospacy study`.\nSaved to {output}.")
