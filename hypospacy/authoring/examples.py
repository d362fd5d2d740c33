"""Run each rule's own examples through the pipeline."""

from collections.abc import Iterator

from spacy.language import Language
from spacy.tokens import Doc

from hypospacy.annotations import GLUCOSE, IGNORED, MENTIONS, get_cues, get_reading
from hypospacy.authoring.commas import uncut_example
from hypospacy.authoring.tracing import Tracer, findings
from hypospacy.components.alignment import words_of
from hypospacy.errors import RuleTimeoutError
from hypospacy.rulebook import Problem, Rulebook
from hypospacy.rulebook.layers import Entry
from hypospacy.rulebook.matcher import Matcher
from hypospacy.rulebook.schema import (
    ATTRIBUTES,
    CONDITIONS,
    BandRule,
    CueRule,
    KeywordRule,
    MarkerRule,
    MentionRule,
    PatternRule,
    PhraseRule,
    Rule,
    SectionRule,
    UnitRule,
    VerdictRule,
)


def example_problems(entry: Entry, nlp: Language, tracer: Tracer) -> Iterator[Problem]:
    rule = entry.rule
    if not rule.match and not entry.file.medspacy:
        yield entry.problem("the rule has no example. Under 'match', add a sentence on which it must fire.")
    for key, texts in (("match", rule.match), ("no_match", rule.no_match)):
        cut: set[str] = set()
        for index, text in enumerate(texts):
            try:
                doc = nlp(text)
                fired = bool(tracer.fired(doc, [rule.id]))
            except RuleTimeoutError as error:
                yield entry.problem(str(error), key, index)
                return
            if fired == (key == "match"):
                continue
            fault = f"noisy: fires on {text!r}." if fired else f"missing: no effect on {text!r}."
            if not (whole := uncut_example(entry, key, index)):
                mend = _how_to_narrow(rule) if fired else _why(rule, doc, tracer.rulebook)
                yield entry.problem(f"{fault} {mend}", key, index)
            elif whole not in cut:
                cut.add(whole)
                mend = f'Put quotes around it: "{whole}". If these are separate examples, end each with a full stop.'
                yield entry.problem(f"{fault} Inside [ ], a comma cuts an example in pieces. {mend}", key, index)


def _how_to_narrow(rule: Rule) -> str:
    if isinstance(rule, PatternRule):
        return "Narrow its words, or add 'not_after', 'not_before' or 'unless_text'."
    return "Add a need or 'unless', or lower 'within'." if isinstance(rule, VerdictRule) else "Narrow the rule."


def _why(rule: Rule, doc: Doc, rulebook: Rulebook) -> str:
    """The first step at which a rule fell short, and the mend."""
    if isinstance(rule, PhraseRule) and not isinstance(rule, SectionRule) and not _matches(rule, doc, rulebook):
        bare = rule.model_copy(update={"starts_sentence": False} | {key: [] for key in CONDITIONS})
        if isinstance(rule, PatternRule) and _matches(bare, doc, rulebook):
            return f"Its words are there, but not as {' or '.join(map(repr, rule.conditions))} asks. Loosen that."
        words = " ".join(words_of(doc, rulebook.spelling).words)
        return f"Its words are not there. Add a phrase for what the rules see: {words}"
    if isinstance(rule, MentionRule):
        return _why_no_mention(rule, doc)
    if isinstance(rule, CueRule | SectionRule):
        if not findings(doc):
            return "The example has no mention or reading for it to act on. Add one."
        if rule.kind not in ATTRIBUTES:
            return "The context is the same without it. Give an example in which it keeps a cue off a finding."
        if isinstance(rule, SectionRule):
            return "Start a line with its heading and a colon, and put a finding after that."
        return "It reaches no finding. Look at 'direction', 'scope', 'only' and 'skip', and for a stop in between."
    if isinstance(rule, MarkerRule) and rule.role == "hint":
        return "Give an example in which its words are outside any ignore rule."
    if isinstance(rule, KeywordRule):
        return "It contains none of the entries of 'contains'. Mend one."
    if isinstance(rule, VerdictRule):
        return f"Compare 'needs', 'within' and 'unless' with what was found: {_summary(doc, MENTIONS, GLUCOSE)}."
    mend = "it decides a reading" if not isinstance(rule, UnitRule | BandRule) else "a reading falls under it"
    return f"Give an example in which {mend}. The readings: {_summary(doc, GLUCOSE)}."


def _matches(rule: PhraseRule, doc: Doc, rulebook: Rulebook) -> bool:
    return bool(Matcher([rule], rulebook.parser).find(words_of(doc, rulebook.spelling), doc))


def _why_no_mention(rule: MentionRule, doc: Doc) -> str:
    for span in doc.spans[MENTIONS]:
        if span.id_ == rule.id:
            cue = get_cues(span)[0]
            return f"It matches, but {cue.rule_id} marks it {cue.attribute}. Change the example or that rule."
    rivals = [*doc.spans[IGNORED], *(span for span in doc.spans[MENTIONS] if span.label_ == rule.kind.upper())]
    names = " or ".join(dict.fromkeys(span.id_ for span in rivals))
    return f"It matches, but {names} takes the same words. Change the example or that rule."


def _summary(doc: Doc, *groups: str) -> str:
    described = []
    for span in (span for group in groups for span in doc.spans[group]):
        reading = get_reading(span)
        name = f"{span.text} {reading.unit or 'with no unit'} ({reading.zone})" if reading else span.id_
        described.append(" ".join([name, *dict.fromkeys(f"[{cue.attribute}]" for cue in get_cues(span))]))
    return ", ".join(described) or "none"
