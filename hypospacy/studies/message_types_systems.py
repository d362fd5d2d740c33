"""The features and classifiers of Cronin et al. 2017. Each reads a message as its text and its concepts."""

import tomllib
from collections.abc import Sequence
from functools import partial
from itertools import combinations

import numpy as np
from numpy.typing import NDArray
from sklearn.base import BaseEstimator
from sklearn.ensemble import RandomForestClassifier
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import BernoulliNB

from hypospacy.errors import HypospacyError
from hypospacy.evaluation import System
from hypospacy.learning.topics.lexicon import Concept, Lexicon, shipped_lexicon
from hypospacy.learning.topics.model import MESSAGE_TYPES, MESSAGES
from hypospacy.learning.topics.multilabel import TypeClassifier
from hypospacy.rulebook import load_rulebook
from hypospacy.rulebook.matcher import compile_phrases
from hypospacy.rulebook.phrases import PhraseParser
from hypospacy.text.words import Words

Message = tuple[str, list[Concept]]

FEATURES = ("words", "concepts", "semantic types")


def keyword_types(texts: Sequence[str]) -> NDArray[np.int_]:
    """The paper's basic classifier: a column of 0 and 1 for each type."""
    spelling, keywords = load_rulebook().spelling, tomllib.loads(shipped_lexicon("message-keywords"))
    phrases = compile_phrases([keywords[name] for name in MESSAGE_TYPES], PhraseParser({}, spelling))
    found = np.zeros((len(texts), len(MESSAGE_TYPES)), dtype=int)
    for row, text in enumerate(texts):
        found[row, [column for _, _, columns in phrases.find(Words(text, spelling)) for column in columns]] = 1
    return found


def lexicon_concepts(texts: Sequence[str]) -> list[list[Concept]]:
    spelling = load_rulebook().spelling
    lexicon = Lexicon(shipped_lexicon(MESSAGES.name), spelling)
    return [lexicon.find(Words(text, spelling).words) for text in texts]


def _names(field: str, message: Message) -> list[str]:
    return [getattr(concept, field) for concept in message[1]]


def _lower_text(message: Message) -> str:
    return message[0].lower()


def make_features(messages: Sequence[Message]) -> dict[str, BaseEstimator]:
    if not any(concepts for _, concepts in messages):
        raise HypospacyError("No message holds a known concept. Check the text column, and the UMLS index if any.")
    blocks = [CountVectorizer(preprocessor=_lower_text, stop_words="english")]
    for field in Concept._fields:
        names = partial(_names, field)
        # The list of concepts is fixed beforehand, so that a fold with none of them still has columns.
        known = sorted({name for message in messages for name in names(message)})
        blocks.append(CountVectorizer(analyzer=names, vocabulary=known, binary=True, lowercase=False))
    return dict(zip(FEATURES, blocks, strict=True))


def make_systems(trees: int, seed: int) -> dict[str, System]:
    """Three classifiers on each of the seven combinations of features."""
    classifiers = {
        "bayes": BernoulliNB(alpha=0.1),
        "logistic": LogisticRegression(solver="liblinear", random_state=seed),
        "forest": RandomForestClassifier(trees, oob_score=True, random_state=seed),
    }
    return {
        f"{name}: {' + '.join(blocks)}": System(TypeClassifier(classifier, seed), blocks)
        for name, classifier in classifiers.items()
        for size in range(1, len(FEATURES) + 1)
        for blocks in combinations(FEATURES, size)
    }
