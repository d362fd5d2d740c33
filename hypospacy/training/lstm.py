"""Fit the shipped place network. This module imports PyTorch."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import ceil
from typing import Any, TypeVar

import numpy as np
import torch
from gensim.models import KeyedVectors
from numpy.typing import NDArray
from torch import nn
from torch.nn import functional

from hypospacy.learning.features import OWN, rule_features
from hypospacy.learning.lstm import PAST, STATE_STEP, UNKNOWN, WEIGHT_STEP, Numbering, PlaceNetwork, split_columns
from hypospacy.learning.model import Readers, logit
from hypospacy.learning.places import Observation
from hypospacy.learning.vocabulary import MIN_TEXTS
from hypospacy.training.examples import UNSAFE, Examples
from hypospacy.training.sparse import Floats
from hypospacy.training.votes import fit_votes

SIZE = 32  # of a word's vector

# All chosen by cross-validation.
_STATE, _REACH, _STRIDE = 20, 13, 2  # larger states, more words or one word a step score no better, and are slower
_EPOCHS, _BATCH = 16, 128
_RATE, _WORD_RATE, _DECAY = 4e-3, 2e-4, 0.1
_DROPOUT, _SMOOTHING = 0.3, 0.04
_SPREAD = 0.6  # of the starting word vectors

T = TypeVar("T")


class PlaceModule(nn.Module):
    """A `PlaceNetwork` in the form that PyTorch can train."""

    def __init__(self, vectors: Floats, facts: int) -> None:
        super().__init__()
        self.words = nn.Embedding.from_pretrained(torch.tensor(vectors).float(), freeze=False)  # type: ignore[no-untyped-call]
        self.roles = nn.Embedding(OWN + 1, SIZE)
        self.facts = nn.EmbeddingBag(facts + 1, SIZE, mode="sum", padding_idx=UNKNOWN)
        self.lstms = nn.ModuleList(nn.LSTM(_STRIDE * SIZE, _STATE, batch_first=True) for _ in range(2))
        self.hidden = nn.Linear(2 * _STATE, SIZE, bias=False)  # each place's kind is a fact, and serves as the bias
        self.output = nn.Linear(SIZE, 1)
        nn.init.normal_(self.roles.weight, std=0.3)
        self.facts.weight.data *= 0.03

    def forward(self, rows: torch.Tensor) -> torch.Tensor:
        words, roles, facts = split_columns(rows)
        if self.training:  # a place's own words go missing too, as those of a site's new rule will
            words = words * (torch.rand(words.shape) > torch.where(roles == OWN, _DROPOUT / 10, _DROPOUT / 4))
            facts = facts * (torch.rand(facts.shape) > _DROPOUT / 2)
        vectors = self.words(words) + self.roles(roles)
        vectors = functional.dropout1d(vectors.mT, _DROPOUT / 2, self.training).mT
        sides = (
            side[:, : _REACH + 1 + PAST].reshape(len(rows), -1, _STRIDE * SIZE) for side in (vectors, vectors.flip(1))
        )
        states = torch.cat([lstm(side)[0][:, -1] for lstm, side in zip(self.lstms, sides, strict=True)], dim=1)
        hidden = self.hidden(functional.dropout(states, _DROPOUT, self.training)) + self.facts(facts)
        return torch.as_tensor(self.output(hidden.relu())[:, 0])

    def export(self) -> dict[str, NDArray[Any]]:
        """Its share of the arrays of a `PlaceNetwork`."""
        weights = self.state_dict()
        gates = []
        for side in range(2):
            state, word, *biases = (
                weights[f"lstms.{side}.{name}_l0"] for name in ("weight_hh", "weight_ih", "bias_ih", "bias_hh")
            )
            take, keep, new, show = torch.cat([state, word, (biases[0] + biases[1])[:, None]], dim=1).chunk(4)
            gates.append(_rounded(torch.stack([show / 2, take / 2, keep / 2, new]), WEIGHT_STEP))
            gates[-1][..., :_STATE] *= STATE_STEP
        arrays = {
            "words": _rounded(weights["words.weight"], STATE_STEP),
            "roles": _rounded(weights["roles.weight"], STATE_STEP),
            "facts": _rounded(weights["facts.weight"], WEIGHT_STEP),
            "gates": torch.stack(gates, dim=1),
            "hidden": _rounded(weights["hidden.weight"].T, WEIGHT_STEP) * STATE_STEP,
            "output": torch.cat([weights["output.weight"][0], weights["output.bias"]]),
        }
        return {name: array.contiguous().numpy() for name, array in arrays.items()}


def _rounded(weights: torch.Tensor, step: float) -> torch.Tensor:
    return (weights / step).round() * step


class NetworkTrainer:
    """Encodes the places of all examples once, and fits on any part of them."""

    def __init__(self, examples: Examples, labels: Floats, weights: Floats, vectors: KeyedVectors) -> None:
        """`labels` has 1, 0 or NaN for each place, and `weights` says how much each text counts."""
        self._examples = examples
        self._vectors = vectors
        self._owners = np.repeat(np.arange(len(weights)), [len(seen.places) for seen in examples.observations])
        self._has_words = np.array([seen.has_places for seen in examples.observations])[self._owners]
        self._labels, self._weights = labels, weights[self._owners]

    def fit(self, texts: NDArray[np.int_]) -> Readers:
        observations = [self._examples.observations[text] for text in texts]
        numbering = _numbering(observations)
        chosen = np.isin(self._owners, texts)
        labels, weights = (column[chosen & self._has_words] for column in (self._labels, self._weights))
        known = ~np.isnan(labels)
        rows = numbering.encode(observations)[known]
        targets = torch.tensor(labels[known] * (1 - 2 * _SMOOTHING) + _SMOOTHING).float()
        with torch.random.fork_rng():
            torch.manual_seed(0)
            module = PlaceModule(self._starting_vectors(numbering), len(numbering.facts))
            _descend(module, torch.tensor(rows), targets, torch.tensor(weights[known]).float())
        without_places = self._examples.labels[self._owners[chosen & ~self._has_words]]
        log_odds = logit((without_places.sum() + 0.5) / (len(without_places) + 1))
        words, roles, _ = split_columns(rows)
        votes = fit_votes(words, roles, labels[known], len(numbering.words) + 1)
        network = PlaceNetwork(numbering, module.export() | {"votes": votes, "nothing": np.array([log_odds])})
        return Readers({}, {}, PlaceNetwork.restore(network.state()))  # rounded as it will be when saved

    def _starting_vectors(self, numbering: Numbering) -> Floats:
        found = self._vectors.vectors_for_all(numbering.words, allow_inference=False)
        mean, spread = found.vectors.mean(axis=0), found.vectors.std()
        start = np.random.default_rng(0).normal(0, _SPREAD / 2, (len(numbering.words) + 1, SIZE))
        start[[numbering.words[word] for word in found.index_to_key]] = (found.vectors - mean) / spread * _SPREAD
        return start


def _numbering(observations: Sequence[Observation]) -> Numbering:
    words = ({"", *seen.words} - {UNSAFE} for seen in observations)
    facts = ({fact for place in seen.places for fact in rule_features(seen, place)} for seen in observations)
    return Numbering(_number_common(words), _number_common(facts), _REACH)


def _number_common(by_text: Iterable[set[T]]) -> dict[T, int]:
    """Number what stands in enough texts."""
    counts = Counter(item for items in by_text for item in items)
    common = sorted((item for item, count in counts.items() if count >= MIN_TEXTS), key=repr)
    return {item: number for number, item in enumerate(common, 1)}


def _descend(module: PlaceModule, rows: torch.Tensor, targets: torch.Tensor, weights: torch.Tensor) -> None:
    others = [parameter for parameter in module.parameters() if parameter is not module.words.weight]
    groups: list[dict[str, Any]] = [
        {"params": others},
        {"params": [module.words.weight], "lr": _WORD_RATE, "weight_decay": 0},
    ]
    optimizer = torch.optim.AdamW(groups, _RATE, weight_decay=_DECAY, fused=True)
    steps = _EPOCHS * ceil(len(rows) / _BATCH)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: min((step + 1) / 50, 1 - step / steps))
    for _ in range(_EPOCHS):
        for batch in torch.randperm(len(rows)).split(_BATCH):  # type: ignore[no-untyped-call]
            loss = functional.binary_cross_entropy_with_logits(module(rows[batch]), targets[batch], weights[batch])
            optimizer.zero_grad()
            loss.backward()  # type: ignore[no-untyped-call]
            optimizer.step()
            schedule.step()
