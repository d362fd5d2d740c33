"""The one form in which rules and model see a word, however it was typed."""

import html
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from itertools import accumulate
from operator import iadd
from typing import Any, NamedTuple

import regex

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


class Tokens(NamedTuple):
    """The tokens of a text, as a sequence for each attribute."""

    offsets: tuple[int, ...]
    words: list[str]
    sizes: list[int]
    spaces: list[bool]
    ids: list[int]


class TokenTable(dict[str, tuple[str, int, bool, int]]):
    """Maps a token with its space to its word, its length, whether a space follows, and its id.

    One look-up gives all four, since on big tables a look-up costs more than anything done with the result.
    """

    def __init__(self, spelling: "Spelling", identify: Callable[[str], int] = hash) -> None:
        self._spelling = spelling
        self._identify = identify

    def __missing__(self, spaced: str) -> tuple[str, int, bool, int]:
        if len(self) >= _CACHE_SIZE:
            self.clear()
        token = spaced if spaced.isspace() else spaced.removesuffix(" ")
        row = self[spaced] = self._spelling[token], len(token), len(token) < len(spaced), self._identify(token)
        return row

    def read(self, text: str) -> Tokens:
        spaced = split_tokens(text)
        rows: list[Any] = reduce(iadd, map(self.__getitem__, spaced), [])
        offsets = tuple(accumulate(map(len, spaced), initial=0))
        return Tokens(offsets, rows[::4], rows[1::4], rows[2::4], rows[3::4])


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
