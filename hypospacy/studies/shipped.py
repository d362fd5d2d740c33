"""Rebuild the shipped topic weights.

python -m hypospacy.studies.shipped CORPUS examples/message-types.jsonl labels/message-types.jsonl
"""

from pathlib import Path

import pandas as pd
import typer

from hypospacy.io import read_table
from hypospacy.learning.topics.training import DiabetesModel, MessageTypeModel
from hypospacy.studies.labels import fold_grades, type_labels


def training_messages(corpus: Path, written: Path, labels: Path) -> pd.DataFrame:
    """The corpus's `train` rows, the `written` ones, and its unlabelled rows to which `labels` gives types by id."""
    labelled = read_table(labels).merge(read_table(corpus / "unlabelled.jsonl.gz"), on="id", validate="one_to_one")
    train = read_table(corpus / "message_types.jsonl").query("split == 'train'")
    return pd.concat([train, read_table(written), labelled])


def rebuild(corpus: Path, written: Path, labels: Path) -> None:
    """Train `hypo_message_types` and `hypo_diabetes`. They never see the `test` messages or `aci_bench`."""
    messages = training_messages(corpus, written, labels)
    notes = read_table(corpus / "notes.jsonl.gz").query("source == 'mtsamples'")
    for model in (
        MessageTypeModel().fit(messages["text"].tolist(), type_labels(messages["types"])),
        DiabetesModel().fit(notes["text"].tolist(), fold_grades(notes["grade"])),
    ):
        model.topic.weights_file.write_text(model.weights_.to_tsv(), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    typer.run(rebuild)
