"""Run medspaCy's ConText over a text's targets, with our cues."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from spacy.tokens import Doc

from hypospacy.clinical.medspacy import medspacy_context
from hypospacy.rulebook import Rulebook
from hypospacy.rulebook.matcher import Hit, Matcher, outermost
from hypospacy.rulebook.schema import ATTRIBUTES, CueRule
from hypospacy.text.words import Words


class Target(NamedTuple):
    """A range of words, with the fields of a Span that ConText reads."""

    start: int
    end: int
    label_: str
    number: int  # its place in the caller's list


class Mark(NamedTuple):
    """A target's attribute, and the rule and range of words behind it."""

    target: Target
    attribute: str
    rule_id: str
    start: int
    end: int


class Context:
    """Our matcher finds the cues; ConText limits their scopes and links them to targets.

    ConText compares every cue with every other, so each cue gets a graph of its own, holding only what is in its reach.
    """

    def __init__(self, rulebook: Rulebook) -> None:
        self._medspacy = medspacy_context()
        rules = rulebook.rules(CueRule)
        self.matcher = Matcher(rules, rulebook.parser)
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
        sentences = [
            (edges[index - 1], edges[index], list(group))
            for index, group in groupby(targets, key=lambda target: bisect_right(edges, target.start))
        ]
        hits = outermost(self.matcher.find(text, doc, [(first, last) for first, last, _ in sentences]))
        hit_starts = [hit.start for hit in hits]
        for first, last, inside in sentences:
            covered = {index for target in inside for index in range(target.start, target.end)}
            # The "didn't" of "didn't eat" belongs to that mention, and negates nothing after it.
            cues = [
                hit
                for hit in hits[bisect_left(hit_starts, first) : bisect_left(hit_starts, last)]
                if hit.rule.kind == "stop" or hit.start not in covered or hit.end - 1 not in covered
            ]
            yield from self._apply(cues, inside, first, last)

    def _apply(self, cues: list[Hit[CueRule]], targets: list[Target], first: int, last: int) -> Iterator[Mark]:
        cue_starts = [cue.start for cue in cues]
        target_starts = [target.start for target in targets]
        for cue in cues:
            rule = cue.rule
            if rule.kind not in ATTRIBUTES:
                continue
            start = cue.end if rule.direction == "forward" else max(first, cue.start - rule.scope)
            end = cue.start if rule.direction == "backward" else min(last, cue.end + rule.scope)
            nearby = targets[max(bisect_left(target_starts, start) - 2, 0) : bisect_left(target_starts, end)]
            reached = [target for target in nearby if target.end > start]
            if not reached:
                continue
            modifier = self._modifier(cue, start, end)
            enders = self._enders[rule.id]
            for other in cues[max(bisect_left(cue_starts, start) - 1, 0) : bisect_left(cue_starts, end)]:
                if other.rule.id in enders and (other.start >= cue.end or other.end <= cue.start):
                    modifier.limit_scope(self._modifier(other, start, end))
            if modifier.scope_span[0] < modifier.scope_span[1]:
                graph = self._medspacy.ConTextGraph(reached, [modifier])
                graph.apply_modifiers()
                yield from (Mark(target, rule.kind, rule.id, cue.start, cue.end) for target, _ in graph.edges)

    def _modifier(self, cue: Hit[CueRule], start: int, end: int) -> Any:
        return self._medspacy.ConTextModifier(self._rules[cue.rule.id], cue.start, cue.end, None, start, end)
