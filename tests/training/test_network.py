import json

import numpy as np
import pytest
import torch
from gensim.models import KeyedVectors

from hypospacy.learning.lstm import PlaceNetwork
from hypospacy.learning.model import shipped_model
from hypospacy.training import lstm
from hypospacy.training.examples import observe


@pytest.fixture(scope="module")
def examples(root, nlp):
    with (root / "examples" / "model-written.jsonl").open(encoding="utf-8") as lines:
        rows = [json.loads(line) for line in lines][:300]
    return observe(
        nlp, [row["text"] for row in rows], [row["label"] for row in rows], [row["evidence"] for row in rows]
    )


def test_a_score_is_the_very_same_in_any_batch(examples):
    network = shipped_model().readers.network
    assert network.scores(examples.observations) == [network.scores([seen])[0] for seen in examples.observations]


def test_numpy_gives_what_pytorch_does(examples):
    observations = [seen for seen in examples.observations if seen.has_places]
    numbering = shipped_model().readers.network.numbering
    torch.manual_seed(0)
    vectors = np.random.default_rng(0).normal(size=(len(numbering.words) + 1, lstm.SIZE))
    module = lstm.PlaceModule(vectors, len(numbering.facts)).eval()
    expected = module(torch.tensor(numbering.encode(observations))).detach().numpy()
    network = PlaceNetwork(numbering, module.export() | {"votes": np.zeros((len(vectors), 3)), "nothing": np.zeros(1)})
    assert expected.std() > 0.02
    assert np.concatenate(network.scores(observations)) == pytest.approx(expected, abs=0.01)


def test_a_fitted_network_learns_and_survives_saving(examples, monkeypatch):
    monkeypatch.setattr(lstm, "_EPOCHS", 30)
    vectors = KeyedVectors(lstm.SIZE)
    vectors.add_vectors(["low", "sugar"], np.random.default_rng(0).normal(size=(2, lstm.SIZE)))
    marked = np.concatenate(examples.marked)
    trainer = lstm.NetworkTrainer(examples, marked.astype(float), np.ones(len(examples.labels)), vectors)
    network = trainer.fit(np.arange(len(examples.labels))).network
    scores = np.concatenate(network.scores(examples.observations))
    assert scores[marked].mean() > scores[~marked].mean() + 1
    assert PlaceNetwork.restore(network.state()).scores(examples.observations) == network.scores(examples.observations)
