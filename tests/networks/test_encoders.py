import numpy as np
import pytest

torch = pytest.importorskip("torch")

from hypospacy.learning.networks.encoders import ENCODERS, Bidirectional, Convolution  # noqa: E402
from hypospacy.learning.networks.model import SentenceModel, similar_lengths  # noqa: E402
from hypospacy.learning.networks.sentences import MARKS, Sentence  # noqa: E402
from hypospacy.learning.networks.training import SentenceNetwork  # noqa: E402

WORDS = list("abcdefg")


def random_sentences(lengths):
    random = np.random.default_rng(0)
    return [Sentence(random.choice([*WORDS, "?"], n).tolist(), [(n - 1, "low")] if n else []) for n in lengths]


@pytest.mark.parametrize("encoder", ENCODERS)
def test_a_score_is_independent_of_batch_and_padding(encoder):
    torch.manual_seed(0)
    model = SentenceModel(encoder, WORDS, MARKS, 8, 13, 0.5)
    sentences = random_sentences([1, 70, 0, 2, 9, 4])
    alone = [model.scores([sentence])[0] for sentence in sentences]
    assert model.scores(sentences) == pytest.approx(alone, abs=1e-6)
    assert len(set(alone)) == len(alone)


def test_the_cnn_and_its_gradients_are_those_of_pytorchs_own_layers():
    torch.manual_seed(0)
    cnn, lengths = Convolution(4, 9).double(), torch.tensor([6, 1, 3])
    words = torch.randn(3, 6, 4, dtype=torch.double, requires_grad=True)
    ours = cnn(words * (torch.arange(6) < lengths[:, None])[:, :, None], lengths)
    plain = [
        torch.cat([torch.conv1d(one[:n].T, f.transpose(1, 2), padding=f.shape[1] - 1).amax(1) for f in cnn.filters])
        for one, n in zip(words, lengths, strict=True)
    ]
    theirs, weights = (torch.stack(plain) + cnn.bias).relu(), torch.randn(3, 9, dtype=torch.double)
    torch.testing.assert_close(ours, theirs)
    gradients = [torch.autograd.grad(result, [words, *cnn.parameters()], weights) for result in (ours, theirs)]
    torch.testing.assert_close(*gradients)


def test_the_backward_lstm_reads_the_sentence_from_its_last_word():
    encoder, words = Bidirectional(4, 6), torch.randn(1, 5, 4)
    expected = encoder.backward(words[:, :3].flip(1), torch.tensor([3]))
    torch.testing.assert_close(encoder(words, torch.tensor([3]))[:, 3:], expected)


def test_groups_of_similar_length_hold_each_sentence_once():
    assert list(similar_lengths(random_sentences([5, 30, 1, 4, 6]), 15)) == [[2, 3, 0], [4], [1]]


@pytest.fixture(scope="module")
def toy():
    sentences = random_sentences([4] * 120)
    return sentences, np.array([int("a" in sentence.words) for sentence in sentences])


def small(encoder="cnn", **settings):
    return SentenceNetwork(encoder, **{"size": 12, "learning_rate": 0.03, "batch_size": 32, "epochs": 6} | settings)


@pytest.mark.parametrize("encoder", ENCODERS)
def test_each_encoder_learns(encoder, toy):
    assert small(encoder, learning_rate=0.01, epochs=10).fit(*toy).score(*toy) > 0.95


def test_training_is_seeded(toy):
    first, again, other = (small(epochs=1, seed=seed).fit(*toy).predict_proba(toy[0]) for seed in (0, 0, 1))
    assert (first == again).all()
    assert (first != other).any()


@pytest.mark.parametrize("frozen", [True, False])
def test_frozen_vectors_keep_their_directions(frozen, toy):
    given = np.random.default_rng(0).normal(size=(len(WORDS), 5)).astype("float32")
    model = small(vectors=dict(zip(WORDS, given, strict=True)), frozen=frozen, epochs=2).fit(*toy).model_
    kept = model.network.words.weight[[model.word_ids[word] for word in WORDS]].detach().numpy()
    assert (np.corrcoef(kept.ravel(), (given - given.mean(axis=0)).ravel())[0, 1] > 0.9999) == frozen


def test_the_grid_picks_by_the_development_split(toy):
    assert small(grid={"learning_rate": [1e-9, 0.03]}).fit(*toy).best_params_["learning_rate"] == 0.03


def test_training_stops_when_nothing_improves(toy):
    assert small(learning_rate=0, epochs=10**6, patience=2).fit(*toy).best_params_ == {"epoch": 1}


def test_the_development_split_keeps_notes_whole_and_stays_put_on_the_learning_curve(toy):
    notes = np.arange(120) // 4
    train, development = small()._split(toy[1], notes)
    half, same = small(share=0.5)._split(toy[1], notes)
    assert set(notes[train]).isdisjoint(notes[development])
    assert len(train) + len(development) == 120
    assert (len(half), same.tolist()) == (len(train) // 2, development.tolist())


def test_down_sampling_draws_new_negatives_each_epoch():
    labels, random = np.array([1] * 5 + [0] * 95), np.random.default_rng(0)
    first, second = (set(small(negatives=2)._draw(np.arange(100), labels, random)) for _ in range(2))
    assert len(first) == len(second) == 15
    assert first != second
    assert first & second >= set(range(5))
