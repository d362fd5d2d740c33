"""A text analysed once, for every component and the model."""

import re
from array import array
from bisect import bisect_left, bisect_right

from hypospacy.text.sentences import sentence_starts
from hypospacy.text.sieve import ALL_NUMBERS, NO_WORD, Sieve
from hypospacy.text.spelling import Spelling
from hypospacy.text.table import Tokens

_JOINING_HYPHEN = re.compile(r"-(?<=[A-Za-z]-)(?=[A-Za-z])")
_DIGITS = Sieve([ALL_NUMBERS])


def lower_case(text: str) -> str:
    """With plain spaces, and the same offsets: "İ" is the one letter whose lower case is longer."""
    return text.replace("İ", "I").replace("\xa0", " ").lower()


class Words:
    """The words and punctuation of a text, respelled, with their offsets and sentences.

    White space and the hyphen of "low-carb" are no words, so a phrase matches across them. Words never depend on a
    Doc's tokens, which is why the components give the same results after any tokenizer.
    """

    def __init__(self, text: str, spelling: Spelling, tokens: Tokens | None = None) -> None:
        """A tokenizer brings the `tokens` that it has read."""
        self.text = text
        self.spelling = spelling
        tokens = tokens or spelling.table.read(text)
        keys = tokens.rows["key"].copy()
        for hyphen in _JOINING_HYPHEN.finditer(text):
            keys[tokens.starts.searchsorted(hyphen.start())] = NO_WORD
        kept = keys.nonzero()
        self.words: list[str] = tokens.words[tokens.rows["word"][kept]].tolist()
        self.keys = keys[kept]
        # Python reads its own arrays faster than NumPy's, and they are far quicker to make and free than lists.
        self.offsets = array("q", tokens.starts[kept].tobytes())
        self._ends = array("q", tokens.ends[kept].tobytes())
        self.digits = _DIGITS(self.keys)
        self.sentence_edges = (*sentence_starts(text, self.words, self.offsets), len(self.words))

    def __len__(self) -> int:
        return len(self.words)

    @property
    def sentence_starts(self) -> tuple[int, ...]:
        return self.sentence_edges[:-1]

    @property
    def lower(self) -> str:
        return lower_case(self.text)

    def sentence(self, index: int) -> tuple[int, int]:
        """The range of the sentence that holds a word."""
        following = bisect_right(self.sentence_edges, index)
        return self.sentence_edges[following - 1], self.sentence_edges[following]

    def characters(self, start: int, end: int) -> tuple[int, int]:
        """The range of characters under a range of words."""
        return self.offsets[start], self._ends[end - 1]

    def covering(self, start_char: int, end_char: int) -> tuple[int, int]:
        """The range of words that a range of characters touches."""
        return bisect_right(self._ends, start_char), bisect_left(self.offsets, end_char)

    def typed(self, index: int) -> str:
        """A word as the writer typed it."""
        return self.text[self.offsets[index] : self._ends[index]]

    def gap_before(self, index: int) -> str:
        """What stands between a word and the one before it."""
        return self.text[self._ends[index - 1] if index else 0 : self.offsets[index]]

    def opens_line(self, index: int) -> bool:
        gap = self.gap_before(index)
        return index == 0 or "\n" in gap or "\r" in gap
