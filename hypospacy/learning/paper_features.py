"""The three kinds of features of Chen et al. 2019, as scikit-learn transformers of raw texts."""

import tomllib
from collections.abc import Iterable
from copy import copy
from typing import Any, Self

import numpy as np
from gensim.corpora import Dictionary
from gensim.models import KeyedVectors, LdaModel
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS, CountVectorizer, TfidfTransformer
from sklearn.feature_selection import SelectorMixin
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import normalize

from hypospacy.errors import HypospacyError
from hypospacy.learning.vectors import simple_words, train_vectors
from hypospacy.rulebook.files import SHIPPED

KEYWORD_TOPICS = SHIPPED / "studies" / "topics.toml"
_FLAGS = ("any topic word", "a number", "a low number", "a direct keyword")


def make_tfidf() -> Pipeline:
    """TF-IDF of the words that are not stop words and occur at least 3 times."""
    return make_pipeline(CountVectorizer(stop_words="english"), MinCount(3), TfidfTransformer())


class MinCount(SelectorMixin, BaseEstimator):  # type: ignore[misc]
    """Keeps the columns of frequent words. scikit-learn's `min_df` counts texts, and the paper counts occurrences."""

    def __init__(self, min_count: int = 3) -> None:
        self.min_count = min_count

    def fit(self, X: Any, y: object = None) -> Self:
        self.counts_ = np.asarray(X.sum(axis=0)).ravel()
        self.n_features_in_ = len(self.counts_)
        if not self._get_support_mask().any():
            raise HypospacyError(f"No word occurs {self.min_count} times, so there is too little text to learn from.")
        return self

    def _get_support_mask(self) -> NDArray[np.bool_]:
        return np.asarray(self.counts_ >= self.min_count)


class TopicFeatures(TransformerMixin, BaseEstimator):  # type: ignore[misc]
    """Each text's share of each LDA topic. To fit it on unlabelled text instead, wrap it in a `FrozenEstimator`."""

    def __init__(self, topics: int = 100, passes: int = 3, seed: int = 0) -> None:
        self.topics = topics
        self.passes = passes
        self.seed = seed

    def fit(self, X: Iterable[str], y: object = None) -> Self:
        texts = [[word for word in simple_words(text) if word not in ENGLISH_STOP_WORDS] for text in X]
        self.words_ = Dictionary(texts)
        self.words_.filter_extremes(no_below=3, no_above=1.0)
        if not self.words_:
            raise HypospacyError("No word occurs in 3 texts, so there is too little text to find topics in.")
        self.model_ = LdaModel(
            [self.words_.doc2bow(words) for words in texts],
            num_topics=self.topics,
            id2word=self.words_,
            alpha=50 / self.topics,
            eta=0.01,
            passes=self.passes,
            chunksize=500,
            eval_every=None,
            random_state=self.seed,
        )
        return self

    def transform(self, X: Iterable[str]) -> NDArray[np.float64]:
        model = copy(self.model_)
        model.random_state = np.random.RandomState(self.seed)  # inference starts from a random guess
        weights, _ = model.inference([self.words_.doc2bow(simple_words(text)) for text in X])
        return np.asarray(normalize(weights.astype(float), "l1"))

    def get_feature_names_out(self, input_features: object = None) -> NDArray[np.object_]:
        tops = (" ".join(word for word, _ in self.model_.show_topic(topic, 4)) for topic in range(self.topics))
        return np.array([f"topic {number}: {top}" for number, top in enumerate(tops)], dtype=object)


class DomainRelevance(TransformerMixin, BaseEstimator):  # type: ignore[misc]
    """28 features of how near a text comes to eight keyword topics. Without `vectors`, it trains them as it fits."""

    def __init__(self, vectors: KeyedVectors | None = None, seed: int = 0) -> None:
        self.vectors = vectors
        self.seed = seed

    def fit(self, X: Iterable[str], y: object = None) -> Self:
        knowledge = tomllib.loads(KEYWORD_TOPICS.read_text(encoding="utf-8"))
        self.topics_, self.direct_, self.low_number_ = (knowledge[key] for key in ("topics", "direct", "low_number"))
        vectors = train_vectors(X, seed=self.seed) if self.vectors is None else self.vectors
        centres = np.array([vectors.get_mean_vector(words, pre_normalize=False) for words in self.topics_.values()])
        self.word_rows_ = vectors.key_to_index
        self.similarities_ = normalize(vectors.vectors) @ normalize(centres).T
        return self

    def transform(self, X: Iterable[str]) -> NDArray[np.float64]:
        found, nearness = zip(*map(self._describe, X), strict=True)
        return np.hstack([found, nearness, normalize(nearness)], dtype=float)

    def _describe(self, text: str) -> tuple[list[bool], NDArray[np.float32]]:
        words, lower = set(simple_words(text)), text.lower()
        topics = [not words.isdisjoint(keywords) for keywords in self.topics_.values()]
        numbers = [float(word) for word in words if word.replace(".", "").isdecimal()]
        low = any(number < self.low_number_ for number in numbers)
        direct = any(keyword in lower for keyword in self.direct_)
        rows = [self.word_rows_[word] for word in words if word in self.word_rows_]
        nearness = self.similarities_[rows].max(axis=0) if rows else np.zeros(len(topics), dtype=np.float32)
        return [*topics, any(topics), bool(numbers), low, direct], nearness

    def get_feature_names_out(self, input_features: object = None) -> NDArray[np.object_]:
        has = [f"has {name}" for name in (*(f"a word of {topic}" for topic in self.topics_), *_FLAGS)]
        near = [f"{kind} to {topic}" for kind in ("nearness", "normalized nearness") for topic in self.topics_]
        return np.array(has + near, dtype=object)
