"""Find the concepts of a lexicon in `rules/studies/`, with the matcher and phrase syntax of the rule files."""

import tomllib
from collections.abc import Sequence, Set
from typing import NamedTuple

from hypospacy.rulebook.files import SHIPPED
from hypospacy.rulebook.matcher import compile_phrases
from hypospacy.rulebook.phrases import PhraseParser
from hypospacy.text.spelling import Spelling


class Concept(NamedTuple):
    name: str
    semantic_type: str


def shipped_lexicon(name: str) -> str:
    return (SHIPPED / "studies" / f"{name}.toml").read_text(encoding="utf-8")


class Lexicon:
    def __init__(self, source: str, spelling: Spelling) -> None:
        """`source` is TOML: phrases under `types.<semantic type>.<concept>`, word `lists`, and phrases to `ignore`."""
        content = tomllib.loads(source)
        parser = self._parser = PhraseParser(content.get("lists", {}), spelling)
        phrases = {
            Concept(name, semantic_type): group
            for semantic_type, concepts in content["types"].items()
            for name, group in concepts.items()
        }
        self._concepts = list(phrases)
        self._phrases = compile_phrases(list(phrases.values()), parser)
        self._ignored = compile_phrases([content.get("ignore", [])], parser)

    def openers(self, name: str) -> Set[str]:
        """The words that open the phrases of a list."""
        return self._parser.word_list(name).after.keys()

    def without_lookalikes(self, words: Sequence[str]) -> list[str]:
        hidden = {index for start, end, _ in self._ignored.find_in(words) for index in range(start, end)}
        return [word for index, word in enumerate(words) if index not in hidden]

    def find(self, words: Sequence[str]) -> list[Concept]:
        """Each concept once, in the lexicon's order."""
        found = {label for _, _, labels in self._phrases.find_in(words) for label in labels}
        return [self._concepts[label] for label in sorted(found)]
