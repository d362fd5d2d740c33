"""The figures of the three classifier studies: `python benchmarks/networks.py PART CORPUS`.

`split` writes the tables that the `hypospacy study` commands in the docs read. The other parts time and score.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import spacy
import typer
from sklearn.feature_extraction.text import CountVectorizer

from hypospacy.evaluation import make_folds, measure
from hypospacy.io import read_table, write_table
from hypospacy.learning.topics.lexicon_svm import LexiconSVM
from hypospacy.learning.topics.model import MAJOR_TYPES
from hypospacy.learning.topics.multilabel import jaccard
from hypospacy.pipeline import open_pipeline
from hypospacy.studies.hype_systems import PAPER, make_network, read_sentences
from hypospacy.studies.labels import type_labels
from hypospacy.studies.pipelines import train_network

app = typer.Typer(no_args_is_help=True)


@contextmanager
def timed(name: str) -> Iterator[None]:
    cpu, wall = time.process_time(), time.perf_counter()
    yield
    print(f"{name}: {time.process_time() - cpu:.1f} s CPU, {time.perf_counter() - wall:.1f} s wall")


def show(name: str, metrics: dict[str, float]) -> None:
    print(f"{name}: " + ", ".join(f"{key} {metrics[key]:.3f}" for key in ("precision", "recall", "f1", "pr_auc")))


@app.command()
def split(corpus: Path) -> None:
    """Write sentences-train.jsonl, notes-mtsamples.jsonl and the like into the current folder."""
    for name, column in (("sentences.jsonl", "split"), ("message_types.jsonl", "split"), ("notes.jsonl.gz", "source")):
        for part, rows in read_table(corpus / name).groupby(column):
            write_table(rows, f"{name.partition('.')[0]}-{part}.jsonl")


@app.command()
def shipped(corpus: Path) -> None:
    """Score the two shipped components on the rows that they never saw."""
    nlp = spacy.blank("en")
    types, diabetes = nlp.add_pipe("hypo_message_types"), nlp.add_pipe("hypo_diabetes")
    messages = read_table(corpus / "message_types.jsonl").query("split == 'test'")
    found = [[types(nlp.make_doc(text)).cats[name] >= 0.5 for name in MAJOR_TYPES] for text in messages["text"]]
    values, real = (
        jaccard(type_labels(messages["types"])[list(MAJOR_TYPES)].to_numpy(), found),
        messages["source"] == "meqsum",
    )
    for name, part in (("all", values), ("real", values[real])):
        error = part.std() / len(part) ** 0.5
        print(f"Jaccard, {name} {len(part)} messages: {part.mean():.3f}, standard error {error:.3f}")
    notes = read_table(corpus / "notes.jsonl.gz").query("source == 'aci_bench'")
    scores = [diabetes(nlp.make_doc(text)).cats["DIABETES"] for text in notes["text"]]
    show("diabetes, aci_bench", measure(notes["label"], [score >= 0.5 for score in scores], scores))


@app.command()
def grid(corpus: Path) -> None:
    """Time the SVM's grid search, from the raw notes."""
    notes = read_table(corpus / "notes.jsonl.gz").query("source == 'mtsamples'")
    with timed("grid search"):
        svm = LexiconSVM().fit(CountVectorizer().fit_transform(notes["text"]), notes["label"])
    print(f"{len(svm.grid_)} settings; chose {svm.best_params_}")


@app.command()
def fold(corpus: Path) -> None:
    """Time and score the CNN, with the paper's settings and random starting vectors, on one fold of the larger set."""
    rows = read_table(corpus / "adverse_events.jsonl.gz").drop_duplicates("text").reset_index()
    tested = make_folds(rows["label"], groups=rows["note"]) == 0
    nlp, train, test = open_pipeline(model=False), rows[~tested], rows[tested]
    with timed(f"training on {len(train)} sentences"):
        network = make_network(PAPER, "cnn", None).fit(
            read_sentences(nlp, train["text"]), train["label"], train["note"]
        )
    scores = network.predict_proba(read_sentences(nlp, test["text"]))[:, 1]
    show(f"best epoch {network.best_params_['epoch']}", measure(test["label"], scores >= 0.5, scores))


@app.command()
def component(corpus: Path) -> None:
    """Train and save `hypo_network`, load it, and score the test sentences beside the shipped pipeline."""
    rows = read_table(corpus / "sentences.jsonl")
    train, test = rows.query("split == 'train'"), rows.query("split == 'test'")
    with TemporaryDirectory() as folder:
        with timed("training"):
            train_network(train, folder, group="note")
        for name, nlp in (("hypo_network", spacy.load(folder)), ("shipped pipeline", open_pipeline())):
            docs = list(nlp.pipe(test["text"]))
            flagged, scores = [doc._.hypo.flagged for doc in docs], [doc.cats["HYPOGLYCEMIA"] for doc in docs]
            show(name, measure(test["label"], flagged, scores))


if __name__ == "__main__":
    app()
