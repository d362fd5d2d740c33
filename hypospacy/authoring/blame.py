"""Name the edit behind a text's new result."""

from spacy.language import Language
from spacy.tokens import Doc

from hypospacy.authoring.tracing import Tracer
from hypospacy.components.alignment import words_of
from hypospacy.rulebook import Rulebook
from hypospacy.rulebook.matcher import compile_phrases


class Blame:
    """Compares two pipelines that differ in their rules."""

    def __init__(self, before: Language, after: Language) -> None:
        self._tracers = Tracer(before), Tracer(after)
        self._books = old, new = self._tracers[0].rulebook, self._tracers[1].rulebook
        self._edited = {name for name in {*old.entries, *new.entries} if _meaning(old, name) != _meaning(new, name)}
        self._list_edits = [
            (book, name, compile_phrases([added], book.parser))
            for book, other in ((old, new), (new, old))
            for name, phrases in book.layers.lists.items()
            if name in other.layers.lists and (added := sorted({*phrases} - {*other.layers.lists[name]}))
        ]

    def __call__(self, before: Doc, after: Doc) -> list[str]:
        """Ids of rules; {name} for a word list and "spellings" for those."""
        old, new = self._fired(before, after, self._edited)
        if causes := sorted(old ^ new) or self._word_edits(before, after) or sorted(old):
            return causes
        old, new = self._fired(before, after, None)  # the edit acts through other rules
        return sorted(old ^ new)

    def _fired(self, before: Doc, after: Doc, among: set[str] | None) -> tuple[set[str], set[str]]:
        return self._tracers[0].fired(before, among), self._tracers[1].fired(after, among)

    def _word_edits(self, before: Doc, after: Doc) -> list[str]:
        old, new = self._books
        words = {old: words_of(before, old.spelling).words, new: words_of(after, new.spelling).words}
        lists = {
            f"{{{name}}}" for book, name, added in self._list_edits if added.find(words[book], 0, len(words[book]))
        }
        return sorted(lists) + ["spellings"] * (words[old] != words[new])


def _meaning(rulebook: Rulebook, rule_id: str) -> dict[str, object] | None:
    entry = rulebook.entries.get(rule_id)
    return entry.rule.model_dump(exclude={"match", "no_match", "replace"}) if entry else None
