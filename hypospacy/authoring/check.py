"""Everything that `hypospacy rules check` looks for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

from spacy.language import Language

from hypospacy.authoring.comparison import Comparison
from hypospacy.authoring.edits import Edits, may_differ
from hypospacy.authoring.examples import example_problems
from hypospacy.authoring.imported import imported_warnings
from hypospacy.authoring.severe import severe_cases, severe_problems
from hypospacy.authoring.side_effects import side_effects
from hypospacy.authoring.tracing import Tracer
from hypospacy.components.base import Folder
from hypospacy.errors import RuleTimeoutError
from hypospacy.pipeline import open_pipeline
from hypospacy.rulebook import Problem, Rulebook, RulesError, load_rulebook
from hypospacy.rulebook.files import SHIPPED
from hypospacy.rulebook.hiding import hidden_rules
from hypospacy.rulebook.layers import Entry
from hypospacy.rulebook.patterns import BACKTRACKING_MEND, TimedRegex
from hypospacy.rulebook.schema import Rule

_RUN = 60  # characters; enough for any exponential regex to run out of time


@dataclass
class CheckResult:
    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    """What a site may have meant: a shipped rule that its edits affect, or a part of a medspaCy rule with no effect."""
    rules: int = 0
    examples: int = 0
    severe_cases: int = 0


def check_rules(folder: Folder | None = None, pipeline: Folder | None = None) -> CheckResult:
    """Check the shipped rules, or a site's folder laid over them. `pipeline` is a saved one whose model to use."""
    try:
        rulebook = load_rulebook(folder)
    except RulesError as error:
        return CheckResult(errors=error.problems)
    entries = rulebook.entries.values()
    if errors := [problem for entry in entries for problem in _slow_regexes(entry)]:
        return CheckResult(errors)  # every example might wait for them

    nlp = open_pipeline(pipeline, rules=folder or SHIPPED)
    has_site = not all(source.shipped for source in rulebook.sources)
    tried = _within_reach(rulebook, nlp) if has_site else list(entries)
    examples = sum(len(entry.rule.match) + len(entry.rule.no_match) for entry in tried)
    result = CheckResult(rules=len(entries), examples=examples, severe_cases=len(severe_cases()))
    comparison = cache(lambda: Comparison(open_pipeline(pipeline, rules=SHIPPED), nlp))  # opened only to lay blame
    tracer = Tracer(nlp)
    for entry in tried:
        if entry.by_site or not has_site:
            result.errors += example_problems(entry, nlp, tracer)
    result.errors += severe_problems(nlp, comparison)
    if has_site:
        result.warnings += side_effects([entry for entry in tried if not entry.by_site], nlp, comparison)
    others = [entry for entry in entries if not entry.by_site]  # loading has refused a site's own hidden rules
    hidden = hidden_rules(others, rulebook.rules(Rule), rulebook.parser)
    if has_site:
        result.warnings += hidden
    else:
        result.errors += hidden
    result.warnings += imported_warnings(rulebook)
    return result


def _within_reach(rulebook: Rulebook, nlp: Language) -> list[Entry]:
    """A site's own rules, and the shipped ones whose examples its edits may affect."""
    shipped = load_rulebook()
    old, new = Edits(shipped, rulebook), Edits(rulebook, shipped)

    def reached(rule: Rule) -> bool:
        return any(may_differ(old, new, doc, doc) for doc in map(nlp.make_doc, [*rule.match, *rule.no_match]))

    return [entry for entry in rulebook.entries.values() if entry.by_site or reached(entry.rule)]


def _slow_regexes(entry: Entry) -> Iterator[Problem]:
    """Try each regex on long runs of its own characters and words."""
    for index, source in enumerate(getattr(entry.rule, "regex", ())):
        regex = TimedRegex(source, entry.rule.id)
        pieces = {"a", "1", " ", "a ", *source, *re.findall(r"[a-z ]+", source)}
        try:
            for piece in sorted(pieces):
                regex.find(piece * _RUN + "\0")
        except RuleTimeoutError:
            yield entry.problem(f"the regex backtracks without bound. {BACKTRACKING_MEND}", "regex", index)
