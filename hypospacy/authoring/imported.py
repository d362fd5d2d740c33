"""Say which parts of a medspaCy rule file do nothing here. The file loads all the same."""

from collections.abc import Iterator

from hypospacy.rulebook import Problem, Rulebook
from hypospacy.rulebook.schema import MENTION_KINDS, PatternRule, VerdictRule
from hypospacy.rulebook.token_specs import impossible_tokens


def imported_warnings(rulebook: Rulebook) -> Iterator[Problem]:
    verdicts = rulebook.rules(VerdictRule)
    used = {*MENTION_KINDS, *(fact for rule in verdicts for facts in (*rule.needs, rule.unless) for fact in facts)}
    for entry in rulebook.entries.values():
        theirs, (key, index), rule = entry.file.medspacy, entry.location, entry.rule
        if theirs is None or not isinstance(rule, PatternRule):
            continue
        yield from (entry.problem(message, "pattern") for message in impossible_tokens(rule.tokens))
        if key == "mentions":
            target = theirs.target_rules[index]
            if used.isdisjoint((target.kind, rule.id)):
                used.add(target.kind)  # once a category is enough
                yield entry.problem(
                    f"targets of category {target.category} become spans but flag nothing. To flag them, "
                    f"add a verdict rule with 'needs: [{target.kind}]'."
                )
            if target.attributes:
                yield entry.problem("'attributes' are not set. Use a cue for context.", "attributes")
        elif (cue := theirs.context_rules[index]).kind is None:
            yield entry.problem(f"category {cue.category} sets no attribute. It only cancels the cues inside it.")
