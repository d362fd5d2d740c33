"""Put the shipped examples that no longer hold down to the site's edits, since those are what a site can change."""

from collections.abc import Callable, Iterable, Iterator

from spacy.language import Language

from hypospacy.authoring.comparison import Comparison
from hypospacy.authoring.edits import places_of
from hypospacy.authoring.tracing import Tracer
from hypospacy.errors import RuleTimeoutError
from hypospacy.rulebook import Problem
from hypospacy.rulebook.layers import Entry
from hypospacy.rulebook.problems import Place

_MOST_SHOWN = 5


def side_effects(shipped: Iterable[Entry], nlp: Language, comparison: Callable[[], Comparison]) -> Iterator[Problem]:
    """One problem for each edit, with the examples that it changes."""
    tracer = Tracer(nlp)
    changes: dict[tuple[Place, str], list[str]] = {}
    for entry in shipped:
        rule = entry.rule
        for texts, wanted, change in ((rule.match, True, "no longer fires"), (rule.no_match, False, "now fires")):
            for text in texts:
                try:
                    if bool(tracer.fired(nlp(text), [rule.id])) == wanted:
                        continue
                    causes = comparison().causes(text)
                except RuleTimeoutError as error:
                    yield entry.problem(str(error))
                    return
                place = next(places_of(causes, tracer.rulebook), entry.place())
                changes.setdefault((place, ", ".join(causes)), []).append(f"{rule.id} {change} on {text!r}")
    for (place, names), lines in changes.items():
        more = [f"and {len(lines) - _MOST_SHOWN} more"] if len(lines) > _MOST_SHOWN else []
        heading = "your edit changes what shipped rules do. Narrow or undo it, unless you meant this:"
        yield Problem(place, names, "\n    ".join([heading, *lines[:_MOST_SHOWN], *more]))
