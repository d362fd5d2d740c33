"""Find what would make a well-formed rule useless, before any text is scanned."""

from collections.abc import Callable, Collection, Iterator
from functools import partial

from hypospacy.rulebook.layers import Entry, Layers
from hypospacy.rulebook.matcher import CONDITIONS
from hypospacy.rulebook.patterns import PatternError, TimedRegex, TokenPattern
from hypospacy.rulebook.phrases import PhraseError, PhraseParser
from hypospacy.rulebook.problems import Problem, suggest
from hypospacy.rulebook.schema import (
    MENTION_KINDS,
    READING_FACTS,
    BandRule,
    CueRule,
    PatternRule,
    PhraseRule,
    SectionRule,
    UnitRule,
    VerdictRule,
)


def spelling_problems(layers: Layers) -> Iterator[Problem]:
    for file in layers.files:
        for word, forms in file.content.spellings.items():
            for index, form in enumerate(forms):
                if not form.isalnum() and (message := _failure(partial(TimedRegex, form, word))):
                    yield Problem(file.place("spellings", word, index), "", message)


def rule_problems(layers: Layers, parser: PhraseParser) -> Iterator[Problem]:
    for file in layers.files:
        for name, phrases in file.content.lists.items():
            for index, phrase in enumerate(phrases):
                if message := _failure(partial(parser.parse, phrase)):
                    yield Problem(file.place("lists", name, index), "", message)
    for entry in layers.entries.values():
        yield from _pattern_problems(entry, parser)
        yield from _reference_problems(entry, layers)


def _failure(build: Callable[[], object]) -> str | None:
    try:
        build()
    except (PhraseError, PatternError) as error:
        return str(error)
    return None


def _pattern_problems(entry: Entry, parser: PhraseParser) -> Iterator[Problem]:
    rule = entry.rule
    builders: dict[str, Callable[[str], object]] = dict.fromkeys(("phrases", *CONDITIONS), parser.parse)
    builders["regex"] = partial(TimedRegex, rule_id=rule.id)
    for key, build in builders.items():
        for index, source in enumerate(getattr(rule, key, ())):
            if message := _failure(partial(build, source)):
                yield entry.problem(message, key, index)
    if isinstance(rule, PatternRule):
        if rule.tokens and (message := _failure(partial(TokenPattern, rule.tokens, rule.id))):
            yield entry.problem(message, "tokens")
        if not (rule.phrases or rule.regex or rule.tokens):
            yield entry.problem("the rule has nothing to find. Add 'phrases', 'regex' or 'tokens'.")
    elif isinstance(rule, PhraseRule) and not (rule.phrases or (isinstance(rule, SectionRule) and rule.medspacy)):
        yield entry.problem("the rule has nothing to find. Add 'phrases'.")


def _reference_problems(entry: Entry, layers: Layers) -> Iterator[Problem]:
    def unknown(key: str, names: list[str], known: Collection[str]) -> Iterator[Problem]:
        for name in names:
            if name not in known:
                yield entry.problem(f"'{key}' names '{name}', which does not exist. {suggest(name, known)}", key)

    rule = entry.rule
    if isinstance(rule, CueRule):
        yield from unknown("until", rule.until, {*layers.entries, *layers.disabled})
        if rule.only and rule.skip:
            yield entry.problem("'only' and 'skip' exclude each other. Keep one.", "skip")
    elif isinstance(rule, BandRule):
        units = [other.rule.name for other in layers.entries.values() if isinstance(other.rule, UnitRule)]
        yield from unknown("units", rule.units, units)
        yield from unknown("default", [rule.default] if rule.default else [], rule.units)
    elif isinstance(rule, UnitRule) and not rule.severe <= rule.low <= rule.borderline <= rule.high <= rule.highest:
        yield entry.problem("the thresholds must rise from 'severe' through 'low', 'borderline' and 'high'.", "low")
    elif isinstance(rule, VerdictRule):
        facts = {*MENTION_KINDS, *READING_FACTS, *layers.entries, *layers.disabled}
        yield from unknown("needs", [fact for need in rule.needs for fact in need], facts)
        yield from unknown("unless", rule.unless, facts)
