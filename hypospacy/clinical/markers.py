"""Look up what the words around a number say about it."""

from bisect import bisect_left
from collections.abc import Container, Iterator, Sequence
from functools import cached_property
from operator import attrgetter

from msgspec import Struct

from hypospacy.rulebook import Rulebook
from hypospacy.rulebook.automaton import Automaton
from hypospacy.rulebook.matcher import compile_phrases
from hypospacy.rulebook.schema import MarkerRule, UnitRule
from hypospacy.text.words import Words

# The roles that act at a distance, and the group in which each competes to be the last one named.
_GROUP = dict.fromkeys(("glucose", "other", "fluid"), "subject") | dict.fromkeys(("sensor", "blood"), "source")
_GROUP |= {role: role for role in ("target", "recast", "topic")}
_BEFORE = ("report", "lead", "link", "time", "person", "label", "below", "above", "about", "filler")
_AFTER = ("quantity", "hour", "follower")
_BETWEEN = ("to", "or")
_MOODS = {"lowish": "lowish", "severe": "lowish", "highish": "highish"}
_DENIALS = frozenset({"no", "not", "never", "without", "denies", "denied"})
_START = attrgetter("start")


class Marker(Struct):
    start: int
    end: int
    role: str
    rule_id: str


class Markers:
    """The marker rules, compiled by where they are looked for."""

    def __init__(self, rulebook: Rulebook) -> None:
        rules = rulebook.rules(MarkerRule)
        self._roles, self._ids = [rule.role for rule in rules], [rule.id for rule in rules]
        self._units = rulebook.rules(UnitRule)

        def compiled(roles: Container[str], mirrored: bool = False) -> Automaton:
            groups = [rule.phrases if rule.role in roles else [] for rule in rules]
            return compile_phrases(groups, rulebook.parser, mirrored)

        self._nearby = compiled(_GROUP)
        self._display = compiled(["lo", "hi"], mirrored=True)
        self._moods = compiled(_MOODS)
        self._before = compiled(_BEFORE, mirrored=True)
        self._after = compiled(_AFTER)
        self._between = compiled(_BETWEEN)
        self._unit = compile_phrases([unit.phrases for unit in self._units], rulebook.parser)

    def distant(self, text: Words) -> list[Marker]:
        """The markers that act at a distance."""
        roles, ids, found = self._roles, self._ids, self._nearby.find(text)
        return [Marker(start, end, roles[label], ids[label]) for start, end, labels in found for label in labels]

    def displays(self, text: Words) -> Iterator[tuple[int, str]]:
        """Each word that ends a marker of a meter's display, and its role: lo or hi."""
        for index in self._display.openers(text.keys):
            if found := self._display.longest(text.words, index + 1, 0):
                yield index, self._roles[found[1][-1]]

    def moods(self, text: Words, start: int, end: int) -> set[str]:
        """Whether a range of words speaks of a low ("lowish"), a high ("highish"), both or neither."""
        found = self._moods.find(text, max(start, 0), end)
        return {_MOODS[self._roles[label]] for _, _, labels in found for label in labels}

    def severe(self, text: Words, start: int, end: int) -> bool:
        """Whether a range of words holds a sign of a severe low that is not denied."""
        return any(
            self._roles[label] == "severe" and _DENIALS.isdisjoint(text.words[max(first - 3, 0) : first])
            for first, _, labels in self._moods.find(text, max(start, 0), end)
            for label in labels
        )

    def before(self, words: Sequence[str], edge: int, limit: int) -> tuple[int, str | None]:
        """The start and role of the longest marker that ends at `edge`."""
        found = self._before.longest(words, edge, limit)
        return (found[0], self._roles[found[1][-1]]) if found else (edge, None)

    def after(self, words: Sequence[str], edge: int, limit: int) -> tuple[int, str | None]:
        found = self._after.longest(words, edge, limit)
        return (found[0], self._roles[found[1][-1]]) if found else (edge, None)

    def between(self, words: Sequence[str], start: int, end: int) -> str | None:
        """The role of the words from one number to the next, if they are one marker."""
        found = self._between.longest(words, start, end)
        return self._roles[found[1][-1]] if found and found[0] == end else None

    def unit(self, words: Sequence[str], edge: int, limit: int) -> tuple[int, UnitRule | None]:
        found = self._unit.longest(words, edge, limit)
        return (found[0], self._units[found[1][-1]]) if found else (edge, None)


class Nearby:
    """The markers of one text that act at a distance. Many texts have no number that needs them."""

    def __init__(self, markers: Markers, text: Words) -> None:
        self._markers = markers
        self._text = text

    @cached_property
    def _groups(self) -> dict[str, list[Marker]]:
        groups: dict[str, list[Marker]] = {"subject": [], "source": [], "target": [], "recast": [], "topic": []}
        for marker in self._markers.distant(self._text):
            group = groups[_GROUP[marker.role]]
            if marker.role == "topic":
                group.append(marker)
                continue
            while group and group[-1].start == marker.start:  # the longest wins: "sugar pill" over "sugar"
                group.pop()
            if not group or marker.end > group[-1].end:
                group.append(marker)
        return groups

    def topic_words(self, start: int, end: int) -> int:
        """How many words about diabetes start in a range."""
        topics = self._groups["topic"]
        return bisect_left(topics, end, key=_START) - bisect_left(topics, start, key=_START)

    def last(self, group: str, before: int) -> Marker | None:
        """The last marker of a group that starts before a word."""
        markers = self._groups[group]
        index = bisect_left(markers, before, key=_START)
        return markers[index - 1] if index else None

    def first(self, group: str, start: int, end: int) -> Marker | None:
        """The first marker of a group that starts in a range."""
        markers = self._groups[group]
        index = bisect_left(markers, start, key=_START)
        return markers[index] if index < len(markers) and markers[index].start < end else None
