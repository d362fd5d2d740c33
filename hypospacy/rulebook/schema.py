"""The format of a rule file. The descriptions become an editor's help, through the JSON Schema."""

from typing import Annotated, Any, Literal, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, WithJsonSchema

FORMAT = 1
LONGEST_SCOPE = 150

Attribute = Literal["negated", "hypothetical", "uncertain", "historical", "family", "disproved", "quoted"]
ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)

MentionKind = Literal["term", "symptom", "treatment", "rescue", "relief", "drug", "trigger", "cause", "setting"]
MENTION_KINDS: tuple[MentionKind, ...] = get_args(MentionKind)

# Roles of words anywhere near a number, then of words directly before it, then of words directly after it.
MarkerRole = Literal[
    "glucose", "topic", "other", "fluid", "recast", "target", "sensor", "blood", "lowish", "highish", "severe", "hint",
    "report", "lead", "link", "time", "person", "label", "below", "above", "about", "filler",
    "quantity", "hour", "follower", "to", "or", "lo", "hi",
]  # fmt: skip

MedspacySection = Literal[
    "addendum", "allergies", "allergy", "chief_complaint", "comments", "diagnoses", "family_history",
    "history_of_present_illness", "hospital_course", "imaging", "labs_and_studies", "medications", "neurological",
    "observation_and_plan", "other", "past_medical_history", "patient_education", "patient_instructions",
    "physical_exam", "problem_list", "reason_for_examination", "signature", "social_history",
]  # fmt: skip

# The keys of a rule that hold phrases about its surroundings.
CONDITIONS = ("after", "not_after", "before", "not_before", "if_text", "unless_text")
PHRASE_KEYS = ("phrases", "near", "in_sentence", "not_in_reach", *CONDITIONS)

_ONE_OR_MORE = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)
_SCALARS = ["string", "number", "boolean"]  # an editor's YAML reads 911 and true as such; we read them as words
Texts = Annotated[list[str], _ONE_OR_MORE, WithJsonSchema({"type": ["array", *_SCALARS], "items": {"type": _SCALARS}})]


class Model(BaseModel):
    # Deferred, since spaCy imports this module in every program that it starts.
    model_config = ConfigDict(extra="forbid", defer_build=True, use_attribute_docstrings=True)


class Rule(Model):
    id: str = Field(pattern=r"^[\w.-]+$")
    """A name that no other rule has. It appears in reasons and in `span.id_`."""
    replace: bool = False
    """Take the place of the shipped rule with this id."""
    match: Texts = Field(default_factory=list)
    """Examples on which the rule must fire."""
    no_match: Texts = Field(default_factory=list)
    """Examples on which the rule must not fire."""


class PhraseRule(Rule):
    phrases: Texts = Field(default_factory=list)
    """Words to find. Use (one|or other), [optional], {a-list}, # for a number and * for any word."""


class PatternRule(PhraseRule):
    regex: Texts = Field(default_factory=list)
    """Regular expressions over the text as typed, ignoring case."""
    tokens: list[dict[str, Any]] = Field(default_factory=list)
    """A spaCy Matcher pattern."""
    near: Texts = Field(default_factory=list)
    """Try `regex` and `tokens` only in sentences that hold one of these phrases, which is much faster."""
    starts_sentence: bool = False
    """Match only at the start of a sentence."""
    after: Texts = Field(default_factory=list)
    """One of these phrases must come before the match, in its sentence."""
    not_after: Texts = Field(default_factory=list)
    """None of these phrases may end directly before the match."""
    before: Texts = Field(default_factory=list)
    """One of these phrases must come after the match, in its sentence."""
    not_before: Texts = Field(default_factory=list)
    """None of these phrases may start directly after the match."""
    within: int = Field(default=0, ge=0, le=40)
    """How many words may stand between the match and its `after` or `before` phrase."""
    if_text: Texts = Field(default_factory=list)
    """One of these phrases must be somewhere in the text."""
    unless_text: Texts = Field(default_factory=list)
    """None of these phrases may be anywhere in the text."""

    @property
    def conditions(self) -> list[str]:
        """The keys by which the rule asks something of the words around its match."""
        return [key for key in ("starts_sentence", *CONDITIONS) if getattr(self, key)]


class MentionRule(PatternRule):
    kind: MentionKind
    """What the words are. In capitals, it is the span's label."""
    always_flag: bool = False
    """Flag the text, whatever the model says, unless a context cue applies to the match."""


class IgnoreRule(PatternRule):
    """A look-alike. Its words count for neither rules nor model."""


class CueRule(PatternRule):
    kind: Literal[Attribute, "stop", "pseudo"]
    """The attribute to set. A stop ends the scope of other cues; a pseudo-cue cancels the cues inside it."""
    direction: Literal["forward", "backward", "both"] = "forward"
    """Which way the cue reaches."""
    scope: int = Field(default=10, ge=1, le=LONGEST_SCOPE)
    """How many words the cue reaches."""
    crosses_sentences: bool = False
    """Let a backward cue reach into the sentence before its own."""
    max_targets: int | None = Field(default=None, ge=1)
    """Apply to no more than this many of the nearest targets."""
    only: Texts = Field(default_factory=list)
    """Apply to these kinds of target alone: mention kinds, `glucose`, or your own spans' labels in capitals."""
    skip: Texts = Field(default_factory=list)
    """Do not apply to these kinds of target."""
    until: Texts = Field(default_factory=list)
    """Ids of further rules whose match ends this cue's scope."""
    ends: Annotated[list[Literal[Attribute, "section"]], _ONE_OR_MORE] = Field(default=[*ATTRIBUTES])
    """For a stop: the kinds of cue that it ends, or `section`. With [], it ends only cues that name it in `until`."""


