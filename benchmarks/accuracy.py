"""The figures of docs/model-card.md, beside the baselines: `python benchmarks/accuracy.py [FOLDER]`."""

import random
from collections import Counter
from pathlib import Path
from typing import Annotated

import corpus
import numpy as np
import pandas as pd
import spacy
import typer
from spacy.language import Language

from hypospacy.evaluation.metrics import measure
from hypospacy.evaluation.significance import bootstrap, intervals, percentile_interval
from hypospacy.pipeline import open_pipeline
from hypospacy.training.scorecard import listed_values


def show(title: str, result: object) -> None:
    print(f"\n## {title}\n{result}", flush=True)


def flags(nlp: Language, texts: pd.Series) -> np.ndarray:
    return np.array([doc._.hypo.flagged for doc in nlp.pipe(texts)])


def detection(nlp: Language, folder: Path, name: str) -> None:
    rows, peers = corpus.table(folder, name), corpus.peers(folder)
    train, test = rows.query("split == 'train'"), rows.query("split == 'test'")
    texts, labels = list(test["text"]), test["label"].to_numpy()
    docs = list(nlp.pipe(texts))
    systems = {
        "keyword rule": peers.keyword_rule()(texts),
        "medspaCy": peers.medspacy_rules(tuned=False)(texts),
        "TF-IDF + LR": peers.tfidf_logistic(list(train["text"]), list(train["label"]))(texts),
        "rules": [doc._.hypo.by_rules for doc in docs],
        "hybrid": [doc._.hypo.flagged for doc in docs],
        "hybrid, high recall": flags(open_pipeline(operating_point="high-recall"), test["text"]),
    }
    predictions = pd.concat(
        pd.DataFrame({"system": system, "row": range(len(test)), "label": labels, "score": np.array(scores, float)})
        for system, scores in systems.items()
    )
    predictions["predicted"] = predictions["score"] >= 0.5
    found = intervals(predictions)[["precision", "recall", "f1", "f1_low", "f1_high"]]
    show(f"{name}: {len(test)} test rows, {labels.sum()} positive", found.round(3).to_string())

    flagged, chances = np.array(systems["hybrid"]), np.array([doc.cats["HYPOGLYCEMIA"] for doc in docs])
    print("flagged, by kind:", test.assign(flagged=flagged).groupby("kind")["flagged"].mean().round(3).to_dict())
    print("F1 on sure rows:", round(measure(labels[~test["unsure"]], flagged[~test["unsure"]])["f1"], 3))
    gaps = np.bincount(np.minimum((chances * 10).astype(int), 9), chances - labels)
    print("calibration error, 10 bins:", round(np.abs(gaps).sum() / len(labels), 3))
    print("glucose values F1 (95% interval):", glucose_f1(docs, test["glucose"]))


def glucose_f1(docs: list, listed: pd.Series) -> str:
    counts = []
    for doc, written in zip(docs, listed, strict=True):
        readings = (span._.glucose for span in doc.spans["glucose"])
        found = Counter(reading.value for reading in readings if reading.measured and reading.value is not None)
        gold = listed_values(written)
        counts.append((2 * (found & gold).total(), found.total() + gold.total()))
    matched, total = np.array(counts).T
    low, high = percentile_interval(bootstrap(lambda weights: weights @ matched / (weights @ total), range(len(docs))))
    return f"{matched.sum() / total.sum():.3f} ({low:.3f} to {high:.3f})"


def inbox(nlp: Language, folder: Path) -> None:
    """False alarms on ordinary portal messages, and the precision that follows at an inbox's prevalence."""
    types = corpus.table(folder, "message_types.jsonl")["text"]
    portal = corpus.table(folder, "unlabelled.jsonl.gz").query("source == 'synthetic_portalgen'")["text"]
    test = corpus.table(folder, "messages.jsonl").query("split == 'test'")
    for point, pipeline in (("default", nlp), ("high-recall", open_pipeline(operating_point="high-recall"))):
        alarms = [flags(pipeline, texts).sum() for texts in (types, portal)]
        show(
            f"{point}: flagged", f"{alarms[0]} of {len(types)} message types, {alarms[1]} of {len(portal)} portal rows"
        )
        metrics = measure(test["label"], flags(pipeline, test["text"]))
        for kind, rate in (("inbox", sum(alarms) / (len(types) + len(portal))), ("forum", 1 - metrics["specificity"])):
            hits = {share: metrics["recall"] * share for share in (0.001, 0.01, 0.04)}
            precision = {share: round(hit / (hit + rate * (1 - share)), 3) for share, hit in hits.items()}
            print(f"precision with the {kind} false alarm rate of {rate:.4f}: {precision}")


def context(folder: Path) -> None:
    rows, nlp = corpus.table(folder, "context.jsonl"), spacy.blank("en")
    component = nlp.add_pipe("hypo_context", config={"spans_key": "targets"})
    docs = [nlp.make_doc(text.lower()) for text in rows["text"]]
    for doc, start, end in zip(docs, rows["start"], rows["end"], strict=True):
        doc.spans["targets"] = [doc.char_span(start, end, "FINDING", alignment_mode="expand")]
    targets = [component(doc).spans["targets"][0] for doc in docs]
    names = ("negated", "historical", "hypothetical")
    show(
        "context F1",
        {name: round(measure(rows[name], [t._.get(f"is_{name}") for t in targets])["f1"], 3) for name in names},
    )


def long_notes(nlp: Language, folder: Path) -> None:
    """Each test sentence alone, and planted in 3,000 words of notes that hold no word on diabetes."""
    test = corpus.table(folder, "sentences.jsonl").query("split == 'test'")
    paragraphs = "\n\n".join(corpus.table(folder, "notes.jsonl.gz").query("not read")["text"]).split("\n\n")
    generator, bare, planted = random.Random(0), [], []
    for sentence in test["text"]:
        start, note = generator.randrange(len(paragraphs) - 500), []
        while sum(len(paragraph.split()) for paragraph in note) < 3000:
            note.append(paragraphs[start + len(note)])
        middle = generator.randrange(len(note))
        bare.append("\n\n".join(note))
        planted.append("\n\n".join([*note[:middle], sentence, *note[middle:]]))
    for name, texts in (("alone", test["text"]), ("planted", planted)):
        metrics = measure(test["label"], flags(nlp, texts))
        show(f"sentences {name}", {key: round(metrics[key], 3) for key in ("recall", "specificity")})
    print(f"notes with nothing planted: {flags(nlp, bare).sum()} of {len(bare)} flagged")


def main(folder: Annotated[Path, typer.Argument()] = corpus.DEFAULT) -> None:
    nlp = open_pipeline()
    for name in ("messages.jsonl", "sentences.jsonl"):
        detection(nlp, folder, name)
    inbox(nlp, folder)
    context(folder)
    long_notes(nlp, folder)


if __name__ == "__main__":
    typer.run(main)
