"""Concepts from the user's own UMLS index, through medspaCy's QuickUMLS."""

import warnings
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import spacy
from spacy.lang.en.stop_words import STOP_WORDS

from hypospacy.errors import HypospacyError
from hypospacy.learning.topics.lexicon import Concept


def umls_concepts(texts: Iterable[str], index: Path) -> list[list[Concept]]:
    """Each text's concepts, as a CUI with each of its semantic types."""
    if not (index / "database_backend.flag").is_file():
        raise HypospacyError(f"There is no QuickUMLS index at {index}. Build one with: python -m quickumls.install")
    # Left alone, QuickUMLS would download NLTK's stop words, and a study must work without a network.
    stop_words = SimpleNamespace(words=lambda *_: STOP_WORDS)
    with warnings.catch_warnings(action="ignore"), patch.object(import_module("nltk.corpus"), "stopwords", stop_words):
        matcher = import_module("quickumls").QuickUMLS(str(index), accepted_semtypes=None, spacy_component=True)
    matcher.nlp = spacy.blank("en")  # on its own it would ask for a downloaded model
    return [
        sorted({Concept(best["cui"], kind) for best, *_ in matcher.match(text) for kind in best["semtypes"]})
        for text in texts
    ]
