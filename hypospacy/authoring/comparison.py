"""Compare two pipelines that differ in their rules, and name the edit behind a text's new result."""

from copy import copy
from functools import cache
from typing import NamedTuple

from spacy.language import Language
from spacy.tokens import Doc

from hypospacy.authoring.edits import Edits, may_differ
from hypospacy.authoring.tracing import Tracer
from hypospacy.components.base import Component
from hypospacy.pipeline import rulebook_of
from hypospacy.rulebook import Rulebook


class Result(NamedTuple):
    rules: bool
    hybrid: bool
    level: int | None

    @classmethod
    def of(cls, doc: Doc) -> "Result":
        return cls(doc._.hypo.by_rules, doc._.hypo.flagged, doc._.hypo.level)


class Change(NamedTuple):
    before: Result
    after: Result
    causes: list[str]
    """Ids of rules; {name} for a word list and "spellings" for those."""


class Comparison:
    def __init__(self, before: Language, after: Language) -> None:
        self._old, self._new = _Side(before, rulebook_of(after)), _Side(after, rulebook_of(before))

    def change(self, text: str) -> Change | None:
        old, new = self._old, self._new
        before, after = old.nlp.make_doc(text), new.nlp.make_doc(text)
        if not may_differ(old.edits, new.edits, before, after):
            return None  # most texts, at the cost of tokenizing them
        before, after = old.nlp(before), new.nlp(after)
        was, now = Result.of(before), Result.of(after)
        return Change(was, now, self._causes(before, after)) if was != now else None

    def causes(self, text: str) -> list[str]:
        """The edits that bear on a text, even when its result stays the same."""
        return self._causes(self._old.nlp(text), self._new.nlp(text))

    def _causes(self, before: Doc, after: Doc) -> list[str]:
        old, new = self._old, self._new
        was, now = old.tracer.fired(before, old.edits.rule_ids), new.tracer.fired(after, new.edits.rule_ids)
        found = old.edits.found_in(before) | new.edits.found_in(after)
        if old.edits.words(before) != new.edits.words(after):
            found.add("spellings")
        for suspects in (  # the likeliest first
            was ^ now,  # rules that fire on one side only
            found - old.edits.rule_ids - new.edits.rule_ids,  # lists and spellings
            was,  # a replaced rule that fires both times, such as a unit with new thresholds
            found,  # the model sees matches that do nothing for the rules
        ):
            decisive = [name for name in suspects if not (old.can_spare(name, before) or new.can_spare(name, after))]
            if decisive:
                return sorted(decisive)
        # Either of two edits would have done it, or the rules changed places.
        return sorted(was ^ now or found or old.tracer.fired(before) ^ new.tracer.fired(after))


class _Side:
    def __init__(self, nlp: Language, other: Rulebook) -> None:
        self.nlp = nlp
        self.tracer = Tracer(nlp)
        self.edits = Edits(self.tracer.rulebook, other)
        self._without = cache(self._components_without)

    def can_spare(self, rule_id: str, doc: Doc) -> bool:
        """Whether this is a rule of this side alone, and the result would be the same without it."""
        if rule_id not in self.edits.added:
            return False
        again = self.nlp.make_doc(doc.text)
        for component in self._without(rule_id):
            again = component(again)
        return Result.of(again) == Result.of(doc)

    def _components_without(self, rule_id: str) -> list[Component]:
        components = [copy(component) for _, component in self.nlp.pipeline if isinstance(component, Component)]
        for component in components:
            component.use(self.tracer.rulebook.without(rule_id))
        return components
