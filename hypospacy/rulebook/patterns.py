"""Regexes and spaCy token patterns that cannot hang a scan."""

from collections.abc import Callable, Mapping, Sequence
from time import process_time
from typing import Any

import regex
from spacy.matcher import Matcher
from spacy.schemas import TokenPattern as TokenSchema
from spacy.schemas import validate_token_pattern
from spacy.tokens import Doc, Span
from spacy.util import filter_spans

from hypospacy.errors import HypospacyError, RuleTimeoutError
from hypospacy.rulebook.problems import suggest
from hypospacy.rulebook.token_specs import Spec, typed
from hypospacy.text.spelling import Spelling

_SECONDS = 1.0
_SECONDS_PER_CHARACTER = 1e-5  # about a hundred times what a sound regex takes
BACKTRACKING_MEND = "Remove repeats inside repeats, such as (a+)+ or (a|aa)+."

_KEYS = frozenset(name.upper() for name in TokenSchema.__annotations__) - {"UNDERSCORE"}
_NEEDS_OTHERS = frozenset({"POS", "TAG", "MORPH", "DEP", "LEMMA", "_"})
_REGEX_ATTRIBUTES = {"TEXT": "text", "ORTH": "text", "LOWER": "lower_", "NORM": "norm_", "SHAPE": "shape_"}
# The Matcher tries every way to share the tokens among a pattern's repeats, and cannot be interrupted. So a pattern may
# have only so much slack, and one with repeats sees the text through short overlapping windows.
_WINDOW = 40
_MOST_SLACK = 12
_OPEN_REPEAT = 4  # the slack of * or +; an optional token has 1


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
        """The matches that hold some text. An empty one inside a word would pass for that word."""
        return [span for span in self._spans(text, start, len(text) if end is None else end) if span[0] < span[1]]

    def _spans(self, text: str, start: int, end: int) -> list[tuple[int, int]]:
        seconds = _SECONDS + _SECONDS_PER_CHARACTER * (end - start)
        try:
            return [found.span() for found in self._pattern.finditer(text, start, end, timeout=seconds)]
        except TimeoutError:
            raise RuleTimeoutError(f"The regex of rule {self._rule_id} ran out of time. {BACKTRACKING_MEND}") from None

    def search(self, text: str) -> bool:
        return bool(self._spans(text, 0, len(text)))


class TimedSpelling(Spelling):
    """Tries a site's regexes against the clock before they run without one."""

    def __init__(self, variants: Mapping[str, Sequence[str]], untrusted: Sequence[tuple[str, str]]) -> None:
        super().__init__(variants)
        self._untrusted = [(word, regex.compile(form)) for word, form in untrusted if not form.isalnum()]

    def _respell(self, word: str) -> str:
        for right, pattern in self._untrusted:
            try:
                pattern.fullmatch(word, timeout=_SECONDS / 4)
            except TimeoutError:
                raise RuleTimeoutError(f"A spelling of '{right}' ran out of time. {BACKTRACKING_MEND}") from None
        return super()._respell(word)


