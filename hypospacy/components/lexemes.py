"""Quicker ways to the very attributes that spaCy works out for each new word."""

from collections.abc import Callable
from functools import lru_cache
from operator import itemgetter
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Any

from spacy import attrs
from spacy.lang import lex_attrs
from spacy.lang.en import lex_attrs as english

_NUMBER_WORDS = frozenset([*english._num_words, *english._ordinal_words])
# With all letters and digits made alike, most words have one of a few outlines.
_OUTLINE = bytes.maketrans((ascii_lowercase + ascii_uppercase + digits).encode(), b"x" * 26 + b"X" * 26 + b"0" * 10)
_known_shape = lru_cache(maxsize=1024)(lex_attrs.word_shape)


def _like_num(text: str) -> bool:
    return text.lower() in _NUMBER_WORDS if text.isalpha() else bool(english.like_num(text))


def _like_url(text: str) -> bool:
    return not text.isalpha() and lex_attrs.like_url(text)


def _like_email(text: str) -> bool:
    return "@" in text and lex_attrs.like_email(text)


def _is_punct(text: str) -> bool:
    return not text.isalnum() and lex_attrs.is_punct(text)


def _is_currency(text: str) -> bool:
    return not text.isalnum() and lex_attrs.is_currency(text)


def _shape(text: str) -> str:
    return _known_shape(text.encode().translate(_OUTLINE).decode()) if text.isascii() else lex_attrs.word_shape(text)


def _marks(test: Callable[[str], bool]) -> Callable[[str], bool]:
    """A look-up in place of a test that only some quotes and brackets pass."""
    candidates = [*map(chr, range(0x100)), *map(chr, range(0x2000, 0x2800)), "''", "``"]
    return frozenset(filter(test, candidates)).__contains__


QUICK_GETTERS: dict[int, Callable[[str], Any]] = {
    attrs.LOWER: str.lower,
    attrs.PREFIX: itemgetter(0),
    attrs.SUFFIX: itemgetter(slice(-3, None)),
    attrs.IS_ALPHA: str.isalpha,
    attrs.IS_ASCII: str.isascii,
    attrs.IS_DIGIT: str.isdigit,
    attrs.IS_LOWER: str.islower,
    attrs.IS_SPACE: str.isspace,
    attrs.IS_TITLE: str.istitle,
    attrs.IS_UPPER: str.isupper,
    attrs.IS_BRACKET: _marks(lex_attrs.is_bracket),
    attrs.IS_QUOTE: _marks(lex_attrs.is_quote),
    attrs.IS_LEFT_PUNCT: _marks(lex_attrs.is_left_punct),
    attrs.IS_RIGHT_PUNCT: _marks(lex_attrs.is_right_punct),
    attrs.IS_PUNCT: _is_punct,
    attrs.IS_CURRENCY: _is_currency,
    attrs.SHAPE: _shape,
    attrs.LIKE_EMAIL: _like_email,
    attrs.LIKE_NUM: _like_num,
    attrs.LIKE_URL: _like_url,
}
