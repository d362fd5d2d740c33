"""Parse the phrase syntax: words, (one|or other), [optional], {a-list}, # for a number and * for any word."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from hypospacy.rulebook.problems import suggest
from hypospacy.text.spelling import Spelling
from hypospacy.text.words import Words

# Capitals, so that no word of a text can equal them.
NUMBER = "NUMBER"
ANY_WORD = "ANY"

_PART = re.compile(r"\{[^{}]*\}|[()\[\]|#*{}]|(?:\\.|[^()\[\]|#*{}\\])+|\\")
_PLAIN_WORDS = re.compile(r"[a-z ]*")
_CLOSER = {"(": ")", "[": "]"}


class PhraseError(ValueError):
    """A phrase that cannot be read, or can never match."""


class Choice:
    """One of several phrases, or none of them when one is empty."""

    def __init__(self, options: Sequence["Phrase"]) -> None:
        self.options = options
        self.optional = any(map(may_be_empty, options))

    @cached_property
    def after(self) -> dict[str, list["Phrase"]]:
        """For each word that can come first, what may follow it."""
        tails: dict[str, list[Phrase]] = {}
        for option in self.options:
            for word, tail in first_steps(option):
                tails.setdefault(word, []).append(tail)
        return tails

    @cached_property
    def mirrored(self) -> "Choice":
        return Choice([mirror(option) for option in self.options])


Phrase = tuple[str | Choice, ...]


def may_be_empty(phrase: Phrase) -> bool:
    return all(isinstance(item, Choice) and item.optional for item in phrase)


def first_steps(phrase: Phrase) -> Iterator[tuple[str, Phrase]]:
    """Each word that can open a phrase, with the rest of the phrase."""
    for position, item in enumerate(phrase, start=1):
        if isinstance(item, str):
            yield item, phrase[position:]
            return
        for word, tails in item.after.items():
            yield from ((word, tail + phrase[position:]) for tail in tails)
        if not item.optional:
            return


def mirror(phrase: Phrase) -> Phrase:
    """The phrase read from right to left."""
    return tuple(item if isinstance(item, str) else item.mirrored for item in reversed(phrase))


class PhraseParser:
    """Parses phrases against a rulebook's word lists and spellings, and collects the words that they use."""

    def __init__(self, lists: Mapping[str, Sequence[str]], spelling: Spelling) -> None:
        self.vocabulary: set[str] = set()
        self._lists = lists
        self._spelling = spelling
        self._parsed: dict[str, Choice] = {}
        self._open_lists: list[str] = []

    def parse(self, source: str) -> Phrase:
        parts = iter(_PART.findall(source))
        choice = self._choice(parts, closer=None)
        if choice.optional:
            raise PhraseError(f"'{source}' could match no word at all. Put a word outside the [ ].")
        return choice.options[0] if len(choice.options) == 1 else (choice,)

    def word_list(self, name: str) -> Choice:
        if name not in self._lists:
            raise PhraseError(f"there is no list '{name}'. {suggest(name, self._lists)}")
        if name in self._open_lists:
            raise PhraseError(f"the list '{name}' contains itself. Remove {{{name}}} from it.")
        if name not in self._parsed:
            self._open_lists.append(name)
            try:
                self._parsed[name] = Choice([self.parse(entry) for entry in self._lists[name]])
            finally:
                self._open_lists.pop()
        return self._parsed[name]

    def _choice(self, parts: Iterator[str], closer: str | None) -> Choice:
        options: list[list[str | Choice]] = [[], []] if closer == "]" else [[]]
        for part in parts:
            if part == closer:
                break
            if part == "|":
                options.append([])
            elif part in _CLOSER:
                options[-1].append(self._choice(parts, _CLOSER[part]))
            elif part in (")", "]", "{", "}", "\\"):
                raise PhraseError(f"'{part}' has no partner. To match the character itself, write \\{part}.")
            elif part in ("#", "*"):
                options[-1].append(NUMBER if part == "#" else ANY_WORD)
            elif part[0] == "{":
                options[-1].append(self.word_list(part[1:-1].strip()))
            else:
                options[-1].extend(self._words(part))
        else:
            if closer:
                raise PhraseError(f"a bracket is never closed. Add '{closer}'.")
        return Choice([tuple(option) for option in options])

    def _words(self, literal: str) -> list[str]:
        if _PLAIN_WORDS.fullmatch(literal):  # most phrases; skipping the full analysis halves the load time
            words = [self._spelling[word] for word in literal.split()]
        else:
            text = Words(re.sub(r"\\(.)", r"\1", literal), self._spelling)
            if len(text.sentence_starts) > 1:
                raise PhraseError(f"'{literal.strip()}' can never match: it spans two sentences. Split it.")
            words = text.words
        self.vocabulary.update(words)
        return words
