"""Fit the network's word votes: a linear model of the words around a place, which errs elsewhere than the LSTMs do."""

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix, hstack
from sklearn.linear_model import LogisticRegression

from hypospacy.learning.features import INSIDE, OUTSIDE, OWN
from hypospacy.learning.lstm import closeness
from hypospacy.training.sparse import Floats

# All chosen by cross-validation.
_C = 0.3
_SHARE = 0.5  # of their log-odds that is added to the LSTMs'
_STRENGTHS = {OUTSIDE: 0.4, INSIDE: 1.0, OWN: 1.0}


def fit_votes(words: NDArray[np.intp], roles: NDArray[np.intp], labels: Floats, size: int) -> Floats:
    """A vote for each of `size` words in each role. It is a weight that the word's roles share, plus one of its own."""
    strengths = np.array([_STRENGTHS[role] for role in sorted(_STRENGTHS)])
    values = (strengths[roles] * closeness(words.shape[1])).ravel()
    places = np.indices(words.shape)[0].ravel()
    shared = csr_matrix((values, (places, words.ravel())), (len(words), size))
    own = csr_matrix((values, (places, (roles * size + words).ravel())), (len(words), len(strengths) * size))
    regression = LogisticRegression(C=_C, solver="liblinear", fit_intercept=False, random_state=0)
    weights = regression.fit(hstack([shared, own]), labels).coef_.reshape(-1, size)
    return np.asarray(_SHARE * strengths * (weights[0] + weights[1:]).T)
