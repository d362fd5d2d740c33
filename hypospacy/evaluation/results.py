"""What a study gives back, and the folder that it saves."""

import json
from dataclasses import dataclass, field
from importlib.metadata import version
from pathlib import Path
from typing import Any

import pandas as pd
from matplotlib.figure import Figure

from hypospacy.evaluation.folds import Folds
from hypospacy.io import write_table

_LIBRARIES = ("hypospacy", "scikit-learn", "imbalanced-learn", "gensim", "numpy", "spacy")


@dataclass
class StudyResult:
    settings: dict[str, Any]
    """Everything needed to run it again, with the seed."""
    ids: pd.Series
    """The id of each row of the data."""
    folds: Folds
    predictions: pd.DataFrame
    tables: dict[str, pd.DataFrame]
    """By file name, without the extension. The first is the main one."""
    figures: dict[str, Figure] = field(default_factory=dict)

    def save(self, folder: str | Path) -> None:
        """Write settings.json, folds.csv, predictions.csv, a CSV for each table and a PNG for each figure."""
        folder = Path(folder)
        folder.mkdir(parents=True, exist_ok=True)
        settings = self.settings | {"versions": {name: version(name) for name in _LIBRARIES}}
        (folder / "settings.json").write_text(json.dumps(settings, indent=2, default=str) + "\n", encoding="utf-8")
        ids = self.ids.to_numpy()
        write_table(pd.DataFrame({"row": range(len(ids)), "id": ids, "fold": self.folds}), folder / "folds.csv")
        write_table(self.predictions.assign(id=ids[self.predictions["row"]]), folder / "predictions.csv")
        for name, table in self.tables.items():
            write_table(table.reset_index(drop=not any(table.index.names)), folder / f"{name}.csv")
        for name, figure in self.figures.items():
            figure.savefig(folder / f"{name}.png", dpi=150)
