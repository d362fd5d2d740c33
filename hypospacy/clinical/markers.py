"""Look up what the words around a number say about it."""

from bisect import bisect_left
from collections.abc import Container, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from hypospacy.rulebook import Rulebook
from hypospacy.rulebook.automaton import Automaton
from hypospacy.rulebook.matcher import compile_phrases
from hypospacy.rulebook.schema import MarkerRule, UnitRule

# The roles that act at a distance, and the group in which each competes to be the last one named.
_GROUP = dict.fromkeys(("glucose", "other", "fluid"), "subject") | dict.fromkeys(("sensor", "blood"), "source")
_GROUP |= {role: role for role in ("target", "recast", "topic")}
_BEFORE = ("report", "lead", "link", "time", "person", "label", "below", "above", "about", "filler")
_AFTER = ("quantity", "hour", "follower")
_BETWEEN = ("to", "or")
_MOODS = {"lowish": "lowish", "severe": "lowish", "highish": "highish"}
_DENIALS = frozenset({"no", "not", "never", "without", "denies", "denied"})


class Marker(NamedTuple):
    start: int
    end: int
    rule: MarkerRule


class Markers:
    """The marker rules, compiled by where they are looked for."""

    def __init__(self, rulebook: Rulebook) -> None:
        self._rules = rulebook.rules(MarkerRule)
        self._units = rulebook.rules(UnitRule)

        def compiled(roles: Container[str], mirrored: bool = False) -> Automaton:
            groups = [rule.phrases if rule.role in roles else [] for rule in self._rules]
            return compile_phrases(groups, rulebook.parser, mirrored)

        self._nearby = compiled(_GROUP)
        self._display = compiled(["lo", "hi"], mirrored=True)
        self._moods = compiled(_MOODS)
        self._before = compiled(_BEFORE, mirrored=True)
        self._after = compiled(_AFTER)
        self._between = compiled(_BETWEEN)
        self._unit = compile_phrases([unit.phrases for unit in self._units], rulebook.parser)

    def distant(self, words: Sequence[str]) -> list[Marker]:
        """The markers that act at a distance."""
        found = self._nearby.find(words, 0, len(words))
        return [Marker(start, end, self._rules[label]) for start, end, labels in found for label in labels]

    def displays(self, words: Sequence[str]) -> Iterator[tuple[int, str]]:
        """Each word that ends a marker of a meter's display, and its role: lo or hi."""
        for index in self._display.openings(words, 0, len(words)):
            if found := self._display.longest(words, index + 1, 0):
                yield index, self._rules[found[1][-1]].role

    def moods(self, words: Sequence[str], start: int, end: int) -> set[str]:
        """Whether a range of words speaks of a low ("lowish"), a high ("highish"), both or neither."""
        found = self._moods.find(words, max(start, 0), min(end, len(words)))
        return {_MOODS[self._rules[label].role] for _, _, labels in found for label in labels}

    def severe(self, words: Sequence[str], start: int, end: int) -> bool:
        """Whether a range of words holds a sign of a severe low that is not denied."""
        return any(
            self._rules[label].role == "severe" and _DENIALS.isdisjoint(words[max(first - 3, 0) : first])
            for first, _, labels in self._moods.find(words, max(start, 0), min(end, len(words)))
            for label in labels
        )

    def before(self, words: Sequence[str], edge: int, limit: int) -> tuple[int, str | None]:
        """The start and role of the longest marker that ends at `edge`."""
        found = self._before.longest(words, edge, limit)
        return (found[0], self._rules[found[1][-1]].role) if found else (edge, None)

    def after(self, words: Sequence[str], edge: int, limit: int) -> tuple[int, str | None]:
        found = self._after.longest(words, edge, limit)
        return (found[0], self._rules[found[1][-1]].role) if found else (edge, None)

    def between(self, words: Sequence[str], start: int, end: int) -> str | None:
        """The role of the words from one number to the next, if they are one marker."""
        found = self._between.longest(words, start, end)
        return self._rules[found[1][-1]].role if found and found[0] == end else None

    def unit(self, words: Sequence[str], edge: int, limit: int) -> tuple[int, UnitRule | None]:
        found = self._unit.longest(words, edge, limit)
        return (found[0], self._units[found[1][-1]]) if found else (edge, None)


class Nearby:
    """The markers of one text that act at a distance. Many texts have no number that needs them."""

    def __init__(self, markers: Markers, words: Sequence[str]) -> None:
        self._markers = markers
        self._words = words

    @cached_property
    def _groups(self) -> dict[str, list[Marker]]:
        groups: dict[str, list[Marker]] = {"subject": [], "source": [], "target": [], "recast": [], "topic": []}
        for marker in self._markers.distant(self._words):
            group = groups[_GROUP[marker.rule.role]]
            if marker.rule.role == "topic":
                group.append(marker)
                continue
            while group and group[-1].start == marker.start:  # the longest wins: "sugar pill" over "sugar"
                group.pop()
            if not group or marker.end > group[-1].end:
                group.append(marker)
        return groups

    def topic_words(self, start: int, end: int) -> int:
        """How many words about diabetes start in a range."""
        return bisect_left(self._groups["topic"], (end,)) - bisect_left(self._groups["topic"], (start,))

    def last(self, group: str, before: int) -> Marker | None:
        """The last marker of a group that starts before a word."""
        index = bisect_left(self._groups[group], (before,))
        return self._groups[group][index - 1] if index else None

    def first(self, group: str, start: int, end: int) -> Marker | None:
        """The first marker of a group that starts in a range."""
        index = bisect_left(self._groups[group], (start,))
        markers = self._groups[group]
        return markers[index] if index < len(markers) and markers[index].start < end else None
