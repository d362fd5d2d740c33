"""The tokenizer `hypospacy.Tokenizer.v1`."""

from collections.abc import Callable

from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import registry

from hypospacy.components.alignment import remember
from hypospacy.components.base import RuleUser
from hypospacy.text.table import TokenTable
from hypospacy.text.words import Words


class Tokenizer(RuleUser):
    def _compile(self) -> None:
        self._table = self._new_table()

    def _new_table(self) -> TokenTable:
        return TokenTable(self.rulebook.spelling, self.vocab.strings.add)

    def __call__(self, text: str) -> Doc:
        # spaCy forgets the ids that it gives out inside a memory zone.
        table = self._new_table() if getattr(self.vocab, "in_memory_zone", False) else self._table
        tokens = table.read(text)
        doc = Doc(self.vocab, words=tokens.rows["id"].tolist(), spaces=tokens.rows["space"].tolist())
        remember(doc, Words(text, self.rulebook.spelling, tokens), tokens.starts)
        return doc


@registry.tokenizers("hypospacy.Tokenizer.v1")  # type: ignore[untyped-decorator]
def configure_tokenizer() -> Callable[[Language], Tokenizer]:
    return lambda nlp: Tokenizer(nlp.vocab)
