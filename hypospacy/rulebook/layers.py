"""Lay a site's files over the shipped ones."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TypeVar

from hypospacy.rulebook.files import Source
from hypospacy.rulebook.parsing import ParsedFile, parse
from hypospacy.rulebook.problems import Place, Problem, RulesError, suggest
from hypospacy.rulebook.schema import RULE_KEYS, Rule

R = TypeVar("R", bound=Rule)


@dataclass(frozen=True)
class Entry:
    """A rule, and where it was written."""

    rule: Rule
    file: ParsedFile
    location: tuple[str, int]

    @property
    def by_site(self) -> bool:
        """Whether a site wrote it in our format. Other rules load even when they cannot take effect."""
        return not (self.file.source.shipped or self.file.medspacy)

    def place(self, *within: str | int) -> Place:
        return self.file.place(*self.location, *within)

    def problem(self, message: str, *within: str | int) -> Problem:
        return Problem(self.place(*within), self.rule.id, message)


@dataclass
class Layers:
    """The rules in force, by id, with the lists and spellings of all files."""

    files: list[ParsedFile] = field(default_factory=list)
    entries: dict[str, Entry] = field(default_factory=dict)
    disabled: set[str] = field(default_factory=set)
    lists: dict[str, list[str]] = field(default_factory=dict)
    spellings: dict[str, list[str]] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    def add(self, file: ParsedFile) -> None:
        self.files.append(file)
        for merged, added in ((self.lists, file.content.lists), (self.spellings, file.content.spellings)):
            for name, items in added.items():
                merged.setdefault(name, []).extend(items)
        for key in RULE_KEYS:
            for index, rule in enumerate(getattr(file.content, key)):
                self._add_rule(Entry(rule, file, (key, index)))

    def _add_rule(self, entry: Entry) -> None:
        rule, earlier = entry.rule, self.entries.get(entry.rule.id)
        overrides = earlier and earlier.file.source.shipped and not entry.file.source.shipped
        if earlier and not (overrides and rule.replace):
            mend = "Add 'replace: true' to take its place, or rename yours." if overrides else "Rename one."
            self.problems.append(entry.problem(f"duplicate id, also at {earlier.place()}. {mend}"))
        elif rule.replace and not earlier:
            self.problems.append(entry.problem(f"no shipped rule has this id. {suggest(rule.id, self.entries)}"))
        else:
            self.entries[rule.id] = entry

    def rules(self, kind: type[R]) -> list[R]:
        return [entry.rule for entry in self.entries.values() if isinstance(entry.rule, kind)]

    def switch_off(self) -> None:
        for file in self.files:
            for index, rule_id in enumerate(file.content.disable):
                if rule_id not in self.entries:
                    message = f"there is no such rule to disable. {suggest(rule_id, self.entries)}"
                    self.problems.append(Problem(file.place("disable", index), rule_id, message))
                self.disabled.add(rule_id)
        self.entries = {rule_id: entry for rule_id, entry in self.entries.items() if rule_id not in self.disabled}


def merge(sources: Iterable[Source]) -> Layers:
    layers = Layers()
    for source in sources:
        try:
            layers.add(parse(source))
        except RulesError as error:
            layers.problems.extend(error.problems)
    if not layers.problems:  # a broken file's ids would only be reported again as unknown
        layers.switch_off()
    return layers
