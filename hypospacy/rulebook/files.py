"""Read rule files, keeping the line of everything in them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from hypospacy.errors import HypospacyError
from hypospacy.rulebook.problems import Place, Problem, RulesError, suggest
from hypospacy.rulebook.schema import FORMAT, RULE_KEYS, RuleFile

_PACKAGE = Path(__file__).parents[1]
SHIPPED = _PACKAGE / "rules" if (_PACKAGE / "rules").is_dir() else _PACKAGE.parent / "rules"  # a wheel, or a checkout
_SUFFIXES = (".yaml", ".yml")

Location = Sequence[str | int]


class Source(NamedTuple):
    """A rule file's text. A saved pipeline stores these."""

    name: str
    text: str
    shipped: bool


def read_folder(folder: Path, shipped: bool = False) -> Iterator[Source]:
    if not folder.is_dir():
        raise HypospacyError(f"There is no rules folder at {folder}.")
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        if path.suffix.lower() in _SUFFIXES and not any(part.startswith(".") for part in name.split("/")):
            name = f"(shipped) {name}" if shipped else name
            try:
                yield Source(name, path.read_text(encoding="utf-8-sig"), shipped)
            except UnicodeDecodeError:
                raise RulesError([Problem(Place(name, 1), "", "the file is not UTF-8. Save it as UTF-8.")]) from None


@dataclass(frozen=True)
class ParsedFile:
    source: Source
    content: RuleFile
    root: yaml.Node | None

    def place(self, *location: str | int) -> Place:
        return Place(self.source.name, _line(self.root, location))


def parse(source: Source) -> ParsedFile:
    try:
        root = yaml.compose(source.text, Loader=yaml.CBaseLoader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        message = (
            f"this is not YAML ({getattr(error, 'problem', 'a control character')}). Indent with spaces, and put "
            "quotes around text that starts with { [ * or holds # or a colon."
        )
        raise RulesError([Problem(Place(source.name, mark.line + 1 if mark else 1), "", message)]) from None
    data = _plain(root, source.name) or {}
    try:
        content = RuleFile.model_validate(data)
    except ValidationError as error:
        raise RulesError(_explain(detail, data, root, source.name) for detail in error.errors()) from None
    if content.format > FORMAT:
        message = f"the file is in format {content.format}, and this release reads up to {FORMAT}. Upgrade hypospacy."
        raise RulesError([Problem(Place(source.name, _line(root, ["format"])), "", message)])
    return ParsedFile(source, content, root)


def _plain(node: yaml.Node | None, file: str) -> Any:
    """Lists, dicts and strings. Scalars stay as typed, so that `no`, `on` and `off` are words."""
    if isinstance(node, yaml.SequenceNode):
        return [_plain(item, file) for item in node.value]
    if not isinstance(node, yaml.MappingNode):
        return node.value if node else None
    mapping: dict[str, Any] = {}
    for key, value in node.value:
        if str(key.value) in mapping:
            message = f"the key '{key.value}' is here twice, and one would be lost. Merge them."
            raise RulesError([Problem(Place(file, key.start_mark.line + 1), mapping.get("id", ""), message)])
        mapping[str(key.value)] = _plain(value, file)
    return {key: value for key, value in mapping.items() if value != "" or key not in RuleFile.model_fields}


def _line(node: yaml.Node | None, location: Location) -> int:
    line = 0
    for step in location:
        if isinstance(node, yaml.SequenceNode) and isinstance(step, int):
            node = marked = node.value[step]
        elif isinstance(node, yaml.MappingNode) and (pairs := [pair for pair in node.value if pair[0].value == step]):
            marked, node = pairs[0]
        else:
            break
        line = marked.start_mark.line
    return line + 1


def _explain(detail: ErrorDetails, data: Any, root: yaml.Node | None, file: str) -> Problem:
    location = detail["loc"]
    in_rule = len(location) > 2 and location[0] in RULE_KEYS
    key = next((step for step in reversed(location) if isinstance(step, str)), "the file")
    if detail["type"] == "extra_forbidden":
        model = RULE_KEYS[str(location[0])] if in_rule else RuleFile
        message = f"unknown key '{key}'. {suggest(key, model.model_fields)}"
    elif detail["type"] == "missing":
        message = f"'{key}' is missing. Add it."
    elif detail["type"] == "string_type":
        message = f"'{key}' needs text here. Put quotes around text that starts with {{ or [, or holds a colon."
    elif detail["type"] == "model_type":
        message = f"'{key}' needs lines of 'key: value' here."
    else:
        message = f"'{key}': {detail['msg'][0].lower()}{detail['msg'][1:]}."
    rule_id = str(data[location[0]][location[1]].get("id", "")) if in_rule else ""
    return Problem(Place(file, _line(root, location)), rule_id, message)
