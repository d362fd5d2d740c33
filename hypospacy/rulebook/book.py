"""The rules in force, checked and ready to compile."""

from dataclasses import replace
from functools import cached_property, lru_cache
from hashlib import sha256
from os import PathLike
from pathlib import Path
from typing import Any

from hypospacy.rulebook.files import SHIPPED, Source, read_folder
from hypospacy.rulebook.hiding import hidden_rules
from hypospacy.rulebook.layers import Entry, R, merge
from hypospacy.rulebook.patterns import TimedSpelling
from hypospacy.rulebook.phrases import PhraseParser
from hypospacy.rulebook.problems import RulesError
from hypospacy.rulebook.schema import Rule
from hypospacy.rulebook.slips import site_slips
from hypospacy.rulebook.validation import rule_problems, spelling_problems


class Rulebook:
    """Never changes once built. Get one from `load_rulebook`, so that components share it and each text's analysis."""

    def __init__(self, sources: tuple[Source, ...]) -> None:
        layers = merge(sources)
        if problems := [*layers.problems, *spelling_problems(layers)]:
            raise RulesError(problems)
        self.sources = sources
        self.layers = layers
        site_spellings = [
            (word, form)
            for file in layers.files
            if not file.source.shipped
            for word, forms in file.content.spellings.items()
            for form in forms
        ]
        self.spelling = TimedSpelling(layers.spellings, site_spellings)
        self.parser = PhraseParser(layers.lists, self.spelling)
        if problems := list(rule_problems(layers, self.parser)):
            raise RulesError(problems)
        by_site = [entry for entry in self.entries.values() if entry.by_site]
        if problems := list(hidden_rules(by_site, self.rules(Rule), self.parser)):
            raise RulesError(problems)

    @property
    def entries(self) -> dict[str, Entry]:
        return self.layers.entries

    def rules(self, kind: type[R]) -> list[R]:
        return self.layers.rules(kind)

    def without(self, rule_id: str) -> "Rulebook":
        """A copy that lacks one rule, to see what difference it makes. Its sources still hold the rule."""
        reduced = object.__new__(Rulebook)  # `copy` would go through `__reduce__`, and give back the shared one
        vars(reduced).update(vars(self))
        kept = {other: entry for other, entry in self.entries.items() if other != rule_id}
        reduced.layers = replace(self.layers, entries=kept)
        return reduced

    @cached_property
    def digest(self) -> str:
        """A short hash of the rule files, for stamping results."""
        return sha256("\0".join(source.text for source in self.sources).encode()).hexdigest()[:12]

    def __reduce__(self) -> tuple[Any, ...]:
        return rulebook_from, (self.sources,)


@lru_cache(maxsize=8)
def rulebook_from(sources: tuple[Source, ...]) -> Rulebook:
    return Rulebook(sources)


def load_rulebook(site: str | PathLike[str] | None = None) -> Rulebook:
    """The shipped rules, with a site's folder laid over them."""
    own = read_folder(Path(site)) if site and Path(site).resolve() != SHIPPED.resolve() else []
    rulebook = rulebook_from((*read_folder(SHIPPED, shipped=True), *own))
    # Here and not in Rulebook, since a saved pipeline must still open when its rules hold a slip.
    if own and (problems := list(site_slips(rulebook.layers))):
        raise RulesError(problems)
    return rulebook
