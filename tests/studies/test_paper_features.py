import numpy as np
import pandas as pd
import pytest
from gensim.models import KeyedVectors

from hypospacy.errors import HypospacyError
from hypospacy.learning.paper_features import DomainRelevance, TopicFeatures, make_tfidf
from hypospacy.learning.vectors import read_vectors, train_vectors

TEXTS = ["juice candy soda snack " * 20, "refill pharmacy mail order " * 20] * 10


def test_tfidf_counts_occurrences_and_drops_stop_words():
    tfidf = make_tfidf().fit(["the low low low", "the sugar", "the sugar"])
    assert tfidf.get_feature_names_out().tolist() == ["low"]


def test_topics_are_shares_that_tell_subjects_apart_and_repeat():
    topics = TopicFeatures(2, passes=10).fit(TEXTS)
    shares = topics.transform(TEXTS[:2])
    assert shares.sum(axis=1) == pytest.approx([1, 1])
    assert shares[0].argmax() != shares[1].argmax()
    assert (shares == topics.transform(TEXTS[:2])).all()


def test_the_28_features_of_domain_relevance():
    vectors = KeyedVectors(2)
    vectors.add_vectors(["shaky", "juice", "wobbly"], np.array([[1, 0], [0, 1], [4, 3]]))
    relevance = DomainRelevance(vectors).fit([])
    values = relevance.transform(["Wobbly at 69.", "Shaky at 70, not hypoglycaemic", ""])
    near, exact, empty = (pd.Series(row, relevance.get_feature_names_out()) for row in values)
    assert near[near > 0].to_dict() == pytest.approx(
        {"has a number": 1, "has a low number": 1, "nearness to shaking": 0.8, "nearness to rescue": 0.6}
        | {"normalized nearness to shaking": 0.8, "normalized nearness to rescue": 0.6}
    )
    assert exact[["has a word of shaking", "has any topic word", "has a direct keyword"]].all()
    assert not exact["has a low number"]
    assert empty.tolist() == [0] * 28


@pytest.mark.parametrize("name", ["vectors.txt", "vectors.bin", "vectors.bin.gz"])
def test_vectors_are_seeded_and_read_back(tmp_path, name):
    train_vectors(TEXTS, size=8).save_word2vec_format(tmp_path / name, binary=".bin" in name)
    assert read_vectors(tmp_path / name)["juice"] == pytest.approx(train_vectors(TEXTS, size=8)["juice"])


def test_a_file_that_holds_no_vectors(tmp_path):
    (tmp_path / "notes.txt").write_text("Mrs Quill had a low\n")
    with pytest.raises(HypospacyError, match="not in word2vec's format") as error:
        read_vectors(tmp_path / "notes.txt")
    assert "Quill" not in str(error.value)
