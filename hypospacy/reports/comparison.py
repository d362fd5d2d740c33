"""The page of `hypospacy compare`."""

from base64 import b64encode
from io import BytesIO
from typing import Any

import pandas as pd
from matplotlib.figure import Figure

from hypospacy.evaluation import METRICS, plots
from hypospacy.evaluation.comparison import NO_LABEL, NOT_ASSESSED, SEEN, Comparison
from hypospacy.evaluation.metrics import confident_errors
from hypospacy.reports.pages import highlight, render

_ERRORS_OF_EACH_KIND = 10


def notes_on(comparison: Comparison) -> list[str]:
    """What was scored, and what was left out."""
    counts, scored = comparison.status.value_counts(), comparison.scored.drop_duplicates("row")
    notes = [f"Rows: {len(comparison.rows):,}."]
    if len(scored):
        notes = [f"Rows scored: {len(scored):,} of {len(comparison.rows):,}, with {scored['label'].sum():,} positive."]
    if NOT_ASSESSED in counts:
        notes.append(f"Left out as not assessed (empty, not English or too long): {counts[NOT_ASSESSED]:,}.")
    if NO_LABEL in counts and len(scored):
        notes.append(f"Not scored for want of a label: {counts[NO_LABEL]:,}.")
    for name, count in comparison.seen.items():
        notes.append(f"Rows in the training data of {'the model' if name == 'hybrid' else name}: {count:,}.")
    if SEEN in counts:
        notes.append("Training rows are scored for no system. Use new texts, or score them anyway with --keep-seen.")
    elif comparison.seen and len(scored):
        notes.append("Training rows are not left out, so the figures flatter the models that saw them.")
    return notes


def comparison_page(comparison: Comparison, title: str, *, by: str | None = None, most_texts: int = 500) -> str:
    """One self-contained HTML page. It quotes patients' texts."""
    scored, disagreements = comparison.scored, comparison.disagreements()
    values: dict[str, Any] = {"results": None}
    if len(scored):
        # The model alone shares the hybrid's scores, and the keywords' 0 to 3 is no probability.
        probabilities = scored[~scored["system"].isin(["keywords", "model"])].dropna(subset="score")
        errors = confident_errors(probabilities, _ERRORS_OF_EACH_KIND)
        values = {
            "results": comparison.results,
            "tests": comparison.tests(),
            "parts": None if by is None else comparison.results_by(by),
            "figures": _figures(scored, probabilities),
            "errors": {kind: _cards(comparison, rows["row"]) for kind, rows in errors.groupby(["system", "error"])},
        }
    return render(
        "comparison.html",
        title=title,
        by=by,
        notes=notes_on(comparison),
        metrics={metric: plots.title_of(metric) for metric in METRICS},
        grouped="group" in scored,
        flags=comparison.decisions.sum(),
        agreement=comparison.agreement(),
        disagreement_count=len(disagreements),
        disagreements=_cards(comparison, disagreements.index[:most_texts]),
        **values,
    )


def _figures(scored: pd.DataFrame, probabilities: pd.DataFrame) -> dict[str, str]:
    if scored["label"].nunique() < 2:
        return {}
    figures = {"ROC curves": plots.roc_plot(scored), "Precision and recall": plots.pr_plot(scored)}
    if len(probabilities):
        figures["Calibration"] = plots.calibration_plot(scored, set(probabilities["system"]))
    return {name: _as_data_url(figure) for name, figure in figures.items()}


def _as_data_url(figure: Figure) -> str:
    picture = BytesIO()
    figure.set_size_inches(4, 4.4)
    figure.savefig(picture, format="png", dpi=170)
    return "data:image/png;base64," + b64encode(picture.getvalue()).decode()


def _cards(comparison: Comparison, rows: pd.Series | pd.Index) -> list[dict[str, Any]]:
    table, cards = comparison.by_row(), []
    for row in rows:
        verdicts = {name: judged.loc[row] for name, judged in comparison.verdicts.items()}
        ranges = [span for one in verdicts.values() for span in (*one["evidence"], *one["keyword_evidence"])]
        label = table.loc[row].get("label")
        cards.append(
            {
                "id": table.loc[row].get("id", row + 1),
                "label": None if pd.isna(label) else label,
                "seen": comparison.status[row] == SEEN,
                "decisions": comparison.decisions.loc[row].to_dict(),
                "scores": {name: one["score"] for name, one in verdicts.items() if pd.notna(one["score"])},
                "reasons": list(dict.fromkeys(reason for one in verdicts.values() for reason in one["reasons"])),
                "text": highlight(comparison.rows["text"][row], ranges),
            }
        )
    return cards
