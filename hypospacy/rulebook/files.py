"""Find the rule files in a folder."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from hypospacy.errors import HypospacyError
from hypospacy.rulebook.medspacy import SECTIONS
from hypospacy.rulebook.problems import Place, Problem, RulesError
from hypospacy.rulebook.schema import RuleFile

_PACKAGE = Path(__file__).parents[1]
SHIPPED = _PACKAGE / "rules" if (_PACKAGE / "rules").is_dir() else _PACKAGE.parent / "rules"  # a wheel, or a checkout
SCHEMA_FILE = "schema.json"

_SUFFIXES = frozenset({".yaml", ".yml", ".json"})
_DOCUMENTS = frozenset({".rtf", ".doc", ".docx", ".docm", ".odt", ".pages"})
_NEVER_RULES = (".md", ".bak", ".orig", "~")  # notes and backups, which may well hold rule text
_RULE_TEXT = re.compile(rf'^({"|".join(RuleFile.model_fields)}) *:|"({"|".join(SECTIONS)})"\s*:', re.MULTILINE)
_GLANCE = 65_536  # characters


class Source(NamedTuple):
    """A rule file's text. A saved pipeline stores these."""

    name: str
    text: str
    shipped: bool


def read_folder(folder: Path, shipped: bool = False) -> list[Source]:
    if folder.is_file():
        raise HypospacyError(f"{folder} is a file. Give the folder that holds your rules: {folder.parent}")
    if not folder.is_dir():
        raise HypospacyError(f"There is no rules folder at {folder}. Start one with 'hypospacy rules init'.")
    sources, problems = [], []
    for path, name in _visible_files(folder):
        if path.suffix.lower() in _SUFFIXES:
            try:
                text = path.read_text(encoding="utf-8-sig")
                sources.append(Source(f"(shipped) {name}" if shipped else name, text, shipped))
            except UnicodeDecodeError:
                problems.append(Problem(Place(name, 1), "", "the file is not UTF-8. Save it as UTF-8."))
        elif path.suffix.lower() in _DOCUMENTS:
            message = (
                "rules in a word processor's file are not read. Save them as plain text with a name that ends in "
                ".yaml, and move this file out of the folder."
            )
            problems.append(Problem(Place(name, 1), "", message))
        elif _is_misnamed(path):
            message = (
                "this looks like a rule file, but only names that end in .yaml, .yml or .json are read. "
                "Rename it, or end its name with .bak to set it aside."
            )
            problems.append(Problem(Place(name, 1), "", message))
    if problems:
        raise RulesError(problems)
    if not sources:
        raise HypospacyError(f"There is no rule file in {folder}. Start one with 'hypospacy rules init'.")
    return sources


def _visible_files(folder: Path) -> Iterator[tuple[Path, str]]:
    for path in sorted(folder.rglob("*")):
        relative = path.relative_to(folder)
        hidden = any(part.startswith(".") for part in relative.parts)
        if not (path.is_dir() or hidden or path.name == SCHEMA_FILE or path.name.lower().endswith(_NEVER_RULES)):
            yield path, relative.as_posix()


def _is_misnamed(path: Path) -> bool:
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        start = re.sub("[\0\ufffd]", "", file.read(_GLANCE))  # so that UTF-16 shows its keys too
    return bool({".yaml", ".yml"}.intersection(path.suffixes) or _RULE_TEXT.search(start))