class TokenPattern:
    """spaCy runs REGEX with no time limit, so here each becomes the list of a text's tokens that it accepts."""

    def __init__(self, tokens: list[Spec], rule_id: str) -> None:
        self._tokens = list(map(typed, tokens))
        self._rule_id = rule_id
        self._matcher: Matcher | None = None
        _validate(self._tokens)
        self._repeats = any(_slack(spec) >= _OPEN_REPEAT for spec in self._tokens)
        self._tests = {
            (position, attribute): _regex_test(value["REGEX"], attribute, rule_id)
            for position, spec in enumerate(self._tokens)
            for attribute, value in spec.items()
            if isinstance(value, dict) and "REGEX" in value
        }

    def find(self, doc: Doc, start: int, end: int) -> list[tuple[int, int]]:
        region = doc.char_span(start, end, alignment_mode="expand")
        if not region:
            return []
        deadline = process_time() + _SECONDS + 10 * _SECONDS_PER_CHARACTER * (end - start)
        matcher = self._matcher
        if matcher is None or self._tests or matcher.vocab is not doc.vocab:  # type: ignore[attr-defined]
            matcher = Matcher(doc.vocab, validate=False)
            matcher.add(self._rule_id, [self._resolved(region, deadline)], greedy="LONGEST")
            self._matcher = None if self._tests else matcher
        size, step = (_WINDOW, _WINDOW // 2) if self._repeats else (len(region), len(region))
        spans: list[Span] = []
        for first in range(0, max(len(region) - size, 0) + step, step):
            self._keep_time(deadline)
            try:
                spans += matcher(region[first : first + size], as_spans=True)
            except Exception:  # spaCy's own message may quote the text
                raise HypospacyError(f"spaCy could not run the token pattern of rule {self._rule_id}.") from None
        return [(span.start_char, span.end_char) for span in filter_spans(spans)]

    def _resolved(self, region: Span, deadline: float) -> list[Spec]:
        tokens = [dict(spec) for spec in self._tokens]
        for (position, attribute), test in self._tests.items():
            others = {key: value for key, value in tokens[position][attribute].items() if key != "REGEX"}
            accepted = []
            for text in others.get("IN") or {getattr(token, _REGEX_ATTRIBUTES[attribute]) for token in region}:
                self._keep_time(deadline)
                if test(text):
                    accepted.append(text)
            tokens[position][attribute] = others | {"IN": accepted}
        return tokens

    def _keep_time(self, deadline: float) -> None:
        if process_time() > deadline:
            raise RuleTimeoutError(f"The token pattern of rule {self._rule_id} ran out of time. Use fewer repeats.")


def _slack(spec: Spec) -> int:
    operator = spec.get("OP", "!")
    if operator in ("*", "+") or operator.endswith(",}"):
        return _OPEN_REPEAT
    least, comma, most = operator.strip("{}").partition(",")
    return int(most) - int(least or 0) if comma else int(operator == "?")


def _validate(tokens: list[Spec]) -> None:
    for key in (key for spec in tokens for key in spec):
        if key in _NEEDS_OTHERS:
            raise PatternError(f"'{key}' needs a component that hypospacy lacks. List the words under LOWER instead.")
        if key not in _KEYS:
            raise PatternError(f"unknown key '{key}' in a token. {suggest(key, _KEYS - _NEEDS_OTHERS)}")
    if errors := validate_token_pattern(tokens):
        raise PatternError(f"bad token pattern: {errors[0]}. See spaCy's Matcher for the values.")
    tests = (value for spec in tokens for value in spec.values() if isinstance(value, dict))
    if any(isinstance(inner, dict) and inner.keys() - {"IN", "NOT_IN"} for test in tests for inner in test.values()):
        raise PatternError("REGEX and FUZZY take a text, IN or NOT_IN. Do not put one inside the other.")
    if min(map(_slack, tokens)) < 0:
        raise PatternError("OP {n,m} has n greater than m. Swap them.")
    if sum(map(_slack, tokens)) > _MOST_SLACK:
        raise PatternError(
            "so many optional and repeated tokens could hang a scan. Use fewer, or 'before' and 'within'."
        )


def _regex_test(value: Any, attribute: str, rule_id: str) -> Callable[[str], bool]:
    lists = {"IN": [value]} if isinstance(value, str) else value
    if attribute not in _REGEX_ATTRIBUTES:
        raise PatternError(f"REGEX works on {', '.join(_REGEX_ATTRIBUTES)} only.")
    compiled = {key: [TimedRegex(source, rule_id, ignore_case=False) for source in lists[key]] for key in lists}

    def accepts(text: str) -> bool:
        """Some regex under IN finds it, and none under NOT_IN."""
        return all(any(one.search(text) for one in group) == (key == "IN") for key, group in compiled.items())

    return accepts
