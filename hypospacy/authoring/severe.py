"""The severe cases that no site's edits may lose."""

from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

from spacy.language import Language

from hypospacy.authoring.comparison import Comparison
from hypospacy.errors import RuleTimeoutError
from hypospacy.pipeline import rulebook_of
from hypospacy.rulebook import Problem, Rulebook
from hypospacy.rulebook.problems import Place

_FILE = Path(__file__).with_name("severe-cases.txt")


def severe_cases() -> dict[Place, str]:
    lines = enumerate(_FILE.read_text(encoding="utf-8").splitlines(), start=1)
    return {Place(_FILE.name, number): line.replace("\\n", "\n") for number, line in lines if line and line[0] != "#"}


def severe_problems(nlp: Language, open_shipped: Callable[[], Language]) -> Iterator[Problem]:
    """The pipeline must flag every case, and so must its rules alone. A miss is put down to the edit behind it."""
    comparison = cache(lambda: Comparison(open_shipped(), nlp))
    for place, text in severe_cases().items():
        try:
            doc = nlp(text)
        except RuleTimeoutError as error:
            yield Problem(place, "", str(error))
            return
        if not (doc._.hypo.flagged and doc._.hypo.by_rules):
            change = comparison().change(text)
            causes = change.causes if change else []
            message = f"a severe case would be missed: {text!r}. "
            message += "Narrow or undo this edit." if causes else "Add a rule that always flags it."
            edit = next(_places(causes, rulebook_of(nlp)), place)
            yield Problem(edit, ", ".join(causes), message)


def _places(causes: list[str], rulebook: Rulebook) -> Iterator[Place]:
    """Where the site made these edits."""
    files = [file for file in rulebook.layers.files if not file.source.shipped]
    for cause in causes:
        if (entry := rulebook.entries.get(cause)) and not entry.file.source.shipped:
            yield entry.place()
        for file in files:
            if cause in file.content.disable:
                yield file.place("disable", file.content.disable.index(cause))
            elif cause.strip("{}") in file.content.lists:
                yield file.place("lists", cause.strip("{}"))
            elif cause == "spellings" and file.content.spellings:
                yield file.place("spellings")
