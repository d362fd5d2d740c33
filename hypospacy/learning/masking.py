"""Models read every number as the same word."""

from collections.abc import Iterable

NUMBER = "0"


def masked(words: Iterable[str], number: str = NUMBER) -> list[str]:
    return [number if word[0].isdigit() else word for word in words]


def may_be_saved(word: str, safe: set[str]) -> bool:
    """Whether a word is among `safe_words`, or is punctuation or the stand-in for numbers."""
    return word in safe or word == NUMBER or not any(map(str.isalnum, word))
