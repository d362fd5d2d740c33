"""Match any number of phrases at one dictionary look-up a word.

spaCy's PhraseMatcher knows no word lists or optional words, and its Matcher tries every pattern at every token. This
is a deterministic automaton whose states are built when a text first reaches them, so its speed does not depend on
the number of phrases and loading expands none of them.
"""

from collections.abc import Iterable, Iterator, Sequence, Set
from itertools import compress

from hypospacy.rulebook.phrases import ANY_WORD, NUMBER, Choice, Phrase, first_steps, may_be_empty, mirror

_PUNCTUATION = "PUNCTUATION"

_Thread = tuple[int, Phrase]  # a phrase's label, and what is left of it


class _State(dict[str, "_State | None"]):
    """The phrases that are still possible. Indexing with the next word gives the next state, or None."""

    __slots__ = ("automaton", "labels", "threads")

    def __init__(self, automaton: "Automaton", threads: Iterable[_Thread]) -> None:
        self.automaton = automaton
        self.threads = [thread for thread in threads if thread[1]]
        self.labels = sorted({label for label, rest in threads if may_be_empty(rest)})

    def __missing__(self, word: str) -> "_State | None":
        kind = NUMBER if word[0].isdigit() else ANY_WORD if word[0].isalpha() else _PUNCTUATION
        if word in self.automaton.vocabulary:
            state = self[word] = self._step(word, kind)
            return state
        if kind not in self:  # other words share an entry, so a state stays small and holds nothing of a text
            self[kind] = self._step(kind, kind)
        return self[kind]

    def _step(self, word: str, kind: str) -> "_State | None":
        keys = {word, kind, ANY_WORD} if kind == NUMBER else {word, kind}
        return self.automaton.state(self._advance(keys))

    def _advance(self, keys: set[str]) -> Iterator[_Thread]:
        for label, phrase in self.threads:
            for position, item in enumerate(phrase, start=1):
                if isinstance(item, Choice):
                    for key in keys:
                        for tail in item.after.get(key, ()):
                            yield label, tail + phrase[position:]
                    if item.optional:
                        continue
                elif item in keys:
                    yield label, phrase[position:]
                break


class _Start(_State):
    """The first state, which indexes its many phrases by their first word."""

    __slots__ = ("opened_by",)

    def __init__(self, automaton: "Automaton", threads: Iterable[_Thread]) -> None:
        super().__init__(automaton, ())
        self.opened_by: dict[str, list[_Thread]] = {}
        for label, phrase in threads:
            for word, rest in first_steps(phrase):
                self.opened_by.setdefault(word, []).append((label, rest))

    def _advance(self, keys: set[str]) -> Iterator[_Thread]:
        return (thread for key in keys for thread in self.opened_by.get(key, ()))


class Automaton:
    """Finds labelled phrases in a list of words. A mirrored one reads leftwards, for `longest` only."""

    def __init__(self, phrases: Iterable[tuple[int, Phrase]], vocabulary: Set[str], mirrored: bool = False) -> None:
        self.vocabulary = vocabulary
        self._states: dict[frozenset[_Thread], _State] = {}
        self._start = _Start(self, ((label, mirror(phrase) if mirrored else phrase) for label, phrase in phrases))
        self._mirrored = mirrored
        opened_by = self._start.opened_by
        self._may_open = bool if NUMBER in opened_by or ANY_WORD in opened_by else opened_by.__contains__

    def state(self, threads: Iterable[_Thread]) -> _State | None:
        key = frozenset(threads)
        if key and key not in self._states:
            self._states[key] = _State(self, key)
        return self._states.get(key)

    def find(self, words: Sequence[str], start: int, end: int) -> list[tuple[int, int, list[int]]]:
        """Every match inside a range, as (start, end, labels), in order of start and then end."""
        found = []
        for first in compress(range(start, end), map(self._may_open, words[start:end])):
            state = self._start[words[first]]
            position = first + 1
            while state is not None:
                if state.labels:
                    found.append((first, position, state.labels))
                if position == end or not state.threads:
                    break
                state = state[words[position]]
                position += 1
        return found

    def longest(self, words: Sequence[str], edge: int, limit: int) -> tuple[int, list[int]] | None:
        """The far edge and labels of the longest match that runs from `edge` towards `limit`."""
        state: _State | None = self._start
        best = None
        for position in range(edge - 1, limit - 1, -1) if self._mirrored else range(edge, limit):
            state = state[words[position]]  # type: ignore[index]
            if state is None:
                break
            if state.labels:
                best = (position if self._mirrored else position + 1, state.labels)
        return best
