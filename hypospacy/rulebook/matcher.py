"""The one matcher: phrases, regexes and token patterns, with each rule's conditions."""

from collections.abc import Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from spacy.tokens import Doc

from hypospacy.rulebook.automaton import Automaton
from hypospacy.rulebook.patterns import TimedRegex, TokenPattern
from hypospacy.rulebook.phrases import PhraseParser
from hypospacy.rulebook.schema import PatternRule, PhraseRule
from hypospacy.text.words import Words

R = TypeVar("R", bound=PhraseRule)

CONDITIONS = ("after", "not_after", "before", "not_before", "if_text", "unless_text")


class Hit(NamedTuple, Generic[R]):
    """A rule's match, as a range of words."""

    start: int
    end: int
    rule: R


def compile_phrases(groups: Sequence[Sequence[str]], parser: PhraseParser, mirrored: bool = False) -> Automaton:
    """An automaton that labels each match with the index of its group."""
    phrases = [(label, parser.parse(source)) for label, group in enumerate(groups) for source in group]
    return Automaton(phrases, parser.vocabulary, mirrored)


class _Conditions:
    """What a rule asks of the words around its match."""

    def __init__(self, rule: PatternRule, parser: PhraseParser) -> None:
        self._rule = rule
        self._after, self._not_after, self._before, self._not_before, self._if_text, self._unless_text = (
            compile_phrases([phrases], parser, mirrored=name.endswith("after")) if phrases else None
            for name in CONDITIONS
            for phrases in [getattr(rule, name)]
        )

    def hold(self, text: Words, start: int, end: int, sentence: tuple[int, int], memo: dict[Automaton, bool]) -> bool:
        words, (first, last), within = text.words, sentence, self._rule.within
        if self._rule.starts_sentence and any(map(str.isalpha, words[first : min(start, first + 5)])):
            return False
        if self._not_after and self._not_after.longest(words, start, first):
            return False
        if self._not_before and self._not_before.longest(words, end, last):
            return False
        if self._after and not _at_any(self._after, words, range(start, max(start - within - 1, first), -1), first):
            return False
        if self._before and not _at_any(self._before, words, range(end, min(end + within + 1, last)), last):
            return False
        if self._if_text and not _anywhere(self._if_text, words, memo):
            return False
        return not (self._unless_text and _anywhere(self._unless_text, words, memo))


def _at_any(automaton: Automaton, words: Sequence[str], edges: range, limit: int) -> bool:
    return any(automaton.longest(words, edge, limit) for edge in edges)


def _anywhere(automaton: Automaton, words: Sequence[str], memo: dict[Automaton, bool]) -> bool:
    if automaton not in memo:
        memo[automaton] = bool(automaton.find(words, 0, len(words)))
    return memo[automaton]


class Matcher(Generic[R]):
    """Finds a set of rules in a text. A phrase never spans two sentences."""

    def __init__(self, rules: Sequence[R], parser: PhraseParser) -> None:
        self.rules = rules
        self._phrases = compile_phrases([rule.phrases for rule in rules], parser)
        self._conditions: dict[int, _Conditions] = {}
        self._regexes: list[tuple[int, TimedRegex]] = []
        self._token_patterns: list[tuple[int, TokenPattern]] = []
        for index, rule in enumerate(rules):
            if isinstance(rule, PatternRule):
                if rule.starts_sentence or any(getattr(rule, name) for name in CONDITIONS):
                    self._conditions[index] = _Conditions(rule, parser)
                self._regexes += [(index, TimedRegex(source, rule.id)) for source in rule.regex]
                if rule.tokens:
                    self._token_patterns.append((index, TokenPattern(rule.tokens, rule.id)))

    def find(self, text: Words, doc: Doc, ranges: Sequence[tuple[int, int]] | None = None) -> list[Hit[R]]:
        """All hits in the text, or in some ranges of its words, by start and then longest first."""
        found: list[tuple[int, int, int]] = []
        memo: dict[Automaton, bool] = {}
        sentence = (0, 0)
        for first, last in [(0, len(text))] if ranges is None else ranges:
            for start, end, indices in self._phrases.find(text.words, first, last):
                if not sentence[0] <= start < sentence[1]:
                    sentence = text.sentence(start)
                if end <= sentence[1]:
                    for index in indices:
                        conditions = self._conditions.get(index)
                        if conditions is None or conditions.hold(text, start, end, sentence, memo):
                            found.append((start, -end, index))
            if first < last and (self._regexes or self._token_patterns):
                for start, end, index in self._find_patterns(text, doc, first, last):
                    conditions = self._conditions.get(index)
                    if start < end and (
                        not conditions or conditions.hold(text, start, end, text.sentence(start), memo)
                    ):
                        found.append((start, -end, index))
        found.sort()
        return [Hit(start, -end, self.rules[index]) for start, end, index in found]

    def _find_patterns(self, text: Words, doc: Doc, first: int, last: int) -> Iterator[tuple[int, int, int]]:
        characters = text.characters(first, last)
        for index, regex in self._regexes:
            yield from ((*text.covering(*found), index) for found in regex.find(text.text, *characters))
        for index, pattern in self._token_patterns:
            yield from ((*text.covering(*found), index) for found in pattern.find(doc, *characters))


def outermost(hits: Sequence[Hit[R]]) -> list[Hit[R]]:
    """Drop each hit that lies inside a longer one. Hits over the very same words all stay."""
    kept: list[Hit[R]] = []
    start = end = -1
    for hit in hits:
        if hit.end > end or (hit.end == end and hit.start == start):
            start, end = hit.start, hit.end
            kept.append(hit)
    return kept
