"""What one rulebook has that another lacks, and the texts in which that can matter."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from spacy.tokens import Doc

from hypospacy.components.alignment import words_of
from hypospacy.rulebook import Rulebook
from hypospacy.rulebook.matcher import Matcher, compile_phrases
from hypospacy.rulebook.problems import Place
from hypospacy.rulebook.schema import BandRule, PatternRule, PhraseRule, Rule, SectionRule, UnitRule, VerdictRule
from hypospacy.text.numerals import find_numerals


class Edits:
    """One direction only: a rule that `book` lacks is among the edits of `other` against it."""

    def __init__(self, book: Rulebook, other: Rulebook) -> None:
        self._book = book
        self.added = book.entries.keys() - other.entries.keys()
        self.rule_ids = {name for name in book.entries if _meaning(book, name) != _meaning(other, name)}
        rules = [rule for rule in book.rules(Rule) if rule.id in self.rule_ids]
        phrases = {rule.id: rule.phrases for rule in rules if isinstance(rule, PhraseRule)}
        for name, entries in book.layers.lists.items():
            if name in other.layers.lists:
                phrases[f"{{{name}}}"] = sorted({*entries} - {*other.layers.lists[name]})
        self._names = list(phrases)
        self._phrases = compile_phrases(list(phrases.values()), book.parser)
        patterned = [rule for rule in rules if isinstance(rule, PatternRule) and (rule.regex or rule.tokens)]
        self._patterns = Matcher(patterned, book.parser)
        self._any_number = any(isinstance(rule, UnitRule | BandRule) for rule in rules)
        # These edits leave no words of their own to look for in a text.
        self._any_text = (
            any(isinstance(rule, VerdictRule) or (isinstance(rule, SectionRule) and rule.medspacy) for rule in rules)
            or any(book.spelling[word] != word for word in other.parser.vocabulary - book.parser.vocabulary)
            or _shared_order(book, other) != _shared_order(other, book)
        )

    def words(self, doc: Doc) -> list[str]:
        return words_of(doc, self._book.spelling).words

    def found_in(self, doc: Doc) -> set[str]:
        """The edited rules whose words are in a text, and as {name} the lists whose added phrases are."""
        text = words_of(doc, self._book.spelling)
        found = {self._names[label] for _, _, labels in self._phrases.find(text) for label in labels}
        if self._patterns.rules:  # mentions are sought in the whole text, and cues sentence by sentence
            ranges = [(0, len(text)), *pairwise(text.sentence_edges)]
            found.update(hit.rule.id for hit in self._patterns.find(text, doc, ranges))
        return found

    def may_affect(self, doc: Doc) -> bool:
        text = words_of(doc, self._book.spelling)
        return bool(self._any_text or self.found_in(doc) or (self._any_number and find_numerals(text)))


def may_differ(old: Edits, new: Edits, before: Doc, after: Doc) -> bool:
    """Whether two rulebooks may treat a tokenized text differently. When this is False, they do not."""
    return old.may_affect(before) or new.may_affect(after) or old.words(before) != new.words(after)


def places_of(causes: list[str], rulebook: Rulebook) -> Iterator[Place]:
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


def _meaning(rulebook: Rulebook, rule_id: str) -> dict[str, Any] | None:
    entry = rulebook.entries.get(rule_id)
    return entry.rule.model_dump(exclude={"match", "no_match", "replace"}) if entry else None


def _shared_order(book: Rulebook, other: Rulebook) -> list[str]:
    return [rule_id for rule_id in book.entries if rule_id in other.entries]
