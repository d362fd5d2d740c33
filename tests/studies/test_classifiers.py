import numpy as np
import pytest
from sklearn.datasets import make_classification
from sklearn.metrics import recall_score

from hypospacy.errors import HypospacyError
from hypospacy.learning.classifiers import REBALANCING, VotingEnsemble, make_classifier, scores_of

X, Y = make_classification(1000, weights=[0.92], class_sep=0.6, random_state=0)


def recall(model):
    return recall_score(Y[500:], model.fit(X[:500], Y[:500]).predict(X[500:]))


@pytest.mark.parametrize("rebalancing", REBALANCING[1:])
def test_rebalancing_finds_more_positives(rebalancing):
    assert recall(make_classifier("logistic", rebalancing)) > recall(make_classifier("logistic")) + 0.1


@pytest.mark.parametrize("name", ["logistic", "svm"])
def test_the_majority_of_different_voters_decides(name):
    ensemble = VotingEnsemble(make_classifier(name, "undersample"), voters=5).fit(X, Y)
    votes = np.sum([voter.predict(X) for voter in ensemble.estimators_], axis=0)
    assert set(votes) == set(range(6))
    assert (ensemble.predict(X) == (votes >= 3)).all()


def test_the_seed_settles_everything():
    first, again, other = (
        scores_of(VotingEnsemble(make_classifier("svm", "smote"), 2, seed).fit(X, Y), X) for seed in (1, 1, 2)
    )
    assert (first == again).all() and (first != other).any()


def test_adasyn_on_classes_that_never_meet():
    with pytest.raises(HypospacyError, match="does not suit these data"):
        make_classifier("svm", "adasyn").fit(X + 100 * Y[:, None], Y)


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(HypospacyError, match=r"no rebalancing 'smite'\. Choose from none, weights"):
        make_classifier("svm", "smite")
