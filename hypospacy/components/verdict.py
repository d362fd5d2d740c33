"""The component `hypo_verdict`."""

from functools import cached_property
from operator import itemgetter

from spacy.language import Language
from spacy.tokens import Doc

from hypospacy.annotations import EVIDENCE, GLUCOSE, MENTIONS, Verdict, get_cues, get_reading, has_cues, set_verdict
from hypospacy.clinical.keywords import FLAGGING_SCORE, KeywordBaseline
from hypospacy.clinical.verdict import Finding, Judge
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
        self._complete(doc)
        analysis.findings = findings_of(doc, text)
        fired = self._judge.fired(text, analysis.findings)
        keyword_score = self._keywords.score(text.lower)
        # Rules that rest on the same first finding say the same thing, so the strongest speaks for them.
        reasons = {id(one.findings[0]): one for one in reversed(fired)}
        verdict = Verdict(
            flagged=bool(fired),
            assessed=is_english(text, self.rulebook.parser.vocabulary),
            by_keyword=keyword_score >= FLAGGING_SCORE,
            keyword_score=keyword_score,
            by_rules=bool(fired),
            always=any(one.rule.always_flag for one in fired),
            level=max((one.rule.level for one in fired if one.rule.level), default=None),
            reasons=tuple(one.reason for one in fired if reasons[id(one.findings[0])] is one),
            ongoing=any(one.rule.ongoing for one in fired),
            rule_ids=tuple(one.rule.id for one in fired),
        )
        evidence = {
            (GLUCOSE if found.glucose else MENTIONS, found.position): None for one in fired for found in one.findings
        }
        doc.spans[EVIDENCE] = [doc.spans[group][position] for group, position in evidence]
        set_verdict(doc, verdict)
        return doc

    def _complete(self, doc: Doc) -> None:
        if MENTIONS not in doc.spans:
            self._steps[0](doc)
        if GLUCOSE not in doc.spans:
            self._steps[1](doc)
        if not all(has_cues(group[0]) for group in (doc.spans[MENTIONS], doc.spans[GLUCOSE]) if group):
            self._steps[2](doc)


def findings_of(doc: Doc, text: Words) -> list[Finding]:
    """The Doc's mentions and readings, in order."""
    findings = [
        Finding(*range_of(span, text), position, span.label_.lower(), span.id_, None, get_cues(span))
        for position, span in enumerate(doc.spans[MENTIONS])
    ]
    findings += [
        Finding(*range_of(span, text), position, GLUCOSE, "", get_reading(span), get_cues(span))
        for position, span in enumerate(doc.spans[GLUCOSE])
    ]
    return sorted(findings, key=itemgetter(0))


@Language.factory("hypo_verdict", assigns=["doc._.hypo"], requires=["doc.spans", "span._.glucose", "span._.cues"])
def make_verdict(nlp: Language, name: str) -> RuleVerdict:
    return RuleVerdict(nlp.vocab, name)
