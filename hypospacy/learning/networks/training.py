"""Train a sentence network. This module imports PyTorch: call `require_torch`, then import it."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from copy import deepcopy
from math import ceil
from typing import Any, Self

import numpy as np
import torch
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.metrics import f1_score, log_loss
from sklearn.model_selection import ParameterGrid
from torch.nn.functional import cross_entropy

from hypospacy.errors import HypospacyError
from hypospacy.learning.networks.model import SentenceModel, similar_lengths
from hypospacy.learning.networks.sentences import THRESHOLD, Sentence

Rows = NDArray[np.intp]

_DEVELOPMENT_SHARE = 0.1
_WIDTH = 100
# The standard deviations of the starting vectors. Small ones soon show what tuning has learned of a word.
_WORD_SPREAD, _MARK_SPREAD = 0.03, 0.15


class SentenceNetwork(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """A scikit-learn classifier of `Sentence`s, with the settings of Jin et al. 2019 as defaults.

    A tenth of the groups is kept back. It picks the epoch, and the values of any settings named in `grid`.
    `marks` says which of the rules' findings the network is given. `keep` limits its vocabulary.
    `negatives` is how many are drawn for each positive in an epoch, and `share` the part of the rows to train on.
    """

    def __init__(
        self,
        encoder: str = "cnn",
        *,
        vectors: Mapping[str, NDArray[np.float32]] | None = None,
        frozen: bool = False,
        marks: Sequence[str] = (),
        keep: Collection[str] | None = None,
        size: int = 300,
        dropout: float = 0.5,
        learning_rate: float = 5e-5,
        batch_size: int = 64,
        epochs: int = 50,
        patience: int = 10,
        negatives: float | None = None,
        share: float = 1.0,
        grid: Mapping[str, Sequence[Any]] | None = None,
        seed: int = 0,
    ) -> None:
        self.encoder, self.size, self.dropout = encoder, size, dropout
        self.vectors, self.frozen, self.marks, self.keep = vectors, frozen, marks, keep
        self.learning_rate, self.batch_size, self.epochs, self.patience = learning_rate, batch_size, epochs, patience
        self.negatives, self.share, self.grid, self.seed = negatives, share, grid, seed

    def fit(self, X: Sequence[Sentence], y: ArrayLike, groups: ArrayLike | None = None) -> Self:
        labels = np.asarray(y, dtype=np.int64)
        self.classes_ = np.array([0, 1])
        train, development = self._split(labels, np.arange(len(labels)) if groups is None else np.asarray(groups))
        best = None
        for choice in ParameterGrid(self.grid or {}):
            trial = type(self)(**self.get_params() | choice)
            with torch.random.fork_rng():
                torch.manual_seed(self.seed)
                merit, epoch, model = trial._train(X, labels, train, development)
            if best is None or merit > best:
                best, self.model_, self.best_params_ = merit, model, choice | {"epoch": epoch}
        return self

    def predict_proba(self, X: Sequence[Sentence]) -> NDArray[np.float64]:
        scores = self.model_.scores(X)
        return np.column_stack([1 - scores, scores])

    def predict(self, X: Sequence[Sentence]) -> NDArray[np.bool_]:
        return self.model_.scores(X) >= THRESHOLD

    def _split(self, labels: NDArray[np.int64], groups: NDArray[Any]) -> tuple[Rows, Rows]:
        """Groups with a positive and groups without are drawn apart, so that both sides have positives."""
        random = np.random.default_rng(self.seed)
        notes = np.unique(groups.astype(str), return_inverse=True)[1]
        positive = np.unique(notes[labels == 1])
        if len(positive) < 2 or labels.all():
            raise HypospacyError(
                "A network needs positive sentences from 2 notes or more, and negative ones. Label more."
            )
        others = np.setdiff1d(notes, positive)
        drawn = [
            *random.permutation(positive)[: ceil(len(positive) * _DEVELOPMENT_SHARE)],
            *random.permutation(others)[: round(len(others) * _DEVELOPMENT_SHARE)],
        ]
        kept_back = np.isin(notes, drawn)
        train = random.permutation(np.flatnonzero(~kept_back))
        return train[: ceil(len(train) * self.share)], np.flatnonzero(kept_back)

    def _start(self, sentences: Sequence[Sentence]) -> SentenceModel:
        """A word with no vector that is in one sentence only counts as unknown, so that unknown words are learned."""
        vectors = self.vectors or {}
        counts = Counter(word for sentence in sentences for word in set(sentence.words))
        known = {*vectors, *(word for word, count in counts.items() if count > 1)}
        words = sorted(known if self.keep is None else known.intersection(self.keep))
        given = np.array([vectors[word] for word in words if word in vectors])
        width = given.shape[1] if given.size else _WIDTH
        model = SentenceModel(self.encoder, words, self.marks, width, self.size, self.dropout)
        table = model.network.words.weight.requires_grad_(not self.frozen)
        with torch.no_grad():
            if len(given) > 1:
                given -= given.mean(axis=0)  # word2vec's vectors share a large part, which says nothing of a word
                rows = [model.word_ids[word] for word in words if word in vectors]
                table[rows] = torch.from_numpy(given / (given.std() or 1)).float()
            table *= _WORD_SPREAD
            model.network.marks.mul_(_MARK_SPREAD)
        return model

    def _train(
        self, sentences: Sequence[Sentence], labels: NDArray[np.int64], train: Rows, development: Rows
    ) -> tuple[tuple[float, float], int, SentenceModel]:
        """The best epoch's merit (F1, then low loss), its number and its model."""
        model = self._start([sentences[row] for row in train])
        optimizer = torch.optim.Adam(model.network.parameters(), self.learning_rate, fused=True)
        random = np.random.default_rng(self.seed)
        kept_back, truth = [sentences[row] for row in development], labels[development]
        best, best_epoch, weights = (-1.0, 0.0), 0, model.network.state_dict()
        losses = []
        for epoch in range(1, self.epochs + 1):
            model.network.train()
            rows = self._draw(train, labels, random)
            for batch in np.split(rows, range(self.batch_size, len(rows), self.batch_size)):
                optimizer.zero_grad()
                _add_gradients(model, [sentences[row] for row in batch], labels[batch])
                optimizer.step()
            scores = model.scores(kept_back)
            if np.isnan(scores).any():
                raise HypospacyError("The network's weights overflowed. Lower the learning rate.")
            losses.append(log_loss(truth, scores, labels=[0, 1]))
            merit = f1_score(truth, scores >= THRESHOLD), -losses[-1]
            if merit > best:
                best, best_epoch, weights = merit, epoch, deepcopy(model.network.state_dict())
            # A lucky F1 early on must not end the training while the loss still falls.
            if epoch - max(best_epoch, 1 + int(np.argmin(losses))) >= self.patience:
                break
        model.network.load_state_dict(weights)
        return best, best_epoch, model

    def _draw(self, train: Rows, labels: NDArray[np.int64], random: np.random.Generator) -> Rows:
        """One epoch's rows, in random order."""
        positives, negatives = train[labels[train] == 1], random.permutation(train[labels[train] == 0])
        if self.negatives is not None:
            negatives = negatives[: ceil(self.negatives * max(len(positives), 1))]
        return random.permutation(np.concatenate([positives, negatives]))


def _add_gradients(model: SentenceModel, batch: Sequence[Sentence], labels: NDArray[np.int64]) -> None:
    """Those of the batch's mean loss, in parts of like length: padded as one, most of the work would be on padding."""
    for rows in similar_lengths(batch, model.network.words_at_once):
        logits = model.logits([batch[row] for row in rows])
        loss = cross_entropy(logits, torch.from_numpy(labels[rows]), reduction="sum")
        torch.autograd.backward(loss / len(batch))
