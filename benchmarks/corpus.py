"""The labelled corpus and the baselines, from a folder that holds `data/` and `peers.py`."""

import runpy
import warnings
from pathlib import Path
from types import SimpleNamespace

import pandas as pd

DEFAULT = Path(__file__).parents[2] / "shared"


def table(folder: Path, name: str) -> pd.DataFrame:
    return pd.read_json(folder / "data" / name, lines=True, dtype=False)


def peers(folder: Path) -> SimpleNamespace:
    warnings.filterwarnings("ignore", message=r"\[W036\]")  # medspaCy's own matcher warns at every text
    return SimpleNamespace(**runpy.run_path(str(folder / "peers.py")))
