"""Learn the weights of the two topic models. Both are scikit-learn estimators over texts."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import sparse
from scipy.special import logit
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from hypospacy.errors import HypospacyError
from hypospacy.learning.masking import may_be_saved
from hypospacy.learning.topics.lexicon import Lexicon, shipped_lexicon
from hypospacy.learning.topics.model import BIAS, MESSAGES, NOTES, THRESHOLD, Features, Topic, Weights, stems
from hypospacy.learning.topics.multilabel import TypeClassifier
from hypospacy.learning.vocabulary import MIN_TEXTS, safe_words
from hypospacy.rulebook import Rulebook, load_rulebook
from hypospacy.text.words import Words

_REGRESSION = {"C": 10, "solver": "liblinear", "intercept_scaling": 5}
_CERTAIN = 20.0  # the log-odds of a type that is in every training row


class _TellingRegression(LogisticRegression):  # type: ignore[misc]
    """Penalises a feature less the more it tells on its own, by its naive Bayes log-ratio."""

    def fit(self, X: Any, y: ArrayLike) -> Self:
        positive, negative = (1 + np.asarray((X[np.equal(y, side)] > 0).sum(axis=0)).ravel() for side in (1, 0))
        scale = (1 + np.abs(np.log(positive / positive.sum() * negative.sum() / negative))) / 2
        super().fit(X @ sparse.diags(scale), y)
        self.coef_ *= scale
        return self


class _TopicModel(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    topic: Topic
    weights_: Weights

    def __init__(self, rulebook: Rulebook | None = None, seed: int = 0) -> None:
        self.rulebook = rulebook
        self.seed = seed

    def _features(self, texts: Sequence[str]) -> list[Features]:
        spelling = (self.rulebook or load_rulebook()).spelling
        lexicon = Lexicon(shipped_lexicon(self.topic.name), spelling)
        return [self.topic.features(Words(text, spelling), lexicon) for text in texts]

    def _matrix(self, texts: Sequence[str]) -> tuple[Any, list[str]]:
        """The values and names of the features that are in enough different texts and quote no name."""
        rows, safe = self._features(texts), safe_words(texts)
        safe.update(stems(safe))
        by_distinct_text = dict(zip(texts, rows, strict=True))
        counts = Counter(name for features in by_distinct_text.values() for name in features)
        names = [
            name
            for name, count in counts.items()
            if count >= MIN_TEXTS and all(may_be_saved(word, safe) for word in name.split(" ")[1:])
        ]
        if not names:
            raise HypospacyError(
                f"No word is in {MIN_TEXTS} different texts, so there is nothing to learn. Label more."
            )
        vectorizer = DictVectorizer().fit([dict.fromkeys(names, 1)])
        matrix = vectorizer.transform(rows)
        matrix.indices, matrix.indptr = matrix.indices.astype("int32"), matrix.indptr.astype("int32")  # for liblinear
        return matrix, vectorizer.feature_names_

    def _keep(self, names: list[str], weights: NDArray[np.float64], bias: ArrayLike) -> None:
        """Round the weights as they will be saved, so that what is measured is what ships."""
        table = {name: row.tolist() for name, row in zip(names, weights.round(2), strict=True) if row.any()}
        self.weights_ = Weights(self.topic.labels, {BIAS: np.round(np.asarray(bias), 2).tolist(), **table})

    def _scores(self, texts: Sequence[str]) -> NDArray[np.float64]:
        return np.array([self.weights_.scores(features) for features in self._features(texts)])


class MessageTypeModel(_TopicModel):
    """Logistic regression for each type. The chosen threshold is folded into the bias, so 0.5 decides."""

    topic = MESSAGES

    def fit(self, X: Sequence[str], y: ArrayLike, groups: ArrayLike | None = None) -> Self:
        matrix, names = self._matrix(X)
        regression = _TellingRegression(**_REGRESSION, random_state=self.seed)
        classifier = TypeClassifier(regression, self.seed).fit(matrix, y, groups)
        weights = np.zeros((len(names), len(self.topic.labels)))
        bias = np.where(np.asarray(y)[0], _CERTAIN, -_CERTAIN)
        for column, model in enumerate(classifier.model_.estimators_):
            if hasattr(model, "coef_"):  # else the type is in every row, or in none
                weights[:, column], bias[column] = model.coef_[0], model.intercept_[0]
        self._keep(names, weights, bias - logit(classifier.threshold_))
        return self

    def predict_proba(self, X: Sequence[str]) -> NDArray[np.float64]:
        return self._scores(X)

    def predict(self, X: Sequence[str]) -> NDArray[np.bool_]:
        return self._scores(X) >= THRESHOLD


class DiabetesModel(_TopicModel):
    """Logistic regression over the lexicon's semantic types and the note's words."""

    topic = NOTES

    def fit(self, X: Sequence[str], y: ArrayLike) -> Self:
        self.classes_ = np.unique(y)
        if len(self.classes_) < 2:
            raise HypospacyError("Training needs some notes that pertain to diabetes and some that do not.")
        matrix, names = self._matrix(X)
        model = LogisticRegression(**_REGRESSION, random_state=self.seed).fit(matrix, y)
        self._keep(names, model.coef_.T, model.intercept_)
        return self

    def predict_proba(self, X: Sequence[str]) -> NDArray[np.float64]:
        scores = self._scores(X)
        return np.hstack([1 - scores, scores])

    def predict(self, X: Sequence[str]) -> NDArray[np.bool_]:
        return self._scores(X)[:, 0] >= THRESHOLD
