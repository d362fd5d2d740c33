"""The one form in which rules and model see a word, however it was typed."""

import html
import unicodedata
from collections.abc import Mapping, Sequence

import regex

from hypospacy.text.table import CACHE_SIZE, TokenTable

_PLAIN = str.maketrans(
    dict.fromkeys("’‘`´ʼ", "'")
    | dict.fromkeys("–—−‐‑", "-")
    | dict.fromkeys("“”", '"')
    | dict.fromkeys("\u200b\u200c\u200d\u2060\ufeff\u00ad\ufe0f", "")
)
# Without its apostrophe, each of these is another word.
_KEEP_APOSTROPHE = frozenset({"i'll", "we'll", "he'll", "she'll", "we're", "we'd", "she'd"})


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
        if len(self) >= CACHE_SIZE:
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
