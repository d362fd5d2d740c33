"""The rows that the shipped weights learn from."""

from pathlib import Path

import numpy as np
import pandas as pd

from hypospacy.io import read_table

FOLDS = 5

# The labelled messages are nearly all about diabetes, and an inbox is not. General health questions with none of
# these words stand in for the rest of it, as negatives.
_HEALTH_QUESTIONS = ("askdocs", "lasse_qa")
_RELATED = r"(?i)sugar|gluc|diabet|insulin|glyc|hypo\b|hypos|\bbg\b|\bbs\b|fbs|metformin"


def training_rows(corpus: Path, written: Path, labels: Path) -> pd.DataFrame:
    """The corpus's `train` rows, its unlabelled rows that we labelled, unrelated questions and the model-written set.

    `part` says which, and `fold` keeps each source of messages whole. In a positive that we labelled, `reports` holds
    the ranges of characters that show a low, and `others` those that only look so.
    """
    parts = {name: read_table(corpus / f"{name}.jsonl").query("split == 'train'") for name in ("messages", "sentences")}
    ours, unlabelled = read_table(labels), read_table(corpus / "unlabelled.jsonl.gz")
    parts["messages"] = parts["messages"].merge(ours[["id", "reports", "others"]], on="id", how="left")
    parts["labelled"] = unlabelled.merge(ours, on="id")
    parts["written"] = read_table(written)
    unrelated = unlabelled[unlabelled["source"].isin(_HEALTH_QUESTIONS) & ~unlabelled["text"].str.contains(_RELATED)]
    unrelated = unrelated[~unrelated["id"].isin(ours["id"])].iloc[::2]  # more would cost accuracy on diabetes messages
    parts["unrelated"] = unrelated.assign(label=0, glucose=[[]] * len(unrelated))

    sources = parts["messages"]["source"].value_counts().index
    for name, part in parts.items():
        part["part"] = name
        if name in ("messages", "labelled"):
            part["fold"] = np.minimum(sources.get_indexer(part["source"]), FOLDS - 1)
        else:
            part["fold"] = np.random.default_rng(0).permutation(len(part)) % FOLDS
    return pd.concat(parts.values(), ignore_index=True).astype({"label": int})
