"""Pick out the few words of a text that are worth a look, without a look-up for each of the others.

Every word has a key, a small hash. A sieve is a table by key, so NumPy runs a whole text through it at once. It lets
through every word that it should, and the odd other one that shares a key.
"""

from collections.abc import Iterable, Mapping
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

Keys = NDArray[np.int64]

NO_WORD, _DIGITS = 0, 1  # white space has one key to itself, and all words that begin with a digit another
ALL_NUMBERS = "0"  # so in a sieve, this word stands for them all
_SIZE = 1 << 14


def key_of(word: str) -> int:
    if not word:
        return NO_WORD
    return _DIGITS if word[0].isdigit() else crc32(word.encode()) % (_SIZE - 2) + 2


class Sieve:
    """Gives the indices of certain words. None stands for all words."""

    def __init__(self, words: Iterable[str] | None) -> None:
        self._passes = np.full(_SIZE, words is None)
        self._passes[[key_of(word) for word in words or ()]] = True

    def __call__(self, keys: Keys) -> list[int]:
        return _nonzero(self._passes[keys])


class PairSieve:
    """Gives the indices of certain words where one of their followers comes next. None stands for any follower."""

    def __init__(self, followers: Mapping[str, Iterable[str] | None]) -> None:
        # A first word has one bit, which its followers get too. Every word has bit 0 as a follower.
        self._firsts, self._seconds = np.zeros(_SIZE, np.uint32), np.ones(_SIZE, np.uint32)
        for number, (word, others) in enumerate(followers.items()):
            bit = np.uint32(1 if others is None else 2 << number % 31)
            self._firsts[key_of(word)] |= bit
            self._seconds[[key_of(other) for other in others or ()]] |= bit

    def __call__(self, keys: Keys) -> list[int]:
        bits = self._firsts[keys]
        followed = bits[:-1]
        followed &= self._seconds[keys[1:]]
        return _nonzero(bits)


def _nonzero(values: NDArray[np.generic]) -> list[int]:
    indices: list[int] = values.nonzero()[0].tolist()
    return indices
