"""Undo what a word processor does to YAML, where the meaning is plain. Every line keeps its number."""

import re
from collections.abc import Iterator
from contextlib import suppress

import yaml

_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f]")
_INVISIBLE = re.compile("[\u200b\u2060\ufeff]")
_OPENERS = ("“", "”", "‘")
_QUOTED = r"""(?:[“”]([^“”"\n]*)[”"]|‘([^‘\n]*?)[’'])"""  # apostrophes may stand inside
_IN_BLOCK = re.compile(rf"{_QUOTED}(?= *$| +#)", re.MULTILINE)
_IN_BRACKETS = re.compile(rf"{_QUOTED}(?= *(?:$|[,\]}}])| +#)", re.MULTILINE)


def as_typed(text: str) -> str:
    """With plain spaces, and straight quotes in place of curly ones that stand around a whole value."""
    text = _INVISIBLE.sub("", _ODD_SPACE.sub(" ", text))
    while any(opener in text for opener in _OPENERS) and (found := list(_curly_values(text))):
        for quoted in reversed(found):
            inside = (quoted[1] or quoted[2] or "").replace("'", "''")
            text = f"{text[: quoted.start()]}'{inside}'{text[quoted.end() :]}"
    return text


def _curly_values(text: str) -> Iterator[re.Match[str]]:
    """YAML's own scanner says where a value starts, so that curly quotes inside one are left alone."""
    depth = 0
    with suppress(yaml.YAMLError):  # the parser reports it
        for token in yaml.scan(text, Loader=yaml.CBaseLoader):
            depth += isinstance(token, yaml.FlowSequenceStartToken | yaml.FlowMappingStartToken)
            depth -= isinstance(token, yaml.FlowSequenceEndToken | yaml.FlowMappingEndToken)
            if not (isinstance(token, yaml.ScalarToken) and token.start_mark and token.end_mark):
                continue
            if quoted := (_IN_BRACKETS if depth else _IN_BLOCK).match(text, token.start_mark.index):
                yield quoted
                if quoted.end() != token.end_mark.index:
                    return  # the scanner took some of it for syntax, so its later tokens are unsound
