"""Read the tokens of a spaCy Matcher pattern as a rule file gives them."""

from collections.abc import Iterator
from typing import Any

from pydantic import TypeAdapter, ValidationError

from hypospacy.text.tokens import split_tokens

Spec = dict[str, Any]

_FLAGS = ("IS_", "LIKE_", "SPACY", "SENT_START")
_TEXTS = ("TEXT", "ORTH", "LOWER")


def typed(spec: Spec) -> Spec:
    """A token with its keys in capitals, and the booleans and numbers that YAML left as text converted."""
    return {key: _converted(key, value) for key, value in _capitalized(spec).items()}


def _capitalized(value: Any) -> Any:
    return {key.upper(): _capitalized(item) for key, item in value.items()} if isinstance(value, dict) else value


def _converted(attribute: str, value: Any) -> Any:
    if isinstance(value, dict):
        return {key: item if key == "REGEX" else _converted(attribute, item) for key, item in value.items()}
    if isinstance(value, list):
        return [_converted(attribute, item) for item in value]
    kind = bool if attribute.startswith(_FLAGS) else int if attribute == "LENGTH" else None
    try:
        return TypeAdapter(kind).validate_python(value) if kind else value
    except ValidationError:
        return value  # spaCy's validation will name it


def impossible_tokens(pattern: list[Spec]) -> Iterator[str]:
    """A message for each text in a valid pattern that our tokenizer never makes a token of."""
    for spec in map(typed, pattern):
        for attribute in spec.keys() & _TEXTS:
            value = spec[attribute]
            for text in value.get("IN", ()) if isinstance(value, dict) else [value]:
                tokens = [token.removesuffix(" ") for token in split_tokens(text)]
                if attribute == "LOWER" and text != text.lower():
                    yield f"LOWER is never '{text}'. Write it in lower case."
                elif tokens != [text]:
                    yield f"'{text}' is never one token: it is cut into {tokens}. Use 'phrases' for it."
