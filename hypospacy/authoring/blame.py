"""Name the edit behind a text's new result."""

from copy import copy
from functools import cache
from typing import Any, NamedTuple

from spacy.language import Language
from spacy.tokens import Doc

from hypospacy.authoring.tracing import Tracer, rulebook_of
from hypospacy.components.alignment import words_of
from hypospacy.components.base import Component
from hypospacy.rulebook import Rulebook
from hypospacy.rulebook.matcher import Matcher, compile_phrases
from hypospacy.rulebook.schema import PhraseRule


class Result(NamedTuple):
    rules: bool
    hybrid: bool
    level: int | None

    @classmethod
    def of(cls, doc: Doc) -> "Result":
        return cls(doc._.hypo.by_rules, doc._.hypo.flagged, doc._.hypo.level)


class Blame:
    """Compares two pipelines that differ in their rules."""

    def __init__(self, before: Language, after: Language) -> None:
        self._sides = _Side(before, rulebook_of(after)), _Side(after, rulebook_of(before))

    def __call__(self, before: Doc, after: Doc) -> list[str]:
        """Ids of rules; {name} for a word list and "spellings" for those."""
        old, new = self._sides
        was, now = old.tracer.fired(before, old.edited), new.tracer.fired(after, new.edited)
        respelled = {"spellings"} if old.words(before) != new.words(after) else set()
        suspects = (
            was ^ now
            or old.added_phrases(before) | new.added_phrases(after) | respelled
            or was  # a replaced rule that fires both times, such as a unit with new thresholds
            or old.matching(before) | new.matching(after)  # the model sees matches that do nothing for the rules
            or old.tracer.fired(before) ^ new.tracer.fired(after)
        )
        if len(suspects) > 1:
            harmless = {name for name in suspects if old.is_harmless(name, before) or new.is_harmless(name, after)}
            suspects = suspects - harmless or suspects
        return sorted(suspects)


class _Side:
    """One of the two pipelines, and what it has that the other lacks."""

    def __init__(self, nlp: Language, other: Rulebook) -> None:
        self._nlp = nlp
        self.tracer = Tracer(nlp)
        self._book = book = self.tracer.rulebook
        self._own = book.entries.keys() - other.entries.keys()
        self.edited = {name for name in book.entries if _meaning(book, name) != _meaning(other, name)}
        self._matcher = Matcher([rule for rule in book.rules(PhraseRule) if rule.id in self.edited], book.parser)
        self._lists = {
            f"{{{name}}}": compile_phrases([added], book.parser)
            for name, phrases in book.layers.lists.items()
            if name in other.layers.lists and (added := sorted({*phrases} - {*other.layers.lists[name]}))
        }
        self._without = cache(self._components_without)

    def words(self, doc: Doc) -> list[str]:
        return words_of(doc, self._book.spelling).words

    def added_phrases(self, doc: Doc) -> set[str]:
        """The lists whose extra phrases are in a text."""
        words = self.words(doc)
        return {name for name, added in self._lists.items() if added.find(words, 0, len(words))}

    def matching(self, doc: Doc) -> set[str]:
        return {hit.rule.id for hit in self._matcher.find(words_of(doc, self._book.spelling), doc)}

    def is_harmless(self, rule_id: str, doc: Doc) -> bool:
        """Whether this is a rule of this side alone, and the result would be the same without it."""
        if rule_id not in self._own:
            return False
        again = self._nlp.make_doc(doc.text)
        for component in self._without(rule_id):
            again = component(again)
        return Result.of(again) == Result.of(doc)

    def _components_without(self, rule_id: str) -> list[Component]:
        components = [copy(component) for _, component in self._nlp.pipeline if isinstance(component, Component)]
        for component in components:
            component.use(self._book.without(rule_id))
        return components


def _meaning(rulebook: Rulebook, rule_id: str) -> dict[str, Any] | None:
    entry = rulebook.entries.get(rule_id)
    return entry.rule.model_dump(exclude={"match", "no_match", "replace"}) if entry else None
