"""Rebuild the shipped weights: `python -m hypospacy.training.shipped CORPUS`, in the project's folder."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import typer
from gensim.models import KeyedVectors, Word2Vec
from spacy.language import Language

from hypospacy.clinical.scorecard import WEIGHTS_FILE, Trait
from hypospacy.evaluation.metrics import summarize
from hypospacy.io import read_table
from hypospacy.learning.masking import masked
from hypospacy.learning.model import MODEL_FILE
from hypospacy.learning.vocabulary import MIN_TEXTS
from hypospacy.pipeline import open_pipeline
from hypospacy.rulebook import load_rulebook
from hypospacy.text.words import Words
from hypospacy.training.corpus import FOLDS, shipped_rows
from hypospacy.training.examples import Examples, observe
from hypospacy.training.fitting import fit
from hypospacy.training.lstm import SIZE, NetworkTrainer
from hypospacy.training.recipe import Recipe
from hypospacy.training.scorecard import fit_scorecard

RECIPE = Recipe(recall=0.83)  # F1 is flat around its peak, and a miss is worse than a false alarm

# How much a text of each part counts, where that is not 1. Made-up texts are many, and clinical ones few.
_FOR_READINGS = {"written": 0.4, "sentences": 3.0}
_FOR_PLACES = {"written": 0.25, "swapped": 0.5}
# Few real clinical texts are labelled, and on those the model would overrule the rules' true flags too readily.
_TRUST = {"clinical term": 1.0, "clinical glucose": 1.0}


def rebuild(corpus: Path) -> None:
    """Train the number scorecard, then the text model, and write both into the package. It needs PyTorch."""
    rows = shipped_rows(corpus, Path())
    vectors = word_vectors({*rows["text"], *read_table(corpus / "unlabelled.jsonl.gz")["text"]})
    lines = ["\t".join([str(weight), *trait]) + "\n" for trait, weight in scorecard(rows, vectors).items()]
    WEIGHTS_FILE.write_text("".join(lines), encoding="utf-8", newline="\n")
    rebuild_model(rows, vectors)


def word_vectors(texts: Iterable[str]) -> KeyedVectors:
    spelling = load_rulebook().spelling
    sentences = [masked(Words(text, spelling).words, "#") for text in sorted(texts)]
    # More workers than one would make the result differ from run to run.
    return Word2Vec(sentences, vector_size=SIZE, sg=1, window=3, min_count=MIN_TEXTS, workers=1, seed=0).wv


def scorecard(rows: pd.DataFrame, vectors: KeyedVectors) -> dict[Trait, float]:
    rows = rows[rows["glucose"].notna()]
    counts = list(rows["part"].map(_FOR_READINGS).fillna(1.0))
    return fit_scorecard(list(rows["text"]), list(rows["glucose"]), counts, vectors, load_rulebook())


def rules_with(weights: dict[Trait, float]) -> Language:
    nlp = open_pipeline(model=False)
    glucose: Any = nlp.get_pipe("hypo_glucose")
    glucose.weights = weights
    glucose.use(glucose.rulebook)
    return nlp


def rebuild_model(rows: pd.DataFrame, vectors: KeyedVectors) -> None:
    texts, folds = list(rows["text"]), list(rows["fold"])
    evidence = [where if isinstance(where, list) else None for where in rows["evidence"]]
    # Each text is read with a scorecard that has not seen it, or the model would trust readings too much.
    blind = [rules_with(scorecard(rows[rows["fold"] != fold], vectors)) for fold in range(FOLDS)]
    examples = observe(blind[0], texts, list(rows["label"]), evidence, read=lambda row: blind[folds[row]](texts[row]))
    rows = rows.iloc[examples.rows]
    counts = rows["part"].map(_FOR_PLACES).fillna(1.0).to_numpy()
    network = NetworkTrainer(examples, np.array(list(place_labels(rows, examples))), counts, vectors)
    typical = (rows["part"] == "messages").to_numpy()
    model, chances = fit(examples, rows["fold"].to_numpy(), RECIPE, network.fit, typical, _TRUST)
    MODEL_FILE.write_bytes(model.to_bytes())
    held_out = rows.assign(score=chances, predicted=examples.always | (chances >= model.thresholds["default"]))
    typer.echo(f"Cross-validated, at thresholds {model.thresholds}:\n{summarize(held_out, 'part').round(3)}")


def place_labels(rows: pd.DataFrame, examples: Examples) -> Iterator[float]:
    """Whether each place reports a low. In a positive text, that is unknown where no range says."""

    def holds(ranges: object, offset: int) -> bool:
        return isinstance(ranges, list) and any(start <= offset < end for start, end in ranges)

    for row, marks, offsets in zip(rows.itertuples(), examples.marked, examples.offsets, strict=True):
        for marked, offset in zip(marks, offsets, strict=True):
            if marked or holds(row.reports, offset):
                yield 1.0
            else:
                yield np.nan if row.label and not holds(row.others, offset) else 0.0


if __name__ == "__main__":
    typer.run(rebuild)
