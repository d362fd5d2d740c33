"""Fit a weight to each of many sparse features."""

from collections import Counter
from collections.abc import Collection, Hashable, Sequence
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_matrix
from scipy.special import expit
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from hypospacy.learning.vocabulary import MIN_TEXTS
from hypospacy.training.examples import UNSAFE

F = TypeVar("F", bound=Hashable)
Floats = NDArray[np.float64]


class Table(Generic[F]):
    """Rows of features, counted once so that each fold only has to choose its rows and columns."""

    def __init__(self, rows: Sequence[Collection[F]], texts: NDArray[np.int_]) -> None:
        """`texts` says which text each row comes from."""
        counts = Counter(feature for row in rows for feature in row)
        common = (feature for feature, count in counts.items() if count >= MIN_TEXTS and UNSAFE not in repr(feature))
        self.features: list[F] = sorted(common, key=repr)
        columns = {feature: column for column, feature in enumerate(self.features)}
        self.texts = texts
        if columns:
            self.matrix = CountVectorizer(analyzer=list, vocabulary=columns, dtype=float).transform(rows)
        else:
            self.matrix = csr_matrix((len(rows), 0))
        owners = csr_matrix((np.ones(len(texts)), (texts, np.arange(len(texts)))))
        self._in_text = (owners @ self.matrix) > 0

    def text_counts(self, texts: NDArray[np.int_]) -> NDArray[np.int_]:
        """In how many of these texts each feature stands."""
        return np.asarray(self._in_text[texts[texts < self._in_text.shape[0]]].sum(axis=0)).ravel()

    def weights(self, vector: Floats) -> dict[F, float]:
        return {self.features[column]: round(float(vector[column]), 4) for column in np.flatnonzero(vector.round(4))}


def fit_weights(
    matrix: Any,
    labels: NDArray[Any],
    free: NDArray[np.bool_],
    c: float,
    offset: Floats | None = None,
    bias: bool = False,
) -> Floats:
    """Logistic regression on the `free` columns. With an `offset` for each row, the weights correct that score."""
    weights = np.zeros(matrix.shape[1])
    if not free.any() or len(set(labels)) < 2:
        return weights
    columns = matrix[:, free]
    if offset is None:
        regression = LogisticRegression(C=c, solver="liblinear", fit_intercept=bias, random_state=0)
        weights[free] = regression.fit(columns, labels).coef_[0]
        return weights

    def loss(change: Floats) -> tuple[float, Floats]:  # scikit-learn's regression takes no offset
        # The last entry is a bias that is then dropped, so that a new share of positives moves no threshold.
        log_odds = offset + columns @ change[:-1] + change[-1]
        errors = expit(log_odds) - labels
        value = c * (np.logaddexp(0, log_odds).sum() - log_odds @ labels) + change[:-1] @ change[:-1] / 2
        return value, np.append(c * (columns.T @ errors) + change[:-1], c * errors.sum())

    weights[free] = minimize(loss, np.zeros(free.sum() + 1), jac=True, method="L-BFGS-B").x[:-1]
    return weights
