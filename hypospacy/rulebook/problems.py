"""What is wrong with a rule file, where, and how to mend it."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple

from hypospacy.errors import HypospacyError


class Place(NamedTuple):
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class Problem(NamedTuple):
    place: Place
    rule_id: str
    message: str

    def __str__(self) -> str:
        return ": ".join(filter(None, (str(self.place), self.rule_id, self.message)))


class RulesError(HypospacyError):
    """Every problem that stops a set of rule files from loading."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(set(problems))
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def suggest(wrong: str, choices: Iterable[str]) -> str:
    """A sentence that offers the nearest choice, or else lists them if they are few."""
    options = sorted(choices)
    if nearest := get_close_matches(wrong, options, n=1):
        return f"Did you mean '{nearest[0]}'?"
    return f"Use one of: {', '.join(options)}." if 0 < len(options) <= 25 else "Check the spelling."
