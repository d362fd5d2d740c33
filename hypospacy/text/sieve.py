"""Pick out the few words of a text that are worth a look, without a look-up for each of the others.

Every word has a key, a small hash. A sieve is a table by key, so NumPy runs a whole text through it in one call.
"""

from collections.abc import Iterable
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

Keys = NDArray[np.intp]

NO_WORD, DIGITS = 0, 1  # the keys of white space, and of all words that begin with a digit
_SIZE = 1 << 14


def key_of(word: str) -> int:
    if not word:
        return NO_WORD
    return DIGITS if "0" <= word < ":" else crc32(word.encode()) % (_SIZE - 2) + 2


class Sieve:
    """Lets through some words, and the odd other one that shares a key with them."""

    def __init__(self, words: Iterable[str], everything: bool = False) -> None:
        self._passes = np.full(_SIZE, everything)
        self._passes[[key_of(word) for word in words]] = True

    def __call__(self, keys: Keys) -> list[int]:
        """The indices that pass."""
        passed: list[int] = self._passes[keys].nonzero()[0].tolist()
        return passed
