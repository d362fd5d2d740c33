"""A sentence network with its vocabulary. This module imports PyTorch: call `require_torch`, then import it."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.torch import load, save
from torch import Tensor

from hypospacy.learning.networks.encoders import Network
from hypospacy.learning.networks.sentences import Sentence

_UNKNOWN = 0


class SentenceModel:
    def __init__(
        self, encoder: str, words: Sequence[str], marks: Sequence[str], width: int, size: int, dropout: float
    ) -> None:
        """`width` is the size of a word's vector, and `size` that of a sentence's."""
        self.settings: dict[str, Any] = {"encoder": encoder, "words": list(words), "marks": list(marks)}
        self.settings |= {"width": width, "size": size, "dropout": dropout}
        self.word_ids = {word: number for number, word in enumerate(words, start=_UNKNOWN + 1)}
        self._mark_ids = {mark: number for number, mark in enumerate(marks)}
        self.network = Network(encoder, len(words) + 1, len(marks), width, size, dropout)

    def logits(self, sentences: Sequence[Sentence]) -> Tensor:
        lengths = [len(sentence.words) or 1 for sentence in sentences]
        words = np.full((len(sentences), max(lengths)), _UNKNOWN)
        marks = np.zeros((*words.shape, len(self._mark_ids)), dtype=np.float32)
        for row, sentence in enumerate(sentences):
            words[row, : len(sentence.words)] = [self.word_ids.get(word, _UNKNOWN) for word in sentence.words]
            for index, mark in sentence.marks:
                if mark in self._mark_ids:
                    marks[row, index, self._mark_ids[mark]] = 1
        logits: Tensor = self.network(torch.from_numpy(words), torch.from_numpy(marks), torch.tensor(lengths))
        return logits

    def scores(self, sentences: Sequence[Sentence]) -> NDArray[np.float64]:
        """The probability that each sentence is positive."""
        self.network.eval()
        scores = np.empty(len(sentences))
        with torch.inference_mode():
            for rows in similar_lengths(sentences, self.network.words_at_once):
                scores[rows] = self.logits([sentences[row] for row in rows]).double().softmax(dim=1)[:, 1].numpy()
        return scores

    def save_weights(self) -> bytes:
        """As safetensors. With `settings`, they are the whole model."""
        return save(self.network.state_dict())

    def load_weights(self, weights: bytes) -> None:
        self.network.load_state_dict(load(weights))


def similar_lengths(sentences: Sequence[Sentence], limit: int) -> Iterator[list[int]]:
    """The sentences' indices, in groups of at most `limit` words once padded. A longer sentence stands alone."""
    rows: list[int] = []
    for row in sorted(range(len(sentences)), key=lambda row: len(sentences[row].words)):
        if rows and (len(rows) + 1) * len(sentences[row].words) > limit:
            yield rows
            rows = []
        rows.append(row)
    if rows:
        yield rows
