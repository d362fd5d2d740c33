"""The component `hypo_verdict`."""

from collections.abc import Iterable
from functools import cached_property
from operator import attrgetter

from spacy.language import Language
from spacy.tokens import Doc, Span

from hypospacy.annotations import (
    EVIDENCE,
    GLUCOSE,
    MENTIONS,
    Verdict,
    get_cues,
    get_reading,
    has_cues,
    set_spans,
    set_verdict,
)
from hypospacy.clinical.keywords import FLAGGING_SCORE, KeywordBaseline
from hypospacy.clinical.verdict import Finding, Fired, Judge
from hypospacy.components.alignment import analysis_of, range_of
from hypospacy.components.base import Component
from hypospacy.components.context import ContextAttributes
from hypospacy.components.glucose import GlucoseReadings
from hypospacy.components.mentions import Mentions
from hypospacy.text.language import is_english
from hypospacy.text.words import Words


class RuleVerdict(Component):
    """Needs mentions, readings and context, and runs any of those steps that the Doc has not been through."""

    def _compile(self) -> None:
        self._judge = Judge(self.rulebook)
        self._keywords = KeywordBaseline(self.rulebook)
        vars(self).pop("_steps", None)

    @cached_property
    def _steps(self) -> tuple[Mentions, GlucoseReadings, ContextAttributes]:
        settings = self.vocab, self.name, self.rulebook
        return Mentions(*settings), GlucoseReadings(*settings), ContextAttributes(*settings)

    def __call__(self, doc: Doc) -> Doc:
        analysis = analysis_of(doc, self.rulebook.spelling)
        text = analysis.text
        mentions, readings = self._spans(doc)
        analysis.findings = _findings(mentions, readings, text)
        fired = self._judge.fired(text, analysis.findings)
        keyword_score = self._keywords.score(text.lower)
        assessed = is_english(text, self.rulebook.parser.vocabulary)
        set_verdict(doc, _verdict(fired, assessed, keyword_score))
        evidence = [
            (readings if found.glucose else mentions)[found.position] for one in fired for found in one.findings
        ]
        set_spans(doc, EVIDENCE, list({id(span): span for span in evidence}.values()))
        return doc

    def _spans(self, doc: Doc) -> tuple[list[Span], list[Span]]:
        """The mentions and the readings, with their context."""
        if MENTIONS not in doc.spans:
            self._steps[0](doc)
        if GLUCOSE not in doc.spans:
            self._steps[1](doc)
        mentions, readings = list(doc.spans[MENTIONS]), list(doc.spans[GLUCOSE])
        if not all(map(has_cues, mentions[:1] + readings[:1])):
            self._steps[2](doc)
        return mentions, readings


def _verdict(fired: list[Fired], assessed: bool, keyword_score: int) -> Verdict:
    rules = [one.rule for one in fired]
    # Rules that rest on the same first finding say the same thing, so the strongest speaks for them.
    speakers = {id(one.findings[0]): one for one in reversed(fired)}
    return Verdict(
        flagged=bool(fired),
        assessed=assessed,
        by_keyword=keyword_score >= FLAGGING_SCORE,
        keyword_score=keyword_score,
        by_rules=bool(fired),
        always=any(rule.always_flag for rule in rules),
        level=max((rule.level for rule in rules if rule.level), default=None),
        reasons=tuple([one.reason for one in fired if speakers[id(one.findings[0])] is one]),
        ongoing=any(rule.ongoing for rule in rules),
        rule_ids=tuple([rule.id for rule in rules]),
    )


def findings_of(doc: Doc, text: Words) -> list[Finding]:
    """The Doc's mentions and readings, in order."""
    return _findings(doc.spans[MENTIONS], doc.spans[GLUCOSE], text)


def _findings(mentions: Iterable[Span], readings: Iterable[Span], text: Words) -> list[Finding]:
    findings = [
        Finding(*range_of(span, text), position, span.label_.lower(), span.id_, None, get_cues(span))
        for position, span in enumerate(mentions)
    ]
    findings += [
        Finding(*range_of(span, text), position, GLUCOSE, "", get_reading(span), get_cues(span))
        for position, span in enumerate(readings)
    ]
    return sorted(findings, key=attrgetter("start"))


@Language.factory("hypo_verdict", assigns=["doc._.hypo"], requires=["doc.spans", "span._.glucose", "span._.cues"])
def make_verdict(nlp: Language, name: str) -> RuleVerdict:
    return RuleVerdict(nlp.vocab, name)
