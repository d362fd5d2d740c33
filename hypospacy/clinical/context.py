"""Run medspaCy's ConText over a text's targets, with our cues."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

from msgspec import Struct
from spacy.tokens import Doc

from hypospacy.clinical.medspacy import medspacy_context
from hypospacy.rulebook import Rulebook
from hypospacy.rulebook.matcher import Hit, Matcher, outermost
from hypospacy.rulebook.schema import CueRule
from hypospacy.text.ranges import merged
from hypospacy.text.words import Words


class Target(Struct, order=True):
    """A range of words, with the fields of a Span that ConText reads."""

    start: int
    end: int
    label_: str
    number: int  # its place in the caller's list


class Mark(Struct):
    """A target's attribute, and the rule and range of words behind it."""

    target: Target
    attribute: str
    rule_id: str
    start: int
    end: int


class _Reach(NamedTuple):
    """A cue's scope before any stop cuts it, and the targets inside."""

    cue: Hit[CueRule]
    start: int
    end: int
    targets: list[Target]


class Context:
    """Our matcher finds the cues; ConText limits their scopes and links them to targets.

    ConText compares every cue with every other, so each cue gets a graph of its own, holding only what is in its reach.
    """

    def __init__(self, rulebook: Rulebook) -> None:
        self._medspacy = medspacy_context()
        rules = rulebook.rules(CueRule)
        self._cues = Matcher([rule for rule in rules if rule.kind != "stop"], rulebook.parser)
        self._crossing_cues = Matcher([rule for rule in rules if rule.crosses_sentences], rulebook.parser)
        self._stops = Matcher([rule for rule in rules if rule.kind == "stop"], rulebook.parser)
        self._enders = {
            rule.id: {*rule.until, *(stop.id for stop in rules if stop.kind == "stop" and rule.kind in stop.ends)}
            for rule in rules
        }
        self._rules = {rule.id: self._context_rule(rule) for rule in rules}

    def _context_rule(self, rule: CueRule) -> Any:
        return self._medspacy.ConTextRule(
            literal=rule.id,
            category=rule.id,
            direction={"both": "bidirectional"}.get(rule.direction, rule.direction),
            allowed_types=set(rule.only) or None,
            excluded_types=set(rule.skip) or None,
            max_targets=rule.max_targets,
            terminated_by=self._enders[rule.id],
        )

    def marks(self, text: Words, doc: Doc, targets: Sequence[Target], edges: Sequence[int]) -> Iterator[Mark]:
        """`targets` are in order. `edges` holds the start of each sentence, and the end of the last."""
        following = {bisect_right(edges, target.start) for target in targets}
        cues = outermost(self._cues.find(text, doc, [(edges[index - 1], edges[index]) for index in sorted(following)]))
        nexts = [
            (edges[index], edges[index + 1])
            for index in following
            if index + 1 not in following and index + 1 < len(edges)
        ]
        cues += self._crossing_cues.find(text, doc, nexts)
        if not cues:
            return
        # The "didn't" of "didn't eat" belongs to that mention, and negates nothing after it.
        covered = {index for target in targets for index in range(target.start, target.end)}
        cues = [cue for cue in cues if cue.start not in covered or cue.end - 1 not in covered]
        reaches = list(_reaches(cues, targets, edges))
        if not reaches:
            return
        # Stops are common words, so they are looked for only where there is a scope to end.
        stops = self._stops.find(text, doc, merged((reach.start, reach.end) for reach in reaches))
        others = sorted([*cues, *stops], key=attrgetter("start"))
        other_starts = [other.start for other in others]
        for cue, start, end, reached in reaches:
            modifier = self._modifier(cue, start, end)
            enders = self._enders[cue.rule.id]
            for other in others[max(bisect_left(other_starts, start) - 1, 0) : bisect_left(other_starts, end)]:
                if other.rule.id in enders and (other.start >= cue.end or other.end <= cue.start):
                    modifier.limit_scope(self._modifier(other, start, end))
            if modifier.scope_span[0] < modifier.scope_span[1]:
                graph = self._medspacy.ConTextGraph(reached, [modifier])
                graph.apply_modifiers()
                yield from (Mark(target, cue.rule.kind, cue.rule.id, cue.start, cue.end) for target, _ in graph.edges)

    def _modifier(self, cue: Hit[CueRule], start: int, end: int) -> Any:
        return self._medspacy.ConTextModifier(self._rules[cue.rule.id], cue.start, cue.end, None, start, end)


def _reaches(cues: list[Hit[CueRule]], targets: Sequence[Target], edges: Sequence[int]) -> Iterator[_Reach]:
    target_starts = [target.start for target in targets]
    for cue in cues:
        rule, following = cue.rule, bisect_right(edges, cue.start)
        first = edges[max(following - 1 - rule.crosses_sentences, 0)]
        start = cue.end if rule.direction == "forward" else max(first, cue.start - rule.scope)
        end = cue.start if rule.direction == "backward" else min(edges[following], cue.end + rule.scope)
        nearby = targets[max(bisect_left(target_starts, start) - 2, 0) : bisect_left(target_starts, end)]
        if rule.kind != "pseudo" and start < end and (reached := [target for target in nearby if target.end > start]):
            yield _Reach(cue, start, min(end, max(cue.end, *(target.end for target in reached))), reached)
