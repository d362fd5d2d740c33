"""Find hypoglycemia incidents in patient messages and clinical notes. Start with `spacy.load("hypospacy")`."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from spacy.language import Language

__version__ = "0.1.0"


def load(**overrides: Any) -> "Language":
    """Build the shipped pipeline. `spacy.load("hypospacy", ...)` calls this with its own arguments."""
    from hypospacy.pipeline import load_shipped  # late, so that `hypospacy --help` never waits for spaCy

    return load_shipped(**overrides)
