"""The keyword baseline of Chen et al. 2019."""

from hypospacy.rulebook import Rulebook
from hypospacy.rulebook.patterns import TimedRegex
from hypospacy.rulebook.schema import KeywordRule

FLAGGING_SCORE = 2


class KeywordBaseline:
    def __init__(self, rulebook: Rulebook) -> None:
        self._groups: dict[str, list[list[TimedRegex]]] = {"direct": [], "topic": [], "symptom": []}
        for rule in rulebook.rules(KeywordRule):
            self._groups[rule.role].append([TimedRegex(source, rule.id, ignore_case=False) for source in rule.regex])

    def score(self, lower: str) -> int:
        """3: a direct keyword. 2: a word for sugar and two groups of symptoms. 1: any symptom. 0: none of these."""
        if self._count("direct", lower):
            return 3
        symptoms = self._count("symptom", lower)
        return 2 if symptoms >= 2 and self._count("topic", lower) else min(symptoms, 1)

    def spans(self, lower: str) -> list[tuple[int, int]]:
        """The ranges of characters behind a flag."""
        roles = ["direct"] if self._count("direct", lower) else ["topic", "symptom"]
        return [span for role in roles for group in self._groups[role] for regex in group for span in regex.find(lower)]

    def _count(self, role: str, lower: str) -> int:
        return sum(any(regex.search(lower) for regex in group) for group in self._groups[role])
