"""The tokenizer `hypospacy.Tokenizer.v1`."""

from collections.abc import Callable

from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import registry

from hypospacy.components.alignment import remember
from hypospacy.components.base import RuleUser
from hypospacy.text.words import Words


class Tokenizer(RuleUser):
    def __call__(self, text: str) -> Doc:
        words = Words(text, self.rulebook.spelling)
        doc = Doc(self.vocab, words=words.tokens, spaces=words.spaces)
        remember(doc, words)
        return doc


@registry.tokenizers("hypospacy.Tokenizer.v1")  # type: ignore[untyped-decorator]
def configure_tokenizer() -> Callable[[Language], Tokenizer]:
    return lambda nlp: Tokenizer(nlp.vocab)
