"""Train a study's model on a table, and save the pipeline that holds it in a folder for `spacy.load`."""

from pathlib import Path
from typing import Any

import pandas as pd
from spacy.language import Language

from hypospacy.components.base import Folder
from hypospacy.evaluation.folds import groups_of
from hypospacy.learning.masking import may_be_saved
from hypospacy.learning.networks.sentences import MARKS
from hypospacy.learning.topics.training import DiabetesModel, MessageTypeModel
from hypospacy.learning.vocabulary import safe_words
from hypospacy.pipeline import open_pipeline, rulebook_of
from hypospacy.studies.hype_systems import QUICK_RATE, Settings, make_network, read_sentences
from hypospacy.studies.labels import type_labels


def train_message_types(
    data: pd.DataFrame, folder: Folder, *, group: str | None = None, seed: int = 0, **site: Any
) -> None:
    """From the columns `text` and `types`: the shipped pipeline, with your own `hypo_message_types`.

    Here and below, `site` is for `open_pipeline`: `rules` and `unit`.
    """
    nlp = open_pipeline(**site)
    model = MessageTypeModel(rulebook_of(nlp), seed)
    model.fit(data["text"].tolist(), type_labels(data["types"]), groups_of(data, group))
    _add(nlp, "hypo_message_types").weights = model.weights_
    _save(nlp, folder)


def train_diabetes(data: pd.DataFrame, folder: Folder, *, seed: int = 0, **site: Any) -> None:
    """From the columns `text` and `label`: the shipped pipeline, with your own `hypo_diabetes`."""
    nlp = open_pipeline(**site)
    model = DiabetesModel(rulebook_of(nlp), seed).fit(data["text"].tolist(), data["label"])
    _add(nlp, "hypo_diabetes").weights = model.weights_
    _save(nlp, folder)


def train_network(
    data: pd.DataFrame,
    folder: Folder,
    encoder: str = "cnn",
    *,
    group: str | None = None,
    seed: int = 0,
    **site: Any,
) -> None:
    """From sentences in the columns `text` and `label`: the rules, with `hypo_network` as their classifier."""
    network = make_network(Settings(learning_rate=QUICK_RATE, seed=seed), encoder, None, marks=MARKS)
    nlp = open_pipeline(model=False, **site)
    data = data.drop_duplicates("text")
    sentences, safe = read_sentences(nlp, data["text"]), safe_words(data["text"])
    words = {word for sentence in sentences for word in sentence.words if may_be_saved(word, safe)}
    network.set_params(keep=words)
    network.fit(sentences, data["label"], groups_of(data, group))
    _add(nlp, "hypo_network", "hypo_textcat").model = network.model_  # every command knows the classifier by that name
    _save(nlp, folder)


def _add(nlp: Language, factory: str, name: str | None = None) -> Any:
    component: Any = nlp.add_pipe(factory, name)
    component.use(rulebook_of(nlp))
    return component


def _save(nlp: Language, folder: Folder) -> None:
    Path(folder).mkdir(parents=True, exist_ok=True)
    nlp.to_disk(Path(folder))
