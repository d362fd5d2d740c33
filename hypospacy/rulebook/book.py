"""The rules in force, checked and ready to compile."""

from functools import cached_property, lru_cache
from hashlib import sha256
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar

from hypospacy.rulebook.files import SHIPPED, Source, read_folder
from hypospacy.rulebook.layers import merge
from hypospacy.rulebook.phrases import PhraseParser
from hypospacy.rulebook.problems import RulesError
from hypospacy.rulebook.schema import Rule
from hypospacy.rulebook.validation import rule_problems, spelling_problems
from hypospacy.text.spelling import Spelling

R = TypeVar("R", bound=Rule)


class Rulebook:
    """Never changes once built. Get one from `load_rulebook`, so that components share it and each text's analysis."""

    def __init__(self, sources: tuple[Source, ...]) -> None:
        layers = merge(sources)
        if problems := [*layers.problems, *spelling_problems(layers)]:
            raise RulesError(problems)
        self.sources = sources
        self.entries = layers.entries
        self.spelling = Spelling(layers.spellings)
        self.parser = PhraseParser(layers.lists, self.spelling)
        if problems := list(rule_problems(layers, self.parser)):
            raise RulesError(problems)

    def rules(self, kind: type[R]) -> list[R]:
        return [entry.rule for entry in self.entries.values() if isinstance(entry.rule, kind)]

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
    return rulebook_from((*read_folder(SHIPPED, shipped=True), *(read_folder(Path(site)) if site else ())))
