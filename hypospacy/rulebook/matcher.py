"""The one matcher: phrases, regexes and token patterns, with each rule's conditions."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Generic, TypeVar

from msgspec import Struct
from spacy.tokens import Doc

from hypospacy.rulebook.automaton import Automaton
from hypospacy.rulebook.patterns import TimedRegex, TokenPattern
from hypospacy.rulebook.phrases import PhraseParser
from hypospacy.rulebook.schema import CONDITIONS, PatternRule, PhraseRule
from hypospacy.text.words import Words

R = TypeVar("R", bound=PhraseRule)


class Hit(Struct, Generic[R]):
    """A rule's match, as a range of words."""

    start: int
    end: int
    rule: R


def compile_phrases(groups: Sequence[Sequence[str]], parser: PhraseParser, mirrored: bool = False) -> Automaton:
    """An automaton that labels each match with the index of its group."""
    phrases = [(label, parser.parse(source)) for label, group in enumerate(groups) for source in group]
    return Automaton(phrases, mirrored)


class _Conditions:
    """What a rule asks of the words around its match."""

    def __init__(self, rule: PatternRule, compiled: Callable[[tuple[str, ...], bool], Automaton]) -> None:
        self._starts_sentence, self._within = rule.starts_sentence, rule.within
        self._after, self._not_after, self._before, self._not_before, self._if_text, self._unless_text = (
            compiled((*phrases,), name.endswith("after")) if phrases else None
            for name in CONDITIONS
            for phrases in [getattr(rule, name)]
        )

    def hold(self, text: Words, start: int, end: int, sentence: tuple[int, int], memo: dict[Automaton, bool]) -> bool:
        words, (first, last), within = text.words, sentence, self._within
        if self._starts_sentence and any(map(str.isalpha, words[first : min(start, first + 5)])):
            return False
        if self._not_after and self._not_after.longest(words, start, first):
            return False
        if self._not_before and self._not_before.longest(words, end, last):
            return False
        if self._after and not _at_any(self._after, words, range(start, max(start - within - 1, first), -1), first):
            return False
        if self._before and not _at_any(self._before, words, range(end, min(end + within + 1, last)), last):
            return False
        if self._if_text and not _anywhere(self._if_text, text, memo):
            return False
        return not (self._unless_text and _anywhere(self._unless_text, text, memo))


def _at_any(automaton: Automaton, words: Sequence[str], edges: range, limit: int) -> bool:
    for edge in edges:  # noqa: SIM110 (a generator costs more than the few steps that it would run)
        if automaton.longest(words, edge, limit):
            return True
    return False


def _anywhere(automaton: Automaton, text: Words, memo: dict[Automaton, bool]) -> bool:
    if automaton not in memo:
        memo[automaton] = bool(automaton.find(text))
    return memo[automaton]


class Matcher(Generic[R]):
    """Finds a set of rules in a text. A phrase never spans two sentences."""

    def __init__(self, rules: Sequence[R], parser: PhraseParser) -> None:
        self.rules = rules
        self._conditions: dict[int, _Conditions] = {}
        self._patterns: dict[int, list[TimedRegex | TokenPattern]] = {}
        # Rules that ask for the same words share an automaton, and so a search of the text.
        compiled = cache(lambda phrases, mirrored: compile_phrases([phrases], parser, mirrored))
        for index, rule in enumerate(rules):
            if isinstance(rule, PatternRule):
                if rule.conditions:
                    self._conditions[index] = _Conditions(rule, compiled)
                if rule.regex or rule.tokens:
                    self._patterns[index] = [TimedRegex(source, rule.id) for source in rule.regex]
                    self._patterns[index] += [TokenPattern(rule.tokens, rule.id)] if rule.tokens else []
        anchors = [getattr(rule, "near", []) for rule in rules]
        self._unanchored = [index for index in self._patterns if not anchors[index]]
        # A label past the last rule is an anchor of the rule that many places before it.
        self._phrases = compile_phrases([*(rule.phrases for rule in rules), *anchors], parser)

    def find(self, text: Words, doc: Doc, ranges: Sequence[tuple[int, int]] | None = None) -> list[Hit[R]]:
        """All hits in the text, or in some ranges of its words, by start and then longest first."""
        found: list[tuple[int, int, int]] = []
        memo: dict[Automaton, bool] = {}
        searches: set[tuple[int, tuple[int, int]]] = set()
        sentence, count = (0, 0), len(self.rules)
        for first, last in [(0, len(text.words))] if ranges is None else ranges:
            if self._unanchored and first < last:
                searches.update((index, (first, last)) for index in self._unanchored)
            for start, end, indices in self._phrases.find(text, first, last):
                if not sentence[0] <= start < sentence[1]:
                    sentence = text.sentence(start)
                for index in indices if end <= sentence[1] else ():
                    conditions = self._conditions.get(index)
                    if index >= count:
                        searches.add((index - count, (max(first, sentence[0]), min(last, sentence[1]))))
                    elif conditions is None or conditions.hold(text, start, end, sentence, memo):
                        found.append((start, -end, index))
        for index, searched in searches:
            conditions = self._conditions.get(index)
            for start, end in self._search(index, text, doc, searched):
                if start < end and (
                    conditions is None or conditions.hold(text, start, end, text.sentence(start), memo)
                ):
                    found.append((start, -end, index))
        found.sort()
        return [Hit(start, -end, self.rules[index]) for start, end, index in found]

    def _search(self, index: int, text: Words, doc: Doc, searched: tuple[int, int]) -> Iterator[tuple[int, int]]:
        start, end = text.characters(*searched)
        for pattern in self._patterns.get(index, ()):
            found = (
                pattern.find(text.text, start, end)
                if isinstance(pattern, TimedRegex)
                else pattern.find(doc, start, end)
            )
            yield from (text.covering(*characters) for characters in found)


def outermost(hits: Sequence[Hit[R]]) -> list[Hit[R]]:
    """Drop each hit that lies inside a longer one. Hits over the very same words all stay."""
    kept: list[Hit[R]] = []
    start = end = -1
    for hit in hits:
        if hit.end > end or (hit.end == end and hit.start == start):
            start, end = hit.start, hit.end
            kept.append(hit)
    return kept
