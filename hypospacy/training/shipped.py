"""Rebuild the shipped weights. The command is in docs/model-card.md."""

from pathlib import Path

import typer

from hypospacy.clinical.scorecard import WEIGHTS_FILE, shipped_weights
from hypospacy.evaluation.metrics import summarize
from hypospacy.learning.model import MODEL_FILE
from hypospacy.pipeline import open_pipeline
from hypospacy.rulebook import load_rulebook
from hypospacy.training.corpus import training_rows
from hypospacy.training.examples import observe
from hypospacy.training.fitting import fit
from hypospacy.training.recipe import Recipe
from hypospacy.training.scorecard import fit_scorecard

RECIPE = Recipe(recall=0.83)  # F1 is flat around its peak, and a miss is worse than a false alarm


def rebuild(corpus: Path, written: Path, labels: Path) -> None:
    """Train the number scorecard, then the text model, and write both into the package."""
    rows = training_rows(corpus, written, labels)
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
