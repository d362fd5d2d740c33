"""Remember what is known of each token, so that reading a text takes one look-up a token."""

from collections.abc import Callable, Mapping
from struct import pack
from threading import Lock
from typing import Any

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from hypospacy.text.sieve import key_of
from hypospacy.text.tokens import split_tokens

CACHE_SIZE = 50_000

# A token's `length` counts its space. `word` is an index into the table's words, and `key` is that word's.
_ROW = np.dtype([("id", "u8"), ("length", "i8"), ("space", "i8"), ("word", "i8"), ("key", "i8")])
_NUMBERING = Lock()


class Tokens(Struct):
    """The tokens of a text: a row for each, their ranges of characters, and the words that the rows point to."""

    rows: NDArray[np.void]
    starts: NDArray[np.int64]
    ends: NDArray[np.int64]
    words: NDArray[np.object_]


class _Rows(dict[str, bytes]):
    """Each token with its space, and its row. One object a token is the fewest that a look-up can fetch from memory."""

    def __init__(self, spelling: Mapping[str, str], identify: Callable[[str], int]) -> None:
        self.spelling = spelling
        self.identify = identify
        self.words: NDArray[Any] = np.empty(256, object)
        self._count = 0

    def __missing__(self, spaced: str) -> bytes:
        token = spaced if spaced.isspace() else spaced.removesuffix(" ")
        word, space = self.spelling[token], len(spaced) - len(token)
        row = self[spaced] = pack("Q4q", self.identify(token), len(spaced), space, self._number(word), key_of(word))
        return row

    def _number(self, word: str) -> int:
        with _NUMBERING:
            if self._count == len(self.words):
                self.words = np.resize(self.words, 2 * self._count)
            self.words[self._count] = word
            self._count += 1
            return self._count - 1


class TokenTable:
    def __init__(self, spelling: Mapping[str, str], identify: Callable[[str], int] = id) -> None:
        """`spelling` gives a token's word, and `identify` its id."""
        self._known = _Rows(spelling, identify)

    def read(self, text: str) -> Tokens:
        known = self._known
        if len(known) >= CACHE_SIZE:  # a new table, since another thread may be reading by the old one
            known = self._known = _Rows(known.spelling, known.identify)
        rows = np.frombuffer(b"".join(map(known.__getitem__, split_tokens(text))), _ROW)
        edges = np.add.accumulate(rows["length"])
        return Tokens(rows, edges - rows["length"], edges - rows["space"], known.words)
