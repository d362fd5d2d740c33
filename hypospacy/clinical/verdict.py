"""Apply the verdict rules to what was found in a text."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import islice

from msgspec import Struct

from hypospacy.annotations import Cue, Glucose
from hypospacy.rulebook import Rulebook
from hypospacy.rulebook.matcher import compile_phrases
from hypospacy.rulebook.schema import MentionRule, VerdictRule
from hypospacy.text.words import Words


class Finding(Struct):
    """A mention or reading, with its context. `start` and `end` count words."""

    start: int
    end: int
    position: int  # in its span group
    kind: str
    rule_id: str
    glucose: Glucose | None
    cues: list[Cue]

    def facts(self) -> tuple[str, ...]:
        """What it tells the verdict rules. A finding under any cue tells them nothing, unless it is a false low."""
        glucose = self.glucose
        if self.cues:
            return ("disproved-reading",) if any(cue.attribute == "disproved" for cue in self.cues) else ()
        if glucose is None:
            return self.kind, self.rule_id
        if not glucose.measured:
            return ()
        if glucose.zone == "low":
            return "low-reading", f"level-{glucose.level}-reading" if glucose.level else "ungraded-reading"
        return (f"{glucose.zone}-reading",)


class Fired(Struct):
    rule: VerdictRule
    findings: list[Finding]

    @property
    def reason(self) -> str:
        rule_ids = dict.fromkeys([self.rule.id, *(finding.rule_id for finding in self.findings if finding.rule_id)])
        return f"{self.rule.reason} ({', '.join(rule_ids)})"


class Judge:
    def __init__(self, rulebook: Rulebook) -> None:
        always = [
            VerdictRule(id=rule.id, needs=[[rule.id]], always_flag=True, reason="These words are always flagged.")
            for rule in rulebook.rules(MentionRule)
            if rule.always_flag
        ]
        rules = [*always, *rulebook.rules(VerdictRule)]
        self._rules = sorted(rules, key=lambda rule: (not rule.always_flag, -(rule.level or 0)))
        self._in_sentence = {rule.id: compile_phrases([rule.in_sentence], rulebook.parser) for rule in rules}
        self._not_in_reach = {rule.id: compile_phrases([rule.not_in_reach], rulebook.parser) for rule in rules}
        self._ranks: dict[str, list[int]] = {}  # the rules that each fact can anchor
        for rank, rule in enumerate(self._rules):
            for fact in rule.needs[0]:
                self._ranks.setdefault(fact, []).append(rank)

    def fired(self, text: Words, findings: Sequence[Finding]) -> list[Fired]:
        """The rules that fire, strongest first, each with the first findings that satisfy it."""
        by_fact: dict[str, list[Finding]] = {}
        for finding in findings:
            for fact in finding.facts():
                by_fact.setdefault(fact, []).append(finding)
        candidates = sorted({rank for fact in by_fact for rank in self._ranks.get(fact, ())})
        rules = (self._rules[rank] for rank in candidates)
        present = by_fact.keys()
        return [
            Fired(rule, support)
            for rule in rules
            if not any(map(present.isdisjoint, rule.needs)) and (support := self._support(rule, text, by_fact))
        ]

    def _support(self, rule: VerdictRule, text: Words, by_fact: dict[str, list[Finding]]) -> list[Finding] | None:
        for anchor in (finding for fact in rule.needs[0] for finding in by_fact.get(fact, ())):
            if any(_near(anchor, rule.unless, rule.unless_within or rule.within, by_fact)):
                continue
            support = [anchor]
            for need in rule.needs[1:]:
                support += islice(
                    (other for other in _near(anchor, need, rule.within, by_fact) if other not in support), 1
                )
            if len(support) == len(rule.needs) and self._words_fit(rule, text, anchor):
                return support
        return None

    def _words_fit(self, rule: VerdictRule, text: Words, anchor: Finding) -> bool:
        start, end = max(anchor.start - rule.within, 0), min(anchor.end + rule.within, len(text))
        if rule.in_sentence:
            first, last = text.sentence(anchor.start)
            if not self._in_sentence[rule.id].find(text, max(first, start), min(last, end)):
                return False
        return not (rule.not_in_reach and self._not_in_reach[rule.id].find(text, start, end))


def _near(anchor: Finding, facts: Sequence[str], reach: int, by_fact: dict[str, list[Finding]]) -> Iterator[Finding]:
    for fact in facts:
        findings = by_fact.get(fact, [])
        for index in range(
            bisect_left(findings, anchor.start - reach, key=lambda finding: finding.start), len(findings)
        ):
            if findings[index].start > anchor.end + reach:
                break
            yield findings[index]
