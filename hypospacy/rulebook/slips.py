"""Find what is good YAML, but not what a site's author meant, and would silently match nothing."""

import re
from collections.abc import Iterator

import yaml

from hypospacy.rulebook.layers import Layers
from hypospacy.rulebook.parsing import Location, ParsedFile
from hypospacy.rulebook.problems import Problem, suggest
from hypospacy.rulebook.schema import PHRASE_KEYS, RULE_KEYS

_LIST_NAME = re.compile(r"(?<!\\)\{\s*([^{}]*?)\s*\}")
_GROUP = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}")
_COMMA_BETWEEN_ENTRIES = re.compile(r"[^\s\\], +\S|[^\W\d],\w")
_DASH = re.compile(r"[–—−•]|-[^\W\d]")
_CURLY_QUOTE = re.compile(r"(?<!\\)[“”]|(?<![\w\\])‘")


def site_slips(layers: Layers) -> Iterator[Problem]:
    used = {name for file in layers.files for _, _, text in _texts(file) for name in _LIST_NAME.findall(text)}
    for file in layers.files:
        if file.source.shipped or file.medspacy:
            continue
        for location, rule_id, text in _texts(file):
            if message := _slip(text, file.node(*location)):
                yield Problem(file.place(*location), rule_id, message)
        for name in file.content.lists.keys() - used:
            advice = suggest(name.lower(), used)
            message = f"nothing uses the list '{name}'. {advice} If it is a new list, write {{{name}}} in a phrase."
            yield Problem(file.place("lists", name), "", message)


def _texts(file: ParsedFile) -> Iterator[tuple[Location, str, str]]:
    """Each phrase, spelling and keyword, with its location and its rule's id."""
    for key in ("lists", "spellings"):
        for name, texts in getattr(file.content, key).items():
            yield from (((key, name, index), "", text) for index, text in enumerate(texts))
    for key in RULE_KEYS:
        for position, rule in enumerate(getattr(file.content, key)):
            for field in rule.model_fields_set.intersection((*PHRASE_KEYS, "contains")):
                for index, text in enumerate(getattr(rule, field)):
                    yield (key, position, field, index), rule.id, text


def _slip(text: str, node: yaml.Node | None) -> str | None:
    """Quotes around a text say that its dash, comma or line break is meant."""
    if isinstance(node, yaml.ScalarNode) and node.style not in ("'", '"'):
        if _DASH.match(text):
            return f"the '{text[0]}' is read as part of {text!r}. Start each entry with a plain hyphen and a space."
        if "\n" in text.strip() or (not node.style and node.end_mark.line > node.start_mark.line):
            return (
                f"YAML joins this line and the next into one entry, {text!r}. Start each entry with '- ', "
                "or inside [ ] end it with a comma. If it is one entry, put quotes around it."
            )
        if _COMMA_BETWEEN_ENTRIES.search(_GROUP.sub("x", text)):
            return (
                f"{text!r} is read as one entry, comma and all. Write a list as [one, two], or give each entry "
                "a line that starts with '- '. If it is one entry, put quotes around it."
            )
    if quote := _CURLY_QUOTE.search(text):
        return (
            f"the curly quote {quote[0]} in {text!r} would have to be in the text too. Remove it, "
            f"or write \\{quote[0]} to match it."
        )
    return None
