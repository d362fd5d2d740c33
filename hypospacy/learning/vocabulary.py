"""Choose the words that a saved model may hold."""

import re
from collections import Counter
from collections.abc import Iterable

from spacy.lang.en.stop_words import STOP_WORDS

MIN_TEXTS = 5

_WORD = re.compile(r"[^\W\d_](?:[^\W_]|['’](?=[^\W\d_]))*")
# Links, handles and e-mail addresses put names in lower case.
_ADDRESS = re.compile(r"(?<!\S)\S*?(?:[@_]|://|www\.)\S*")


def safe_words(texts: Iterable[str]) -> set[str]:
    """Lower-case words, without apostrophes, that are in enough different texts and are no names.

    A name is a word that writers mostly capitalise. To count as an ordinary word, a word must stand in lower case in
    `MIN_TEXTS` texts, and in a third as many as capitalise it inside a sentence.
    """
    lower: Counter[str] = Counter()
    capitalised: Counter[str] = Counter()
    anyhow: Counter[str] = Counter()
    for text in {_ADDRESS.sub(" ", text) for text in texts}:
        found = [
            (_bare(match.group()), text[max(match.start() - 2, 0) : match.start()]) for match in _WORD.finditer(text)
        ]
        lower.update({word for word, _ in found if word.islower()})
        capitalised.update({word.lower() for word, before in found if word.istitle() and before[:1].isalpha()})
        anyhow.update({word.lower() for word, _ in found})
    ordinary = {word for word, count in lower.items() if count >= max(MIN_TEXTS, capitalised[word] / 3)}
    return ordinary | {word for word in (*STOP_WORDS, "im", "ive") if anyhow[word] >= MIN_TEXTS}


def _bare(word: str) -> str:
    return word.replace("'", "").replace("’", "")
