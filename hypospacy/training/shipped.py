"""Rebuild the shipped weights: `python -m hypospacy.training.shipped CORPUS examples/model-written.jsonl`."""

from pathlib import Path

import numpy as np
import pandas as pd
import typer

from hypospacy.clinical.scorecard import WEIGHTS_FILE, shipped_weights
from hypospacy.evaluation.metrics import summarize
from hypospacy.io import read_table
from hypospacy.learning.model import MODEL_FILE
from hypospacy.pipeline import open_pipeline
from hypospacy.rulebook import load_rulebook
from hypospacy.training.examples import observe
from hypospacy.training.fitting import fit
from hypospacy.training.recipe import Recipe
from hypospacy.training.scorecard import fit_scorecard

RECIPE = Recipe(recall=0.83)  # F1 is flat around its peak, and a miss is worse than a false alarm

# The labelled messages are nearly all about diabetes, and an inbox is not. General health questions with none of
# these words stand in for the rest of it, as negatives.
_HEALTH_QUESTIONS = ("askdocs", "lasse_qa")
_RELATED = r"(?i)sugar|gluc|diabet|insulin|glyc|hypo\b|hypos|\bbg\b|\bbs\b|fbs|metformin"


def training_rows(corpus: Path, written: Path) -> pd.DataFrame:
    """The corpus's `train` rows, the model-written set and unrelated questions. Each source of messages is one fold."""
    parts = {name: read_table(corpus / f"{name}.jsonl").query("split == 'train'") for name in ("messages", "sentences")}
    parts["written"] = read_table(written)
    unlabelled = read_table(corpus / "unlabelled.jsonl.gz")
    unrelated = unlabelled[unlabelled["source"].isin(_HEALTH_QUESTIONS) & ~unlabelled["text"].str.contains(_RELATED)]
    unrelated = unrelated.iloc[::2]  # with all of them, the model trades away accuracy on diabetes messages
    parts["unrelated"] = unrelated.assign(label=0, glucose=[[]] * len(unrelated))
    for name, part in parts.items():
        part["part"] = name
        part["fold"] = np.random.default_rng(RECIPE.seed).permutation(len(part)) % RECIPE.folds
    sizes = parts["messages"]["source"].value_counts()
    parts["messages"]["fold"] = np.minimum(sizes.index.get_indexer(parts["messages"]["source"]), RECIPE.folds - 1)
    return pd.concat(parts.values(), ignore_index=True)


def rebuild(corpus: Path, written: Path) -> None:
    """Train the number scorecard, then the text model, and write both into the package."""
    rows = training_rows(corpus, written)
    weights = fit_scorecard(list(rows["text"]), list(rows["glucose"]), load_rulebook())
    lines = ["\t".join([str(weight), *trait]) + "\n" for trait, weight in weights.items()]
    WEIGHTS_FILE.write_text("".join(lines), encoding="utf-8", newline="\n")
    shipped_weights.cache_clear()

    evidence = [where if isinstance(where, list) else None for where in rows["evidence"]]
    examples = observe(open_pipeline(model=False), list(rows["text"]), list(rows["label"]), evidence)
    rows = rows.iloc[examples.rows]
    model, chances = fit(examples, rows["fold"].to_numpy(), RECIPE, typical=(rows["part"] == "messages").to_numpy())
    MODEL_FILE.write_bytes(model.to_bytes())
    held_out = rows.assign(score=chances, predicted=examples.always | (chances >= model.thresholds["default"]))
    typer.echo(f"Cross-validated, at thresholds {model.thresholds}:\n{summarize(held_out, 'part').round(3)}")


if __name__ == "__main__":
    typer.run(rebuild)
