"""From rule files to a checked `Rulebook` that finds its rules in a text."""

from hypospacy.rulebook.book import Rulebook, load_rulebook
from hypospacy.rulebook.problems import Problem, RulesError

__all__ = ["Problem", "Rulebook", "RulesError", "load_rulebook"]
