"""Match any number of phrases at one dictionary look-up a word.

spaCy's PhraseMatcher knows no word lists or optional words, and its Matcher tries every pattern at every token. This
is a deterministic automaton whose states are built when a text first reaches them, so its speed does not depend on
the number of phrases and loading expands none of them.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any

from hypospacy.rulebook.phrases import ANY_WORD, NUMBER, Choice, Phrase, first_steps, may_be_empty, mirror
from hypospacy.text.sieve import ALL_NUMBERS, PairSieve, Sieve
from hypospacy.text.words import Words

_UNBUILT: Any = object()

_Thread = tuple[int, Phrase]  # a phrase's label, and what is left of it
Match = tuple[int, int, list[int]]  # a range of words, and the labels of the phrases that fit it


class _State:
    """The phrases that are still possible. `edges.get(word, otherwise)` is the next state, None, or not built yet."""

    __slots__ = ("automaton", "edges", "heads", "labels", "otherwise")

    def __init__(self, automaton: "Automaton", threads: Iterable[_Thread]) -> None:
        self.automaton = automaton
        self.labels = sorted({label for label, rest in threads if may_be_empty(rest)})
        # For each thing that can come next: its label, its tails by first word, and what follows it.
        self.heads: list[tuple[int, dict[str, list[Phrase]], Phrase]] = []
        for label, phrase in threads:
            for position, item in enumerate(phrase, start=1):
                self.heads.append((label, item.after if isinstance(item, Choice) else {item: [()]}, phrase[position:]))
                if not (isinstance(item, Choice) and item.optional):
                    break
        self._open(word for _, tails, _ in self.heads for word in tails)

    def _open(self, words: Iterable[str]) -> None:
        self.edges: dict[str, _State | None] = dict.fromkeys(words, _UNBUILT)
        self.otherwise = _UNBUILT if NUMBER in self.edges or ANY_WORD in self.edges else None

    def next_words(self) -> list[str] | None:
        """The words that lead on from here, as a sieve takes them. None if any word does."""
        return None if ANY_WORD in self.edges else [ALL_NUMBERS if word == NUMBER else word for word in self.edges]

    def step(self, word: str) -> "_State | None":
        """Build the edge for a word. Words that no phrase names share one, so a state holds nothing of a text."""
        kinds = (NUMBER, ANY_WORD) if word[0].isdigit() else (ANY_WORD,) if word[0].isalpha() else ()
        if word not in self.edges and not kinds:
            return None
        keys = (word, *kinds) if word in self.edges else kinds
        if self.edges.get(keys[0], _UNBUILT) is _UNBUILT:
            self.edges[keys[0]] = self.automaton.state(self._advance(keys))
        return self.edges[keys[0]]

    def _advance(self, keys: Sequence[str]) -> Iterator[_Thread]:
        return (
            (label, tail + rest) for key in keys for label, tails, rest in self.heads for tail in tails.get(key, ())
        )


class _Start(_State):
    """The first state, which indexes its many phrases by their first word."""

    __slots__ = ("opened_by",)

    def __init__(self, automaton: "Automaton", threads: Iterable[_Thread]) -> None:
        super().__init__(automaton, ())
        self.opened_by: dict[str, list[_Thread]] = {}
        for label, phrase in threads:
            for word, rest in first_steps(phrase):
                self.opened_by.setdefault(word, []).append((label, rest))
        self._open(self.opened_by)

    def _advance(self, keys: Sequence[str]) -> Iterator[_Thread]:
        return (thread for key in keys for thread in self.opened_by.get(key, ()))


class Automaton:
    """Finds labelled phrases in a list of words. A mirrored one reads leftwards, for `longest` only."""

    def __init__(self, phrases: Iterable[tuple[int, Phrase]], mirrored: bool = False) -> None:
        self._states: dict[frozenset[_Thread], _State] = {}
        self._start = _Start(self, ((label, mirror(phrase) if mirrored else phrase) for label, phrase in phrases))
        self._mirrored = mirrored

    def state(self, threads: Iterable[_Thread]) -> _State | None:
        key = frozenset(threads)
        if key and key not in self._states:
            self._states[key] = _State(self, key)
        return self._states.get(key)

    @cached_property
    def openers(self) -> Sieve:
        """The words with which a match might begin."""
        return Sieve(self._start.next_words())

    @cached_property
    def _sieve(self) -> Sieve | PairSieve:
        words = self._start.next_words()
        if words is None:
            return self.openers
        states = {word: state for word in words if (state := self._start.step(word))}
        return PairSieve({word: None if state.labels else state.next_words() for word, state in states.items()})

    def find(self, text: Words, start: int = 0, end: int | None = None) -> list[Match]:
        """Every match in a text or in a range of it, in order of start and then end."""
        keys = text.keys[start:end]
        return self._matches(text.words, self._sieve(keys), start, start + len(keys))

    def find_in(self, words: Sequence[str]) -> list[Match]:
        """The same for bare words, which have no keys to sieve them by."""
        return self._matches(words, range(len(words)), 0, len(words))

    def _matches(self, words: Sequence[str], openings: Iterable[int], start: int, end: int) -> list[Match]:
        """`openings` count from `start`."""
        found = []
        for opening in openings:
            state: _State = self._start
            position = start + opening
            while position < end:
                following = state.edges.get(words[position], state.otherwise)
                if following is _UNBUILT:
                    following = state.step(words[position])
                if following is None:
                    break
                state = following
                position += 1
                if state.labels:
                    found.append((start + opening, position, state.labels))
        return found

    def longest(self, words: Sequence[str], edge: int, limit: int) -> tuple[int, list[int]] | None:
        """The far edge and labels of the longest match that runs from `edge` towards `limit`."""
        state: _State = self._start
        best = None
        for position in range(edge - 1, limit - 1, -1) if self._mirrored else range(edge, limit):
            following = state.edges.get(words[position], state.otherwise)
            if following is _UNBUILT:
                following = state.step(words[position])
            if following is None:
                break
            state = following
            if state.labels:
                best = (position if self._mirrored else position + 1, state.labels)
        return best
