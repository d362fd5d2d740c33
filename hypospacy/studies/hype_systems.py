"""The inputs, networks and baselines of Jin et al. 2019."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from gensim.models import KeyedVectors
from imblearn.pipeline import Pipeline
from imblearn.under_sampling import RandomUnderSampler
from numpy.typing import NDArray
from sklearn.base import BaseEstimator
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.preprocessing import FunctionTransformer, normalize
from spacy.language import Language

from hypospacy.components.alignment import words_of
from hypospacy.components.network import sentences_of
from hypospacy.errors import HypospacyError
from hypospacy.evaluation import System
from hypospacy.learning.classifiers import make_classifier
from hypospacy.learning.masking import masked
from hypospacy.learning.networks.sentences import CONTEXT_MARKS, GLUCOSE_MARKS, MARKS, Sentence, require_torch
from hypospacy.learning.vectors import train_vectors
from hypospacy.pipeline import rulebook_of
from hypospacy.studies.tuning import Tuned
from hypospacy.text.words import Words

Vectors = dict[str, NDArray[np.float32]]

ENCODERS = ("cnn", "lstm", "bilstm", "tcn")
NETWORK_GRID = {"learning_rate": (5e-5, 1e-3), "dropout": (0.2, 0.5), "batch_size": (32, 64)}
ANNOTATIONS = {"glucose": GLUCOSE_MARKS, "context": CONTEXT_MARKS, "glucose + context": MARKS}
QUICK_RATE = 3e-3  # the paper's rate suits its 41,000 sentences; a small set has too few steps for it
_WIDTH = 100
_INNER_FOLDS = 3


@dataclass(frozen=True)
class Settings:
    """The defaults are the paper's."""

    encoders: Sequence[str] = ENCODERS
    """The experiments use the first."""
    folds: int = 10
    epochs: int = 50
    learning_rate: float = 5e-5
    frozen: bool = False
    grid: bool = False
    baselines: bool = True
    experiments: bool = True
    seed: int = 0


PAPER = Settings()
QUICK = Settings(folds=3, epochs=8, learning_rate=QUICK_RATE)


def read_sentences(nlp: Language, texts: Iterable[str]) -> list[Sentence]:
    """Each text as one sentence, with what the pipeline's rules find in it."""
    spelling = rulebook_of(nlp).spelling
    analysed = ((doc, words_of(doc, spelling)) for doc in nlp.pipe(texts))
    return [sentences_of(doc, text, [(0, len(text))])[0] for doc, text in analysed]


def learn_vectors(nlp: Language, texts: Iterable[str], seed: int) -> KeyedVectors:
    """word2vec over words as the networks see them."""
    spelling = rulebook_of(nlp).spelling
    return train_vectors((" ".join(masked(Words(text, spelling).words)) for text in texts), size=_WIDTH, seed=seed)


def vectors_for(words: Iterable[str], vectors: KeyedVectors) -> Vectors:
    """Only the vectors in use: a file can hold millions, and each would be a row of the network."""
    found = {word: vectors[word] for word in sorted(set(words)) if word in vectors}
    if len(found) < 2:
        raise HypospacyError("The word vectors hold none of the sentences' words. They must be in lower case.")
    return found


def make_network(settings: Settings, encoder: str, vectors: Vectors | None, **changes: Any) -> BaseEstimator:
    require_torch()
    from hypospacy.learning.networks.training import SentenceNetwork

    if encoder not in ENCODERS:
        raise HypospacyError(f"There is no encoder '{encoder}'. Choose from {', '.join(ENCODERS)}.")
    return SentenceNetwork(
        encoder,
        vectors=vectors,
        frozen=settings.frozen,
        learning_rate=settings.learning_rate,
        epochs=settings.epochs,
        grid=NETWORK_GRID if settings.grid else None,
        seed=settings.seed,
    ).set_params(**changes)


def _joined(sentence: Sentence) -> str:
    return " ".join(sentence.words)


def _mean_vectors(sentences: Sequence[Sentence], vectors: Vectors) -> NDArray[np.float32]:
    """Centred and at length 1, since vectors come at any scale and a linear SVM is very slow on large numbers."""
    centre = np.mean(list(vectors.values()), axis=0)
    known = ([vectors[word] for word in sentence.words if word in vectors] for sentence in sentences)
    return np.asarray(normalize([np.mean(rows or [centre], axis=0) - centre for rows in known]))


def make_features(vectors: Vectors) -> dict[str, BaseEstimator]:
    return {"mean vectors": FunctionTransformer(_mean_vectors, kw_args={"vectors": vectors})}


def make_baselines(seed: int) -> dict[str, System]:
    """SVMs on TF-IDF and on mean vectors, each with the paper's search."""
    grid: dict[str, Sequence[Any]] = {
        "classifier__kernel": ["linear", "rbf"],
        "classifier__C": [1, 10],
        "classifier__class_weight": [None, "balanced"],
        "sampler": ["passthrough", RandomUnderSampler(random_state=seed)],
    }
    svm = make_classifier("rbf-svm", seed=seed)
    on_words = Pipeline([("tfidf", TfidfVectorizer(preprocessor=_joined, stop_words="english")), *svm.steps])
    ngrams = {"tfidf__ngram_range": [(1, 1), (1, 2)]}
    return {
        "svm: tf-idf": System(Tuned(on_words, grid | ngrams, _INNER_FOLDS, seed=seed)),
        "svm: mean vectors": System(Tuned(svm, grid, _INNER_FOLDS, seed=seed), ["mean vectors"]),
    }
