"""Figures of a table of predictions or results. They need no display, and leave pyplot's state alone."""

from collections.abc import Collection, Sequence

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from sklearn.calibration import calibration_curve
from sklearn.metrics import precision_recall_curve, roc_curve

from hypospacy.evaluation.metrics import measure

_TITLES = {"f1": "F1", "roc_auc": "ROC-AUC", "pr_auc": "PR-AUC"}


def title_of(column: str) -> str:
    return _TITLES.get(column, column[:1].upper() + column[1:].replace("_", " "))


def roc_plot(predictions: pd.DataFrame, by: str = "system") -> Figure:
    """A curve for each system, with a dot at its decision. A system without scores has only the dot."""
    figure, axes = _unit_square("False positive rate", "Recall")
    axes.plot([0, 1], [0, 1], ":", color="grey")
    for name, rows in predictions.groupby(by, sort=False, observed=True):
        result = measure(rows["label"], rows["predicted"], rows["score"])
        (dot,) = axes.plot(1 - result["specificity"], result["recall"], "o", label=_legend(name, result["roc_auc"]))
        if pd.notna(result["roc_auc"]):
            axes.plot(*roc_curve(rows["label"], rows["score"])[:2], color=dot.get_color())
    return _with_legend(figure)


def pr_plot(predictions: pd.DataFrame, by: str = "system") -> Figure:
    """Precision against recall, drawn as in `roc_plot`."""
    figure, axes = _unit_square("Recall", "Precision")
    for name, rows in predictions.groupby(by, sort=False, observed=True):
        result = measure(rows["label"], rows["predicted"], rows["score"])
        (dot,) = axes.plot(result["recall"], result["precision"], "o", label=_legend(name, result["pr_auc"]))
        if pd.notna(result["pr_auc"]):
            precision, recall, _ = precision_recall_curve(rows["label"], rows["score"])
            axes.step(recall, precision, where="post", color=dot.get_color())
    return _with_legend(figure)


def calibration_plot(predictions: pd.DataFrame, systems: Collection[str]) -> Figure:
    """The share of positives in each tenth of the range of scores, for the systems whose scores are probabilities."""
    figure, axes = _unit_square("Mean score", "Share positive")
    axes.plot([0, 1], [0, 1], ":", color="grey")
    for number, (name, rows) in enumerate(predictions.groupby("system", sort=False, observed=True)):
        if name in systems:
            share, score = calibration_curve(rows["label"], rows["score"], n_bins=10, pos_label=1)
            axes.plot(score, share, "o-", color=f"C{number}", label=_plain(name))  # its colour in the other plots
    return _with_legend(figure)


def line_plot(table: pd.DataFrame, columns: Sequence[str], y_label: str = "") -> Figure:
    """A line for each column, against the index: a sweep or a learning curve."""
    figure, axes = _canvas(title_of(table.index.name), y_label)
    for column in columns:
        axes.plot(table.index, table[column], "o-", label=title_of(column))
    if not pd.api.types.is_numeric_dtype(table.index):
        axes.set_xticks(range(len(table)), table.index, rotation=45, ha="right", rotation_mode="anchor")
    return _with_legend(figure)


def bar_plot(table: pd.DataFrame, columns: Sequence[str], x_label: str = "") -> Figure:
    """A bar for each row and column, with whiskers where the table has `<column>_low` and `<column>_high`."""
    figure, axes = _canvas(x_label, "", (7, 1.5 + 0.25 * len(table) * len(columns)))
    height = 0.8 / len(columns)
    for number, column in enumerate(columns):
        places = [row - 0.4 + (number + 0.5) * height for row in range(len(table))]
        axes.barh(places, table[column], height, label=title_of(column))
        if f"{column}_low" in table:
            axes.hlines(places, table[f"{column}_low"], table[f"{column}_high"], color="black")
    names = (", ".join(map(str, name)) if isinstance(name, tuple) else name for name in table.index)
    axes.set_yticks(range(len(table)), [_plain(name) for name in names])
    axes.invert_yaxis()
    return _with_legend(figure)


def _canvas(x_label: str, y_label: str, size: tuple[float, float] = (5.2, 5.2)) -> tuple[Figure, Axes]:
    figure = Figure(figsize=size, layout="constrained")
    axes = figure.add_subplot(xlabel=x_label, ylabel=y_label, axisbelow=True)
    axes.grid(color="0.92")
    axes.spines[["top", "right"]].set_visible(False)
    return figure, axes


def _unit_square(x_label: str, y_label: str) -> tuple[Figure, Axes]:
    figure, axes = _canvas(x_label, y_label)
    axes.set(xlim=(-0.02, 1.02), ylim=(-0.02, 1.02))
    return figure, axes


def _with_legend(figure: Figure) -> Figure:
    labels = figure.axes[0].get_legend_handles_labels()[1]
    columns = 2 if max(map(len, labels), default=0) < 28 else 1
    figure.legend(loc="outside lower center", ncols=columns, frameon=False)
    return figure


def _legend(name: object, area: float) -> str:
    return _plain(name) + (f" ({area:.3f})" if pd.notna(area) else "")


def _plain(name: object) -> str:
    return str(name).replace("$", r"\$")  # matplotlib would read it as mathematics
