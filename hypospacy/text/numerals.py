"""Read the numbers in a text, in digits or spelled out."""

import re
from collections.abc import Sequence

from msgspec import Struct

from hypospacy.text.sieve import ALL_NUMBERS, Sieve
from hypospacy.text.words import Words

_ONES = "zero one two three four five six seven eight nine".split()  # noqa: SIM905
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split()  # noqa: SIM905
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()  # noqa: SIM905
_SPELLED = {word: value for value, word in enumerate(_ONES + _TEENS)} | {
    word: 10 * tens for tens, word in enumerate(_TENS, start=2)
}
_SPELLED_DECADES = {word[:-1] + "ies": _SPELLED[word] for word in _TENS}
_SPELLED_OPENERS = frozenset({*_SPELLED, *_SPELLED_DECADES})
_OPENERS = Sieve([ALL_NUMBERS, *_SPELLED_OPENERS])
_DIGITS = re.compile(r"(\d{1,4}|\d,\d{3})(?:[.,](\d{1,2})|\.(\d+))?(s)?", re.ASCII)


class Numeral(Struct):
    start: int
    end: int
    value: float
    decimals: int = 0
    decade: bool = False  # "the 50s"
    spelled: bool = False


def find_numerals(text: Words) -> list[Numeral]:
    """Plain numbers only: no clock times, ordinals or numbers over four digits."""
    numerals: list[Numeral] = []
    words = text.words
    for index in _OPENERS(text.keys):
        if numerals and index < numerals[-1].end:
            continue
        numeral = _spelled(words, index) if words[index] in _SPELLED_OPENERS else _digits(words[index], index)
        if numeral:
            numerals.append(_with_point(words, numeral))
    return numerals


def _digits(word: str, index: int) -> Numeral | None:
    if not (found := _DIGITS.fullmatch(word)):
        return None
    fraction = found[2] or found[3] or ""
    whole = found[1].replace(",", "")
    return Numeral(index, index + 1, float(f"{whole}.{fraction}"), len(fraction), bool(found[4]))


def _spelled(words: Sequence[str], start: int) -> Numeral:
    if words[start] in _SPELLED_DECADES:
        return Numeral(start, start + 1, float(_SPELLED_DECADES[words[start]]), decade=True, spelled=True)
    value, end = _under_hundred(words, start)
    if 0 < value < 10:
        if _word(words, end) == "hundred":
            value, end = value * 100, end + 1
            following = end + (_word(words, end) == "and")
            if _word(words, following) in _SPELLED:
                rest, end = _under_hundred(words, following)
                value += rest
        elif _SPELLED.get(_word(words, end), 0) >= 10:  # "one twenty"
            rest, end = _under_hundred(words, end)
            value = value * 100 + rest
    return Numeral(start, end, float(value), spelled=True)


def _under_hundred(words: Sequence[str], start: int) -> tuple[int, int]:
    value, ones = _SPELLED[words[start]], _SPELLED.get(_word(words, start + 1), 0)
    return (value + ones, start + 2) if value >= 20 and 0 < ones < 10 else (value, start + 1)


def _with_point(words: Sequence[str], whole: Numeral) -> Numeral:
    if _word(words, whole.end) != "point":
        return whole
    word = _word(words, whole.end + 1)
    tenths = int(word) if len(word) == 1 and "0" <= word <= "9" else _SPELLED.get(word, 10)
    return Numeral(whole.start, whole.end + 2, whole.value + tenths / 10, 1) if tenths < 10 else whole


def _word(words: Sequence[str], index: int) -> str:
    return words[index] if index < len(words) else ""
