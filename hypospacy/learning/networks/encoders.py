"""The sentence networks of Jin et al. 2019. This module imports PyTorch, so import it late.

Batches are padded on the right, and no encoder lets the padding reach its result.
"""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import embedding_bag, max_pool2d, pad, relu

_WINDOWS = (3, 4, 5)
_DILATIONS = (1, 2, 4, 8)


class StrongestWindow(torch.autograd.Function):
    """A convolution and max-over-time pooling in one step.

    Only each filter's best window has a gradient. PyTorch's own layers would multiply out all the zeros, which is
    two thirds of the time of training.
    """

    @staticmethod
    def forward(ctx: Any, words: Tensor, filters: Tensor, starts: Tensor) -> Tensor:
        """`words` is (word, number), `filters` (filter, word, number), and `starts` each sentence's windows."""
        _, window, width = filters.shape
        responses = words.flatten().unfold(0, window * width, width) @ filters.flatten(1).T
        best, winners = max_pool2d(responses[starts].permute(2, 0, 1), (1, starts.shape[1]), return_indices=True)
        ctx.save_for_backward(words, filters, starts.flatten()[winners[:, :, 0]])
        return best[:, :, 0].T

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor, Tensor, None]:
        words, filters, firsts = ctx.saved_tensors
        # A line for each word of each filter: the words that it lay on, and how much each of them counts.
        lay_on = (firsts[:, None] + torch.arange(filters.shape[1])[:, None]).flatten(0, 1)
        counts = gradients[0].T.repeat_interleave(filters.shape[1], dim=0)
        live = counts != 0  # dropout and ReLU silence most
        sizes = live.sum(dim=1)
        with torch.enable_grad():
            words = words.detach().requires_grad_()
            of_filters = embedding_bag(
                lay_on[live], words, sizes.cumsum(0) - sizes, per_sample_weights=counts[live], mode="sum"
            )
        (of_words,) = torch.autograd.grad(of_filters, words, filters.flatten(0, 1))
        return of_words, of_filters.detach().view_as(filters), None


class Convolution(nn.Module):
    """Kim's CNN. Windows overhang both ends, so a sentence may be shorter than a window."""

    def __init__(self, width: int, size: int) -> None:
        super().__init__()
        shares = map(len, torch.arange(size).tensor_split(len(_WINDOWS)))
        self.filters = nn.ParameterList(
            torch.randn(share, window, width) / (3 * window * width) ** 0.5  # as wide as PyTorch starts a convolution
            for window, share in zip(_WINDOWS, shares, strict=True)
        )
        self.bias = nn.Parameter(torch.zeros(size))

    def forward(self, words: Tensor, lengths: Tensor) -> Tensor:
        # The sentences stand in one line, with just enough zeros between them.
        gap = max(_WINDOWS) - 1
        kept = torch.arange(words.shape[1] + gap) < lengths[:, None] + gap
        padded = pad(words, (0, 0, 0, gap)).flatten(0, 1)
        line = pad(padded.index_select(0, kept.flatten().nonzero()[:, 0]), (0, 0, gap, 0))
        firsts = (lengths + gap).cumsum(0) - lengths
        pooled = []
        for window, filters in zip(_WINDOWS, self.filters, strict=True):
            # A short sentence repeats its last window, which changes no maximum.
            steps = torch.arange(1 - window, words.shape[1]).minimum(lengths[:, None] - 1)
            pooled.append(StrongestWindow.apply(line, filters, firsts[:, None] + steps))  # type: ignore[no-untyped-call]
        return relu(torch.cat(pooled, dim=1) + self.bias)


class Recurrent(nn.Module):
    """An LSTM's state after the last word."""

    def __init__(self, width: int, size: int) -> None:
        super().__init__()
        self.lstm = nn.LSTM(width, size, batch_first=True)

    def forward(self, words: Tensor, lengths: Tensor) -> Tensor:
        states: Tensor = self.lstm(words)[0]
        return states[torch.arange(len(words)), lengths - 1]


class Bidirectional(nn.Module):
    def __init__(self, width: int, size: int) -> None:
        super().__init__()
        self.onward, self.backward = Recurrent(width, size // 2), Recurrent(width, size - size // 2)

    def forward(self, words: Tensor, lengths: Tensor) -> Tensor:
        mirrored = (lengths[:, None] - 1 - torch.arange(words.shape[1])).clamp(min=0)
        reverse = words[torch.arange(len(words))[:, None], mirrored]
        return torch.cat([self.onward(words, lengths), self.backward(reverse, lengths)], dim=1)


class _CausalBlock(nn.Module):
    def __init__(self, width: int, dilation: int) -> None:
        super().__init__()
        self.reach = 2 * dilation
        self.layers = nn.ModuleList(nn.Conv1d(width, width, 3, dilation=dilation) for _ in range(2))

    def forward(self, states: Tensor) -> Tensor:
        change = states
        for layer in self.layers:
            change = relu(layer(pad(change, (self.reach, 0))))
        return states + change


class Temporal(nn.Module):
    """Residual blocks of dilated causal convolutions. Each position sees the 60 words before it."""

    def __init__(self, width: int, size: int) -> None:
        super().__init__()
        self.layers = nn.Sequential(*(_CausalBlock(width, step) for step in _DILATIONS), nn.Conv1d(width, size, 1))

    def forward(self, words: Tensor, lengths: Tensor) -> Tensor:
        padding = torch.arange(words.shape[1]) >= lengths[:, None]
        return relu(self.layers(words.transpose(1, 2)).masked_fill(padding[:, None], -torch.inf).max(dim=2).values)


ENCODERS: dict[str, Callable[[int, int], nn.Module]] = {
    "cnn": Convolution,
    "lstm": Recurrent,
    "bilstm": Bidirectional,
    "tcn": Temporal,
}


class Network(nn.Module):
    """Word vectors, an encoder and two logits. Each mark on a word adds a learned vector to the word's own."""

    def __init__(self, encoder: str, words: int, marks: int, width: int, size: int, dropout: float) -> None:
        super().__init__()
        self.words = nn.Embedding(words, width)
        self.marks = nn.Parameter(torch.randn(marks, width))
        self.encoder = ENCODERS[encoder](width, size)
        self.output = nn.Sequential(nn.Dropout(dropout), nn.Linear(size, 2))
        self.words_at_once = 8192 if encoder == "cnn" else 640  # with padding, which costs the CNN next to nothing

    def forward(self, words: Tensor, marks: Tensor, lengths: Tensor) -> Tensor:
        real = torch.arange(words.shape[1]) < lengths[:, None]
        vectors = (self.words(words) + marks @ self.marks) * real[:, :, None]
        logits: Tensor = self.output(self.encoder(vectors, lengths))
        return logits
