"""Translate medspaCy's JSON target and ConText rules into ours, one for one."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, StringConstraints

from hypospacy.rulebook.schema import LONGEST_SCOPE, CueRule, MentionRule, Model, RuleFile

_ATTRIBUTES = {
    "NEGATED_EXISTENCE": "negated",
    "POSSIBLE_EXISTENCE": "uncertain",
    "HISTORICAL": "historical",
    "HYPOTHETICAL": "hypothetical",
    "FAMILY": "family",
}
_DIRECTIONS = {"FORWARD": "forward", "BACKWARD": "backward"}
_NOT_DIRECTIONS = {"TERMINATE": "stop", "PSEUDO": "pseudo"}
_TERMS = ("hypoglycemia", "hypoglycaemia")

_WORDS = re.compile(r"[a-z]+(?:[ '][a-z]+)*")
# spaCy's tokenizer cuts these off a word. Ours does not.
_CLITICS = frozenset({"n't", "'s", "'", "'m", "'re", "'ve", "'ll", "'d"})
_BEFORE_NT = "do does did is are was were has have had ca could wo would should".split()  # noqa: SIM905

Capitals = BeforeValidator(lambda value: value.upper() if isinstance(value, str) else value)
Labels = list[Annotated[str, Capitals]] | None


class LabelledMention(MentionRule):
    """A target keeps its category, even one that is none of our kinds."""

    kind: str  # type: ignore[assignment]


class _Rule(Model):
    literal: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
    category: Annotated[str, Capitals] = Field(min_length=1)
    pattern: str | list[dict[str, Any]] | None = None
    metadata: Any = None

    def finder(self) -> dict[str, Any]:
        if isinstance(self.pattern, str):
            return {"regex": [self.pattern]}
        if self.pattern:
            phrase = _as_phrase(self.pattern)
            return {"phrases": [phrase]} if phrase else {"tokens": self.pattern}
        literal = self.literal.lower()
        if _WORDS.fullmatch(literal):
            return {"phrases": [literal]}
        body = r"\s*".join(map(re.escape, re.findall(r"\w+|\S", literal)))
        return {"regex": [r"\b" * literal[:1].isalnum() + body + r"\b" * literal[-1:].isalnum()]}


class TargetRule(_Rule):
    attributes: dict[str, Any] | None = None

    @property
    def kind(self) -> str:
        return "term" if self.category.lower() in _TERMS else self.category.lower()


class ContextRule(_Rule):
    direction: Annotated[Literal["FORWARD", "BACKWARD", "BIDIRECTIONAL", "TERMINATE", "PSEUDO"], Capitals] = (
        "BIDIRECTIONAL"
    )
    allowed_types: Labels = None
    excluded_types: Labels = None
    terminated_by: Labels = None
    max_scope: int | None = Field(default=None, ge=1)
    max_targets: int | None = Field(default=None, ge=1)

    @property
    def kind(self) -> str | None:
        return _NOT_DIRECTIONS.get(self.direction) or _ATTRIBUTES.get(self.category)


class MedspacyFile(Model):
    target_rules: list[TargetRule] = Field(default_factory=list)
    context_rules: list[ContextRule] = Field(default_factory=list)

    def translate(self, file: str) -> RuleFile:
        ids = _ids(file, [*self.target_rules, *self.context_rules])
        mentions: list[MentionRule] = [
            LabelledMention(id=next(ids), kind=rule.kind, **rule.finder()) for rule in self.target_rules
        ]
        context = dict(zip(ids, self.context_rules, strict=True))
        return RuleFile(mentions=mentions, cues=[_cue(rule_id, context) for rule_id in context])


# Each key of a medspaCy file, with the model of its rules and the key that they go under in ours.
SECTIONS: dict[str, tuple[type[Model], str]] = {
    "target_rules": (TargetRule, "mentions"),
    "context_rules": (ContextRule, "cues"),
}


def _ids(file: str, rules: Sequence[_Rule]) -> Iterator[str]:
    seen: Counter[str] = Counter()
    for rule in rules:
        name = f"medspacy.{_slug(file.rpartition('.')[0])}.{_slug(rule.literal)}"
        seen[name] += 1
        yield name if seen[name] == 1 else f"{name}.{seen[name]}"


def _slug(text: str) -> str:
    return "-".join(re.findall(r"[a-z0-9_]+", text.lower())) or "rule"


def _cue(rule_id: str, context: dict[str, ContextRule]) -> CueRule:
    rule = context[rule_id]
    settings = {
        "id": rule_id,
        "kind": rule.kind or "pseudo",  # as in medspaCy, another category sets nothing and hides the cues inside it
        "direction": _DIRECTIONS.get(rule.direction, "both"),
        "scope": min(rule.max_scope or LONGEST_SCOPE, LONGEST_SCOPE),
        "max_targets": rule.max_targets,
        "only": _labels(rule.allowed_types),
        "skip": _labels(rule.excluded_types),
        "until": [other for other in context if context[other].category in (rule.terminated_by or ())],
    }
    return CueRule.model_validate(settings | rule.finder())


def _labels(categories: list[str] | None) -> list[str]:
    return ["TERM" if category.lower() in _TERMS else category for category in categories or ()]


def _as_phrase(pattern: list[dict[str, Any]]) -> str | None:
    """A token pattern of plain words as a phrase, which is far faster and also finds "didn't"."""
    slots: list[list[str]] = []  # the choices at each place; "" makes a place optional
    for token in pattern:
        lower = token.get("LOWER")
        words = lower["IN"] if isinstance(lower, dict) and list(lower) == ["IN"] else [lower]
        if token.keys() - {"LOWER", "OP"} or token.get("OP", "?") != "?" or not (isinstance(words, list) and words):
            return None
        if not all(isinstance(word, str) and (_WORDS.fullmatch(word) or word in _CLITICS) for word in words):
            return None
        choices = [*words, ""] if "OP" in token else words
        if not _CLITICS.isdisjoint(choices):
            choices = _attach(slots.pop() if slots else [""], choices)
        slots.append(choices)
    if all("" in choices for choices in slots) or not all(slots):
        return None
    return " ".join(f"({'|'.join(choices)})" for choices in slots)


def _attach(hosts: list[str], choices: list[str]) -> list[str]:
    joined = []
    for host, choice in product(hosts, choices):
        if choice not in _CLITICS:
            joined.append(f"{host} {choice}".strip())
        elif host:
            joined.append(host + choice)
        elif choice == "n't":
            joined += [stem + choice for stem in _BEFORE_NT]
    return joined
