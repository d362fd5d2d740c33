"""Use medspaCy without the side effects of importing it."""

import warnings
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from spacy.tokens import Doc, Span


@cache
def medspacy_context() -> ModuleType:
    """The module `medspacy.context`. Call this late: the import is slow, and spaCy loads us in every program."""
    with warnings.catch_warnings():  # the import switches off all warnings in the process
        warnings.simplefilter("ignore")
        context = import_module("medspacy.context")
    # Its lambda getters cannot be pickled, which breaks `n_process` under spawn.
    for name in ("section", *(f"section_{part}" for part in ("span", "category", "title", "body", "parent", "rule"))):
        Span.set_extension(name, getter=partial(_of_first_token, name), force=True)
    get_data = import_module("medspacy._extensions").get_data
    for name, kind in (("ent", "ents"), ("section", "section"), ("doc", "doc"), ("context", "context")):
        Doc.set_extension(f"{name}_data", getter=partial(get_data, dtype=kind), force=True)
    return context


def _of_first_token(name: str, span: Span) -> Any:
    return span[0]._.get(name)


@cache
def medspacy_headings() -> dict[str, list[str]]:
    """The headings of medspaCy's English section rules, by category."""
    resources = Path(str(medspacy_context().__file__)).parents[2] / "resources"
    headings: dict[str, list[str]] = {}
    for rule in import_module("medspacy.section_detection").SectionRule.from_json(
        resources / "en/section_patterns.json"
    ):
        headings.setdefault(rule.category, []).append(rule.literal.rstrip(":"))
    return headings
