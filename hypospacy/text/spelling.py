"""The one form in which rules and model see a word, however it was typed."""

import html
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from operator import iadd
from struct import pack
from typing import Any

import numpy as np
import regex
from msgspec import Struct
from numpy.typing import NDArray

from hypospacy.text.sieve import Keys, key_of
from hypospacy.text.tokens import split_tokens

_PLAIN = str.maketrans(
    dict.fromkeys("’‘`´ʼ", "'")
    | dict.fromkeys("–—−‐‑", "-")
    | dict.fromkeys("“”", '"')
    | dict.fromkeys("\u200b\u200c\u200d\u2060\ufeff\u00ad\ufe0f", "")
)
# Without its apostrophe, each of these is another word.
_KEEP_APOSTROPHE = frozenset({"i'll", "we'll", "he'll", "she'll", "we're", "we'd", "she'd"})
_CACHE_SIZE = 50_000


class Tokens(Struct):
    """The tokens of a text, as a sequence for each attribute."""

    words: list[str]
    ids: list[int]
    starts: NDArray[np.intp]
    ends: NDArray[np.intp]
    spaces: NDArray[np.intp]
    keys: Keys


class TokenTable(dict[str, tuple[str, int, bytes]]):
    """Maps a token with its space to its word, its id, and its length, space and key packed for NumPy.

    One look-up gives them all, since on big tables a look-up costs more than anything done with the result.
    """

    def __init__(self, spelling: "Spelling", identify: Callable[[str], int] = hash) -> None:
        self._spelling = spelling
        self._identify = identify

    def __missing__(self, spaced: str) -> tuple[str, int, bytes]:
        if len(self) >= _CACHE_SIZE:
            self.clear()
        token = spaced if spaced.isspace() else spaced.removesuffix(" ")
        word = self._spelling[token]
        row = self[spaced] = (
            word,
            self._identify(token),
            pack("3n", len(spaced), len(spaced) - len(token), key_of(word)),
        )
        return row

    def read(self, text: str) -> Tokens:
        rows: list[Any] = reduce(iadd, map(self.__getitem__, split_tokens(text)), [])
        numbers = np.frombuffer(b"".join(rows[2::3]), np.intp)
        lengths, spaces, keys = numbers[::3], numbers[1::3], numbers[2::3]
        edges = np.add.accumulate(lengths)
        return Tokens(rows[::3], rows[1::3], edges - lengths, edges - spaces, spaces, keys)


class Spelling(dict[str, str]):
    """Maps a token to its word: lower case, no apostrophe, typos mended. White space maps to ""."""

    def __init__(self, variants: Mapping[str, Sequence[str]]) -> None:
        """`variants` gives, for a word, regexes that match its other spellings whole."""
        self.table = TokenTable(self)
        self._exact = {form: word for word, forms in variants.items() for form in forms if form.isalnum()}
        self._patterns = [
            (regex.compile(form), word) for word, forms in variants.items() for form in forms if not form.isalnum()
        ]
        self._any_pattern = regex.compile("|".join(f"(?:{pattern.pattern})" for pattern, _ in self._patterns))

    def __missing__(self, token: str) -> str:
        if len(self) >= _CACHE_SIZE:
            self.clear()
        word = self[token] = self._respell(_plain(token))
        return word

    def _respell(self, word: str) -> str:
        if word and self._any_pattern.fullmatch(word):
            return next(right for pattern, right in self._patterns if pattern.fullmatch(word))
        return self._exact.get(word, word)


def _plain(token: str) -> str:
    if token.isascii() and token.isalnum():
        return token.lower()
    word = unicodedata.normalize("NFKC", html.unescape(token).translate(_PLAIN)).lower().strip()
    return word if word in _KEEP_APOSTROPHE or word == "'" else word.replace("'", "")
