"""The rows that the shipped weights learn from."""

from pathlib import Path

import numpy as np
import pandas as pd

from hypospacy.io import read_table

FOLDS = 5

# The labelled texts are nearly all about diabetes, and an inbox or a chart is not. Health questions and sentences of
# case reports with none of these words stand in for the rest, as negatives.
_HEALTH_QUESTIONS = ("askdocs", "lasse_qa")
_RELATED = r"(?i)sugar|gluc|diabet|insulin|glyc|hypo\b|hypos|\bbg\b|\bbs\b|fbs|metformin"


def shipped_rows(corpus: Path, project: Path) -> pd.DataFrame:
    """The corpus's `train` rows, and what the project's `labels/` and `examples/` add to them.

    `part` says where a row is from, and `fold` keeps each source of messages whole.
    """
    parts = {name: read_table(corpus / f"{name}.jsonl").query("split == 'train'") for name in ("messages", "sentences")}
    unlabelled, ours = read_table(corpus / "unlabelled.jsonl.gz"), read_table(project / "labels" / "places.jsonl")
    parts["messages"] = parts["messages"].merge(ours[["id", "reports", "others"]], on="id", how="left")
    parts["labelled"] = unlabelled.merge(ours, on="id")
    originals = pd.concat([parts["messages"], unlabelled])[["id", "source", "text"]]
    parts["swapped"] = _swapped(read_table(project / "labels" / "swaps.jsonl").merge(originals, on="id"))
    parts["written"] = read_table(project / "examples" / "model-written.jsonl")
    parts["unrelated"] = _unrelated(corpus, unlabelled[~unlabelled["id"].isin(ours["id"])])

    sources = parts["messages"]["source"].value_counts().index
    for name, part in parts.items():
        part["part"] = name
        if name in ("messages", "labelled", "swapped"):
            part["fold"] = np.minimum(sources.get_indexer(part["source"]), FOLDS - 1)
        else:
            part["fold"] = np.random.default_rng(0).permutation(len(part)) % FOLDS
    return pd.concat(parts.values(), ignore_index=True).astype({"label": int})


def _unrelated(corpus: Path, unlabelled: pd.DataFrame) -> pd.DataFrame:
    questions = unlabelled[unlabelled["source"].isin(_HEALTH_QUESTIONS)]
    reports = read_table(corpus / "adverse_events.jsonl.gz")[["text"]].iloc[::2]
    reports = reports[~reports["text"].isin(read_table(corpus / "sentences.jsonl")["text"])]  # some are test rows
    rows = pd.concat([questions, reports])
    rows = rows[~rows["text"].str.contains(_RELATED)]
    return rows.assign(label=0, glucose=[[]] * len(rows))


def _swapped(swaps: pd.DataFrame) -> pd.DataFrame:
    """Excerpts in which a word for a high became one for a low: real grammar around many more possible reports."""
    texts, evidence = [], []
    for text, (first, last), (start, end), word in swaps[["text", "excerpt", "swap", "word"]].to_numpy():
        texts.append(text[first:start] + word + text[end:last])
        evidence.append([start - first, start - first + len(word)])
    return swaps[["id", "source", "label"]].assign(text=texts, evidence=evidence).drop_duplicates("text")
