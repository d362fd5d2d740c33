"""Score a place by a small pair of LSTMs that read towards it from both sides, and by a vote of each word around it.

It needs NumPy alone. `training/lstm.py` fits the weights.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import repeat
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from hypospacy.learning.features import Term, rule_features, surroundings
from hypospacy.learning.places import Observation

UNKNOWN = 0  # the number of every word and fact that the network does not know
MOST_FACTS = 12
PAST = 2  # how many words each LSTM reads past the place

# Weights and states are whole multiples of these, so that every matrix product is exact in 32-bit floats. A text then
# gets the very same score in any batch, however BLAS orders its sums.
WEIGHT_STEP, STATE_STEP = 2**-9, 2**-6

_BATCH = 128  # places; more would leave the CPU's cache

Array = NDArray[np.float32]


@dataclass(frozen=True)
class Numbering:
    """Numbers the words and facts that a network knows, from 1."""

    words: Mapping[str, int]
    facts: Mapping[Term, int]
    reach: int
    """How many words it reads on each side of a place."""

    def encode(self, observations: Sequence[Observation]) -> NDArray[np.intp]:
        """A row for each place that has words: the words around it, their roles, and what the rules found."""
        flat: list[int] = []
        for seen in observations:
            for place in seen.places if seen.has_places else ():
                words, roles = surroundings(seen, place, self.reach)
                facts = [*filter(None, map(self.facts.get, rule_features(seen, place))), *repeat(UNKNOWN, MOST_FACTS)]
                flat += map(self.words.get, words, repeat(UNKNOWN))
                flat += roles + facts[:MOST_FACTS]
        return np.fromiter(flat, np.intp, len(flat)).reshape(-1, 2 * (2 * self.reach + 1) + MOST_FACTS)


def split_columns(rows: Any) -> tuple[Any, Any, Any]:
    """The words, roles and facts of encoded places, in an array or a tensor."""
    width = (rows.shape[1] - MOST_FACTS) // 2
    return rows[:, :width], rows[:, width : 2 * width], rows[:, 2 * width :]


@cache
def closeness(width: int) -> Array:
    """How much each word of a row counts in the vote."""
    return np.asarray(6 / (6 + abs(np.arange(width) - width // 2)), np.float32)


@lru_cache(maxsize=16)
def _sigmoid_terms(shape: tuple[int, ...]) -> tuple[Array, Array]:
    """The gates' weights are halved, and sigmoid(x) is (tanh(x / 2) + 1) / 2. The first gate also scales the state."""
    scales = np.full(shape, 0.5, np.float32)
    scales[0] /= STATE_STEP
    return np.ones(shape, np.float32), scales


@dataclass(frozen=True)
class PlaceNetwork:
    numbering: Numbering
    arrays: dict[str, Array]
    """words, roles, facts: a vector for each. gates: the LSTMs' weights, by gate, side, unit and input.
    hidden, output: the layers over them. votes: by word and role. nothing: the score of a text with no place."""

    def scores(self, observations: Sequence[Observation]) -> list[list[float]]:
        """For each text, the log-odds that each of its places reports a low."""
        rows = self.numbering.encode(observations)
        batches = (self._score(rows[start : start + _BATCH]) for start in range(0, len(rows), _BATCH))
        scores = (score for batch in batches for score in batch.tolist())
        nothing = float(self.arrays["nothing"][0])
        return [[next(scores) for _ in seen.places] if seen.has_places else [nothing] for seen in observations]

    def _score(self, rows: NDArray[np.intp]) -> Array:
        words, roles, facts = split_columns(rows)
        arrays = self.arrays
        vectors = arrays["words"].take(words.T, axis=0) + arrays["roles"].take(roles.T, axis=0)
        states = self._read(vectors.transpose(0, 2, 1))
        hidden = states.reshape(-1, len(rows)).T @ arrays["hidden"] + arrays["facts"].take(facts, axis=0).sum(axis=1)
        read = (np.maximum(hidden, 0) * arrays["output"][:-1]).sum(axis=1) + arrays["output"][-1]
        return np.asarray(read + (arrays["votes"][words, roles] * closeness(words.shape[1])).sum(axis=1))

    def _read(self, vectors: Array) -> Array:
        """The last states of both LSTMs, in `STATE_STEP`s. The axes of `vectors` are word, feature and place."""
        weights, places = self.arrays["gates"], vectors.shape[2]
        _, _, size, width = weights.shape
        count = self.numbering.reach + 1 + PAST
        rightwards, leftwards = (
            side[:count].reshape(-1, width - size - 1, places) for side in (vectors, vectors[::-1])
        )
        # At each step, an LSTM's input is its state, the vectors of as many words as it takes at once, and a 1.
        inputs = np.empty((len(rightwards) + 1, 2, width, places), np.float32)
        inputs[0, :, :size], inputs[:, :, -1] = 0, 1
        inputs[:-1, 0, size:-1], inputs[:-1, 1, size:-1] = rightwards, leftwards
        # For one short text, the time goes to calling NumPy. That is quickest on whole blocks of like shape.
        cells = np.zeros((5, 2, size, places), np.float32)
        show, take, keep, new, memory = cells
        gates, sigmoids, shares, contents = cells[:4], cells[:3], cells[1:3], cells[3:]
        ones, scales = _sigmoid_terms(sigmoids.shape)
        for step, state in zip(inputs, inputs[1:, :, :size], strict=False):
            np.tanh(np.matmul(weights, step, gates), gates)
            sigmoids += ones
            sigmoids *= scales
            shares *= contents
            show *= np.tanh(np.add(take, keep, memory), new)
            np.rint(show, state)
        return inputs[-1, :, :size]

    def state(self) -> dict[str, Any]:
        arrays = {name: (array.shape, array.astype("<f2").tobytes()) for name, array in self.arrays.items()}
        words, facts = list(self.numbering.words), list(self.numbering.facts)
        return {"words": words, "facts": facts, "reach": self.numbering.reach, "arrays": arrays}

    @classmethod
    def restore(cls, state: Mapping[str, Any]) -> Self:
        words, facts = ({name: number for number, name in enumerate(state[key], 1)} for key in ("words", "facts"))
        arrays = {
            name: np.frombuffer(data, "<f2").reshape(shape).astype(np.float32)
            for name, (shape, data) in state["arrays"].items()
        }
        # A network of format 1 has no votes, and reads 20 words on each side.
        arrays.setdefault("votes", np.zeros((len(arrays["words"]), len(arrays["roles"])), np.float32))
        return cls(Numbering(words, facts, state.get("reach", 20)), arrays)
