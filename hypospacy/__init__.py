"""Find hypoglycemia incidents in patient messages and clinical notes. Start with `spacy.load("hypospacy")`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from spacy.language import Language

    from hypospacy.annotations import register_extensions
    from hypospacy.scanning.frames import scan_frame
    from hypospacy.scanning.scanner import Scanner
    from hypospacy.scanning.spark import scan_spark

__version__ = "0.3.0"
__all__ = ["Scanner", "load", "register_extensions", "scan_frame", "scan_spark"]

# Imported on first use, so that `hypospacy --help` never waits for spaCy.
_HOMES = {
    "Scanner": "hypospacy.scanning.scanner",
    "register_extensions": "hypospacy.annotations",
    "scan_frame": "hypospacy.scanning.frames",
    "scan_spark": "hypospacy.scanning.spark",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)


def load(**overrides: Any) -> "Language":
    """Build the shipped pipeline. `spacy.load("hypospacy", ...)` calls this with its own arguments."""
    from hypospacy.pipeline import load_shipped

    return load_shipped(**overrides)
