"""The keyword baseline of Chen et al. 2019."""

import re

from hypospacy.rulebook import Rulebook
from hypospacy.rulebook.schema import KeywordRule
from hypospacy.text.words import lower_case

FLAGGING_SCORE = 2


class KeywordBaseline:
    def __init__(self, rulebook: Rulebook) -> None:
        self._parts: dict[str, list[tuple[str, str]]] = {"direct": [], "topic": [], "symptom": []}
        for rule in rulebook.rules(KeywordRule):
            self._parts[rule.role] += [(part.lower(), rule.id) for part in rule.contains]

    def score(self, lower: str) -> int:
        """3: a direct keyword. 2: a word for sugar and two groups of symptoms. 1: any symptom. 0: none of these."""
        if self._count("direct", lower):
            return 3
        symptoms = self._count("symptom", lower)
        return 2 if symptoms >= 2 and self._count("topic", lower) else min(symptoms, 1)

    def spans(self, text: str) -> list[tuple[int, int]]:
        """The ranges of characters behind a flag."""
        lower = lower_case(text)
        roles = ["direct"] if self._count("direct", lower) else ["topic", "symptom"]
        parts = [part for role in roles for part, _ in self._parts[role]]
        return [found.span() for part in parts for found in re.finditer(re.escape(part), lower)]

    def _count(self, role: str, lower: str) -> int:
        return len({rule_id for part, rule_id in self._parts[role] if part in lower})
