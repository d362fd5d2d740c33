"""Find rules that can never take effect, because another always gets there first."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from hypospacy.rulebook.automaton import Automaton
from hypospacy.rulebook.layers import Entry
from hypospacy.rulebook.matcher import compile_phrases
from hypospacy.rulebook.phrases import ANY_WORD, NUMBER, Phrase, PhraseParser
from hypospacy.rulebook.problems import Problem
from hypospacy.rulebook.schema import (
    BandRule,
    IgnoreRule,
    MarkerRule,
    MentionRule,
    PatternRule,
    PhraseRule,
    Rule,
    SectionRule,
    UnitRule,
)

_STAND_INS = {NUMBER: "98765", ANY_WORD: "anyword"}  # no phrase spells these out
_MOST_WORDINGS = 2000

# Markers compete for the same words only within one of these groups.
_RIVAL_ROLES = (
    {"glucose", "other", "fluid"},
    {"sensor", "blood"},
    {"lo", "hi"},
    {"report", "lead", "link", "time", "person", "label", "below", "above", "about", "filler"},
    {"quantity", "hour", "follower"},
    {"to", "or"},
)


def hidden_rules(entries: Iterable[Entry], rules: Sequence[Rule], parser: PhraseParser) -> Iterator[Problem]:
    """A problem for each of `entries` that others among `rules`, which are in order, always hide."""
    plain = [rule for rule in rules if isinstance(rule, PhraseRule) and _is_unconditional(rule)]
    order = {rule.id: position for position, rule in enumerate(rules)}
    automaton = None
    for entry in entries:
        rule, hiders = entry.rule, []
        if isinstance(rule, BandRule):
            hiders = _covering_bands(rule, rules[: order[rule.id]])
        elif isinstance(rule, MentionRule | MarkerRule | SectionRule | UnitRule) and _has_only_phrases(rule):
            automaton = automaton or compile_phrases([other.phrases for other in plain], parser)
            hiders = _covering_phrases(rule, plain, order, automaton, parser)
        if hiders:
            yield entry.problem(f"always hidden by {', '.join(hiders)}. Narrow, replace or disable one of them.")


def _is_unconditional(rule: PhraseRule) -> bool:
    return not isinstance(rule, PatternRule) or not rule.conditions


def _has_only_phrases(rule: PhraseRule) -> bool:
    return not any(getattr(rule, key, None) for key in ("regex", "tokens", "medspacy"))


def _covering_bands(band: BandRule, earlier: Sequence[Rule]) -> list[str]:
    rivals = [rule for rule in earlier if isinstance(rule, BandRule) and rule.decimals == band.decimals]
    covered, hiders = band.least, []
    for rival in sorted(rivals, key=lambda rival: rival.least):
        if rival.least <= covered < min(rival.under, band.under):
            covered = rival.under
            hiders.append(rival.id)
    return hiders if covered >= band.under else []


def _covering_phrases(
    rule: PhraseRule, plain: Sequence[PhraseRule], order: dict[str, int], automaton: Automaton, parser: PhraseParser
) -> list[str]:
    wordings = (words for source in rule.phrases for words in _wordings(parser.parse(source)))
    hiders = set()
    for words in islice(wordings, _MOST_WORDINGS):
        found = {
            other.id
            for start, end, labels in automaton.find_in(words)
            for other in map(plain.__getitem__, labels)
            if (isinstance(other, IgnoreRule) and isinstance(rule, MentionRule))
            or (end - start == len(words) and order[other.id] > order[rule.id] and _compete(rule, other))
        }
        if not found:
            return []
        hiders |= found
    return [] if next(wordings, None) else sorted(hiders)


def _compete(rule: PhraseRule, other: PhraseRule) -> bool:
    """Whether only the later of two rules counts when they match the very same words."""
    if isinstance(rule, MentionRule) and isinstance(other, MentionRule):
        return rule.kind == other.kind and not (rule.always_flag or other.always_flag)
    if isinstance(rule, MarkerRule) and isinstance(other, MarkerRule):
        return any({rule.role, other.role} <= group for group in _RIVAL_ROLES)
    return type(rule) is type(other)


def _wordings(phrase: Phrase) -> Iterator[list[str]]:
    """Every list of words that a phrase matches."""
    if not phrase:
        yield []
    elif isinstance(first := phrase[0], str):
        yield from ([_STAND_INS.get(first, first), *rest] for rest in _wordings(phrase[1:]))
    else:
        for option in first.options:
            yield from _wordings(option + phrase[1:])
