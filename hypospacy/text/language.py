"""Tell English, however terse, from other languages."""

from collections.abc import Set

import pycld2
from spacy.lang.en.stop_words import STOP_WORDS

from hypospacy.text.words import Words

# Short words that other languages in Latin letters use as freely as English does.
_SHARED = frozenset("a i o e me no so do to on in an am as is we was die per via also her him mine one he".split())  # noqa: SIM905
_FUNCTION_WORDS = frozenset(STOP_WORDS) - _SHARED
_PLAINLY_ENGLISH = 0.2  # share of function words; English prose has about 0.35
_SAMPLE = 50


def is_english(text: Words, known: Set[str]) -> bool:
    """`known` holds the words of the rules, which vouch for shorthand that has no grammar to go by."""
    sample = text.words[:: len(text) // _SAMPLE + 1]
    if sum(map(_FUNCTION_WORDS.__contains__, sample)) >= _PLAINLY_ENGLISH * len(sample):
        return True
    words = [word for word in text.words if word.isalpha() and (len(word) > 1 or not word.isascii())]
    strange = [word for word in words if word not in known and word not in STOP_WORDS]
    if 2 * sum(map(len, strange)) <= sum(map(len, words)):
        return True
    joined = " ".join(words)
    language = pycld2.detect(joined, isPlainText=True)[2][0][1]
    if language != "un":
        return bool(language == "en")
    # Too short for a sure answer: trust a guess only on what reads like a phrase, not a list of names or values.
    phrase = len(strange) >= 3 and len(words) >= 0.7 * len(text) and any(len(word) <= 3 for word in words)
    if not phrase and sum(character.isascii() for character in joined) >= len(joined) / 2:
        return True
    return bool(pycld2.detect(joined, isPlainText=True, bestEffort=True)[2][0][1] == "en")
