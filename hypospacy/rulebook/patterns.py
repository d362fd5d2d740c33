"""Regexes and spaCy token patterns that cannot hang a scan."""

from typing import Any

import regex
from spacy.matcher import Matcher
from spacy.schemas import validate_token_pattern
from spacy.tokens import Doc

from hypospacy.errors import RuleTimeoutError

_SECONDS = 1.0
_SECONDS_PER_CHARACTER = 1e-5  # about a hundred times what a sound regex takes


class PatternError(ValueError):
    """A regex or token pattern that does not compile."""


class TimedRegex:
    def __init__(self, source: str, rule_id: str, ignore_case: bool = True) -> None:
        self._rule_id = rule_id
        try:
            self._pattern = regex.compile(source, regex.IGNORECASE if ignore_case else 0)
        except regex.error as error:
            raise PatternError(f"bad regex: {error}. Put \\ before a bracket that is meant as text.") from None

    def find(self, text: str, start: int = 0, end: int | None = None) -> list[tuple[int, int]]:
        end = len(text) if end is None else end
        seconds = _SECONDS + _SECONDS_PER_CHARACTER * (end - start)
        try:
            return [found.span() for found in self._pattern.finditer(text, start, end, timeout=seconds)]
        except TimeoutError:
            raise RuleTimeoutError(
                f"The regex of rule {self._rule_id} ran out of time. Remove repeats inside repeats, such as (a+)+."
            ) from None

    def search(self, text: str) -> bool:
        return bool(self.find(text))


class TokenPattern:
    def __init__(self, tokens: list[dict[str, Any]], rule_id: str) -> None:
        self._tokens = tokens
        self._rule_id = rule_id
        self._matcher: Matcher | None = None
        if errors := validate_token_pattern(tokens):
            raise PatternError(f"bad token pattern: {errors[0]}. See spaCy's Matcher for the keys.")

    def find(self, doc: Doc, start: int, end: int) -> list[tuple[int, int]]:
        matcher = self._matcher
        if matcher is None or matcher.vocab is not doc.vocab:  # type: ignore[attr-defined]
            matcher = Matcher(doc.vocab)
            matcher.add(self._rule_id, [self._tokens], greedy="LONGEST")
            self._matcher = matcher
        region = doc.char_span(start, end, alignment_mode="expand")
        return [(span.start_char, span.end_char) for span in matcher(region, as_spans=True)] if region else []
