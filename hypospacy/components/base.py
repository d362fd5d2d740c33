"""What every component shares: its rules, and how it is saved."""

from collections.abc import Callable, Iterable, Iterator
from os import PathLike
from pathlib import Path
from typing import Any, Self, TypeVar

import srsly
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import minibatch, raise_error
from spacy.vocab import Vocab

from hypospacy.annotations import register_extensions
from hypospacy.errors import HypospacyError
from hypospacy.rulebook import Rulebook, load_rulebook
from hypospacy.rulebook.book import rulebook_from
from hypospacy.rulebook.files import Source

FORMAT = 2
STATE_FILE = "component.msgpack"

T = TypeVar("T")
Folder = str | PathLike[str]
ErrorHandler = Callable[[str, Any, list[Doc], Exception], Any]


class RuleUser:
    """Carries a rulebook through `to_disk`, `to_bytes` and pickling. It starts with the shipped rules."""

    def __init__(self, vocab: Vocab, rulebook: Rulebook | None = None) -> None:
        self.vocab = vocab
        self.use(rulebook or load_rulebook())

    def use(self, rulebook: Rulebook) -> None:
        """Work with these rules from now on."""
        self.rulebook = rulebook
        self._compile()

    def _compile(self) -> None:
        """Build what the rules need at run time, in attributes whose names start with an underscore."""

    def _state(self) -> dict[str, Any]:
        return {"format": FORMAT, "rules": [tuple(source) for source in self.rulebook.sources]}

    def _restore(self, state: dict[str, Any]) -> None:
        self.use(rulebook_from(tuple(Source(*source) for source in state["rules"])))

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return bytes(srsly.msgpack_dumps(self._state()))

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        state = srsly.msgpack_loads(data)
        if state["format"] > FORMAT:
            raise HypospacyError(
                f"This pipeline was saved in format {state['format']}, and this release reads up to {FORMAT}. "
                "Upgrade hypospacy."
            )
        self._restore(state)
        return self

    def to_disk(self, path: Folder, *, exclude: Iterable[str] = ()) -> None:
        Path(path).mkdir(parents=True, exist_ok=True)
        (Path(path) / STATE_FILE).write_bytes(self.to_bytes())

    def from_disk(self, path: Folder, *, exclude: Iterable[str] = ()) -> Self:
        return self.from_bytes((Path(path) / STATE_FILE).read_bytes())

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if not name.startswith("_")}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._compile()


class Component(RuleUser):
    def __init__(self, vocab: Vocab, name: str, rulebook: Rulebook | None = None) -> None:
        self.name = name
        self.error_handler: ErrorHandler = raise_error
        register_extensions()
        super().__init__(vocab, rulebook)

    def __call__(self, doc: Doc) -> Doc:
        raise NotImplementedError

    def pipe(self, docs: Iterable[Doc], *, batch_size: int = 128) -> Iterator[Doc]:
        # A batch goes through one step before the next, while that step's code and tables are in the CPU's cache.
        for batch in minibatch(docs, batch_size):
            yield from self._process(batch)

    def _process(self, docs: list[Doc]) -> list[Doc]:
        return self._each(self, docs)

    def _each(self, step: Callable[[Doc], T], docs: list[Doc]) -> list[T]:
        """A step's result for each Doc, less those that the error handler lets fail."""
        results = []
        for doc in docs:
            try:
                results.append(step(doc))
            except Exception as error:
                self.error_handler(self.name, self, [doc], error)
        return results

    def initialize(
        self, get_examples: Callable[[], Iterable[Example]] | None = None, *, nlp: Any = None, rules: str | None = None
    ) -> None:
        """spaCy's hook for component data. `rules` is a site's folder; without one, the rules stay as they are."""
        if rules:
            self.use(load_rulebook(rules))

    def get_error_handler(self) -> ErrorHandler:
        return self.error_handler

    def set_error_handler(self, error_handler: ErrorHandler) -> None:
        self.error_handler = error_handler