class SectionRule(PhraseRule):
    """A note's section. Its phrases are headings, without the colon."""

    medspacy: Annotated[list[MedspacySection], _ONE_OR_MORE] = Field(default_factory=list)
    """Categories of medspaCy's section rules whose headings open this section too."""
    kind: Attribute | None = None
    """The attribute that everything in the section gets."""
    skip: Texts = Field(default_factory=list)
    """Kinds of target that do not get it."""


class MarkerRule(PhraseRule):
    """Words that tell whether a number is a glucose reading, and of what sort."""

    role: MarkerRole
    """What the words say about a number near them."""


class UnitRule(PhraseRule):
    """A unit of glucose and its thresholds. A value is compared in its own unit, never after conversion."""

    name: str
    """The unit as results show it, and as bands name it."""
    mg_dl: float = Field(gt=0)
    """One of this unit, in mg/dL."""
    severe: float
    """Under this is ADA level 2."""
    low: float
    """Under this is a low."""
    borderline: float
    """Under this counts as a low when there are symptoms."""
    high: float
    """From this up, a reading is too high to be the low that a text speaks of."""
    highest: float
    """Over this is no glucose value."""


class BandRule(Rule):
    """The units that a number of this form and size may have, when none is written. The first band that fits wins."""

    decimals: int = Field(ge=0, le=2)
    """Digits after the point; 2 stands for two or more."""
    least: float = 0
    """The smallest number in the band."""
    under: float
    """The band holds numbers under this."""
    units: Texts = Field(min_length=1)
    """The names of the possible units."""
    default: str | None = None
    """The unit when nothing else settles it. Without one, the unit stays open."""


class VerdictRule(Rule):
    """Flags a text in which certain facts stand close together."""

    needs: list[Texts] = Field(min_length=1)
    """Each entry is a fact, or a list of facts of which one will do. No finding fills two entries."""
    within: int = Field(default=100, ge=1, le=300)
    """How many words from the first entry's finding the others may be."""
    unless: Texts = Field(default_factory=list)
    """Facts that stop the rule."""
    unless_within: int | None = Field(default=None, ge=1, le=300)
    """How near those must be, if not `within`."""
    in_sentence: Texts = Field(default_factory=list)
    """One of these phrases must be in the sentence of the first entry's finding."""
    not_in_reach: Texts = Field(default_factory=list)
    """None of these phrases may be `within` reach of it."""
    always_flag: bool = False
    """Flag the text whatever the model says."""
    level: int | None = Field(default=None, ge=1, le=3)
    """The ADA level that this shows. A text gets the highest."""
    ongoing: bool = False
    """The low is going on now, which puts it first on a worklist."""
    reason: str
    """One plain sentence for the reader."""


class KeywordRule(Rule):
    """A part of the keyword baseline of Chen et al. 2019."""

    role: Literal["direct", "topic", "symptom"]
    """A direct keyword flags by itself; a topic word flags with two symptom rules."""
    contains: Texts
    """Letters to look for anywhere in the text, inside words too, in lower case."""


class RuleFile(Model):
    """A hypospacy rule file. Any file may hold any of these keys."""

    format: int = Field(default=FORMAT, ge=1)
    """The version of the format that the file was written for."""
    disable: Texts = Field(default_factory=list)
    """Ids of shipped rules to switch off."""
    lists: dict[str, Texts] = Field(default_factory=dict)
    """Named lists of phrases, used as {name}. A list that exists already gains these entries."""
    spellings: dict[str, Texts] = Field(default_factory=dict)
    """For a word, its typos and other spellings, as lower-case words or regexes."""
    mentions: list[MentionRule] = Field(default_factory=list)
    ignore: list[IgnoreRule] = Field(default_factory=list)
    cues: list[CueRule] = Field(default_factory=list)
    sections: list[SectionRule] = Field(default_factory=list)
    markers: list[MarkerRule] = Field(default_factory=list)
    units: list[UnitRule] = Field(default_factory=list)
    bands: list[BandRule] = Field(default_factory=list)
    verdicts: list[VerdictRule] = Field(default_factory=list)
    keywords: list[KeywordRule] = Field(default_factory=list)


RULE_KEYS: dict[str, type[Rule]] = {
    "mentions": MentionRule,
    "ignore": IgnoreRule,
    "cues": CueRule,
    "sections": SectionRule,
    "markers": MarkerRule,
    "units": UnitRule,
    "bands": BandRule,
    "verdicts": VerdictRule,
    "keywords": KeywordRule,
}

# What a reading adds to the facts that verdict rules can ask for, beside mention kinds and rule ids.
READING_FACTS = (
    "low-reading",
    "level-1-reading",
    "level-2-reading",
    "ungraded-reading",
    "unclear-reading",
    "borderline-reading",
    "normal-reading",
    "high-reading",
    "disproved-reading",
)
