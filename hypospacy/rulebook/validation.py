"""Find what would make a well-formed rule useless, before any text is scanned."""

import re
from collections.abc import Callable, Collection, Iterator
from functools import partial

from hypospacy.rulebook.layers import Entry, Layers
from hypospacy.rulebook.patterns import PatternError, TimedRegex, TokenPattern
from hypospacy.rulebook.phrases import PhraseError, PhraseParser
from hypospacy.rulebook.problems import Problem, suggest
from hypospacy.rulebook.schema import (
    MENTION_KINDS,
    PHRASE_KEYS,
    READING_FACTS,
    BandRule,
    CueRule,
    MentionRule,
    PatternRule,
    PhraseRule,
    SectionRule,
    UnitRule,
    VerdictRule,
)
from hypospacy.rulebook.token_specs import impossible_tokens
from hypospacy.text.tokens import split_tokens

_PART_OF_A_WORD = re.compile(r"[a-z][*(\[{]|(?<!\\)[*)\]}][a-z]", re.IGNORECASE)
_PLAIN_TEXT = re.compile(r"[\w '-]*")


def spelling_problems(layers: Layers) -> Iterator[Problem]:
    for file in layers.files:
        for word, forms in file.content.spellings.items():
            if not _is_word(word):
                yield Problem(file.place("spellings", word), "", f"'{word}' must be one word in lower case.")
            for index, form in enumerate(forms):
                if _PLAIN_TEXT.fullmatch(form) and not _is_word(form):
                    never = f"'{form}' can never match. Write one word, in lower case and with no apostrophe."
                    yield Problem(file.place("spellings", word, index), "", never)
                elif not form.isalnum() and (message := _failure(partial(TimedRegex, form, word))):
                    yield Problem(file.place("spellings", word, index), "", message)


def _is_word(text: str) -> bool:
    return text.isalnum() and text == text.lower() and len(split_tokens(text)) == 1


def rule_problems(layers: Layers, parser: PhraseParser) -> Iterator[Problem]:
    for file in layers.files:
        for name, phrases in file.content.lists.items():
            if not layers.lists[name]:
                yield Problem(file.place("lists", name), "", f"the list '{name}' can never match. Add a phrase to it.")
            for index, phrase in enumerate(phrases):
                if message := _failure(partial(_parse, parser, phrase)):
                    yield Problem(file.place("lists", name, index), "", message)
    kinds: set[str] = {*MENTION_KINDS, *(rule.kind for rule in layers.rules(MentionRule))}  # with medspaCy's categories
    for entry in layers.entries.values():
        yield from _pattern_problems(entry, parser)
        yield from _reference_problems(entry, layers, kinds)


def _parse(parser: PhraseParser, source: str) -> None:
    if found := _PART_OF_A_WORD.search(source):
        raise PhraseError(
            f"'{source}' can never match as meant: at '{found[0]}' it splits a word, and phrases match whole words. "
            "Write each form in full, as in (hypo|hypos), or use 'regex'."
        )
    parser.parse(source)


def _failure(build: Callable[[], object]) -> str | None:
    try:
        build()
    except (PhraseError, PatternError) as error:
        return str(error)
    return None


def _pattern_problems(entry: Entry, parser: PhraseParser) -> Iterator[Problem]:
    rule = entry.rule
    builders: dict[str, Callable[[str], object]] = dict.fromkeys(PHRASE_KEYS, partial(_parse, parser))
    builders["regex"] = partial(TimedRegex, rule_id=rule.id)
    for key, build in builders.items():
        for index, source in enumerate(getattr(rule, key, ())):
            if message := _failure(partial(build, source)):
                yield entry.problem(message, key, index)
    if isinstance(rule, PatternRule):
        if rule.tokens and (message := _failure(partial(TokenPattern, rule.tokens, rule.id))):
            yield entry.problem(message, "tokens")
        elif entry.by_site:
            yield from (entry.problem(message, "tokens") for message in impossible_tokens(rule.tokens))
        if not (rule.phrases or rule.regex or rule.tokens):
            yield entry.problem("the rule has nothing to find. Add 'phrases', 'regex' or 'tokens'.")
    elif isinstance(rule, PhraseRule) and not (rule.phrases or (isinstance(rule, SectionRule) and rule.medspacy)):
        yield entry.problem("the rule has nothing to find. Add 'phrases'.")


def _reference_problems(entry: Entry, layers: Layers, kinds: set[str]) -> Iterator[Problem]:
    def unknown(key: str, names: list[str], known: Collection[str]) -> Iterator[Problem]:
        for name in names:
            if name not in known:
                yield entry.problem(f"'{key}' names '{name}', which is not known here. {suggest(name, known)}", key)

    rule = entry.rule
    if isinstance(rule, CueRule):
        for key in ("only", "skip"):  # capitals are the labels of a host pipeline's spans
            yield from unknown(key, [name for name in getattr(rule, key) if not name.isupper()], {*kinds, "glucose"})
        yield from unknown("until", rule.until, {*(cue.id for cue in layers.rules(CueRule)), *layers.disabled})
        if rule.only and rule.skip:
            yield entry.problem("'only' and 'skip' exclude each other. Keep one.", "skip")
    elif isinstance(rule, SectionRule):
        yield from unknown("skip", rule.skip, {*kinds, "glucose"})
    elif isinstance(rule, BandRule):
        if rule.least >= rule.under:
            yield entry.problem("no number fits the band. Make 'under' greater than 'least'.", "under")
        yield from unknown("units", rule.units, [unit.name for unit in layers.rules(UnitRule)])
        yield from unknown("default", [rule.default] if rule.default else [], rule.units)
    elif isinstance(rule, UnitRule):
        if not rule.severe <= rule.low <= rule.borderline <= rule.high <= rule.highest:
            yield entry.problem("the thresholds must rise from 'severe' through 'low', 'borderline' and 'high'.", "low")
        if (first := next(unit for unit in layers.rules(UnitRule) if unit.name == rule.name)) is not rule:
            yield entry.problem(f"{first.id} has this name. To change it, use its id and 'replace: true'.", "name")
    elif isinstance(rule, VerdictRule):
        facts = {*kinds, *READING_FACTS, *(mention.id for mention in layers.rules(MentionRule)), *layers.disabled}
        yield from unknown("needs", [fact for need in rule.needs for fact in need], facts)
        yield from unknown("unless", rule.unless, facts)
        if not all(rule.needs) or set(rule.needs[0]) <= set(rule.unless):
            yield entry.problem("the rule can never fire. Give each need a fact that is not under 'unless'.", "needs")
