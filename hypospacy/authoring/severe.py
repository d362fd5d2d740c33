"""The severe cases that no site's edits may lose."""

from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

from spacy.language import Language

from hypospacy.authoring.comparison import Comparison
from hypospacy.authoring.edits import places_of
from hypospacy.components.base import Folder
from hypospacy.errors import RuleTimeoutError
from hypospacy.pipeline import open_pipeline, rulebook_of
from hypospacy.rulebook import Problem
from hypospacy.rulebook.files import SHIPPED
from hypospacy.rulebook.problems import Place

_FILE = Path(__file__).with_name("severe-cases.txt")


def severe_cases() -> dict[Place, str]:
    lines = enumerate(_FILE.read_text(encoding="utf-8").splitlines(), start=1)
    return {Place(_FILE.name, number): line.replace("\\n", "\n") for number, line in lines if line and line[0] != "#"}


def severe_problems(nlp: Language, comparison: Callable[[], Comparison]) -> Iterator[Problem]:
    """The pipeline must flag every case, and so must its rules alone. A miss is put down to the edit behind it."""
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
            edit = next(places_of(causes, rulebook_of(nlp)), place)
            yield Problem(edit, ", ".join(causes), message)


def severe_warning(folder: Folder, pipeline: Folder | None, model: bool) -> str | None:
    """What to tell someone who is about to use rules that `check` refuses for a severe case."""
    nlp = open_pipeline(pipeline, model=model, rules=folder)
    comparison = cache(lambda: Comparison(open_pipeline(pipeline, model=model, rules=SHIPPED), nlp))
    if not (problems := list(severe_problems(nlp, comparison))):
        return None
    edits = dict.fromkeys(f"{problem.rule_id} ({problem.place})" for problem in problems if problem.rule_id)
    because = f", because of {'; '.join(edits)}" if edits else ""
    return (
        f"The rules in {folder} miss {len(problems)} of the {len(severe_cases())} fixed severe cases{because}. "
        f"Real severe lows may go unflagged. To see the cases, run: hypospacy rules check {folder}"
    )
