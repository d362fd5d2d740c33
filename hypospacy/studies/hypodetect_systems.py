"""The features and systems of Chen et al. 2019."""

from dataclasses import dataclass

import pandas as pd
from gensim.models import KeyedVectors
from sklearn.base import BaseEstimator
from sklearn.frozen import FrozenEstimator

from hypospacy.evaluation import System
from hypospacy.learning.classifiers import SAMPLERS, make_classifier
from hypospacy.learning.paper_features import DomainRelevance, TopicFeatures, make_tfidf
from hypospacy.progress import show_progress
from hypospacy.studies.tuning import Tuned

FEATURES = ("TF-IDF", "topics", "domain relevance")
TREATMENTS = ("none", "weights", "undersample", "oversample", "smote")
GRIDS: dict[str, dict[str, list[float]]] = {
    "svm": {"classifier__C": [0.1, 0.5, 2.5]},
    "forest": {"classifier__max_depth": [4, 12]},
    "logistic": {"classifier__C": [1, 5, 25]},
}
TREES = 50
_TOPIC_TEXTS = 10_000


@dataclass(frozen=True)
class Settings:
    """The defaults are the paper's."""

    folds: int = 10
    inner_folds: int = 10
    voters: int = 10
    topics: int = 100
    rebalancing: tuple[str, ...] = TREATMENTS
    ranked_features: int = 100
    most_unlabelled: int | None = None
    ours: bool = True
    """Whether to add rows for hypospacy's rules and its hybrid recipe."""
    seed: int = 0


PAPER = Settings()
QUICK = Settings(folds=3, inner_folds=2, voters=3, topics=20, ranked_features=20, most_unlabelled=3000)


def make_features(
    settings: Settings, unlabelled: pd.Series | None, vectors: KeyedVectors | None, progress: bool = True
) -> dict[str, BaseEstimator]:
    """Topics and vectors learn once from the unlabelled texts. Without those, they learn in each training fold."""
    topics, relevance = TopicFeatures(settings.topics, seed=settings.seed), DomainRelevance(vectors, settings.seed)
    if vectors is not None:
        relevance = FrozenEstimator(relevance.fit([]))  # or each fold would copy the vectors
    if unlabelled is not None:
        texts = unlabelled.sample(frac=1, random_state=settings.seed).iloc[: settings.most_unlabelled]
        lessons = [(topics, texts.iloc[:_TOPIC_TEXTS]), (relevance, texts)]
        steps = show_progress(lessons, "Learning from unlabelled text", len(lessons), progress)
        topics, relevance = (FrozenEstimator(learner.fit(lesson)) for learner, lesson in steps)
    return dict(zip(FEATURES, (make_tfidf(), topics, relevance), strict=True))


def make_system(classifier: str, rebalancing: str, settings: Settings) -> System:
    model = make_classifier(classifier, rebalancing, settings.seed)
    if classifier == "forest":
        model.set_params(classifier__n_estimators=TREES)
    voters = settings.voters if rebalancing in SAMPLERS else 1
    return System(Tuned(model, GRIDS[classifier], settings.inner_folds, voters, settings.seed), FEATURES)


def make_systems(settings: Settings) -> dict[str, System]:
    """Named like "logistic + weights"."""
    return {f"{name} + {how}": make_system(name, how, settings) for name in GRIDS for how in settings.rebalancing}
