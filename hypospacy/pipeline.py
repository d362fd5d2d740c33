"""The pipeline as a whole: how it is built, given a site's rules, and saved without patients' words."""

import gc
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import spacy
import srsly
from spacy.lang.en import English
from spacy.language import Language
from spacy.util import dict_to_dot, get_model_meta, load_config, load_model_from_config, minibatch, registry

from hypospacy.components.base import Folder, RuleUser
from hypospacy.components.lexemes import QUICK_GETTERS
from hypospacy.errors import HypospacyError
from hypospacy.rulebook import Rulebook, load_rulebook

_PACKAGE = Path(__file__).parent


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A batch makes many objects and no cycles, so searching them for garbage only costs time."""
    if not gc.isenabled():  # by the caller, or by another thread, which will also switch it back on
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


class HypoEnglish(English):
    def pipe(self, texts: Iterable[Any], *, n_process: int = 1, **settings: Any) -> Iterator[Any]:
        if n_process != 1:
            yield from super().pipe(texts, n_process=n_process, **settings)
            return
        for batch in minibatch(texts, settings.get("batch_size") or self.batch_size):
            with _collector_paused():
                # spaCy builds a Doc more slowly at the far end of its chain of generators.
                made = [self.make_doc(text) if isinstance(text, str) else text for text in batch]
                docs = list(super().pipe(made, **settings))
            yield from docs

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        """spaCy saves every word that a pipeline has seen, names and record numbers included. This one saves none."""
        super().to_disk(path, exclude=[*exclude, "strings"])
        if "vocab" not in exclude:
            srsly.write_json(Path(path) / "vocab" / "strings.json", [])

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return super().to_bytes(exclude=[*exclude, "strings"])

    def from_disk(self, path: str | Path, **settings: Any) -> Language:
        super().from_disk(path, **settings)
        _apply_site_rules(self)  # only now, or the saved rules would undo it
        return self


@registry.callbacks("hypospacy.Pipeline.v1")  # type: ignore[untyped-decorator]
def configure_pipeline() -> Callable[[Language], Language]:
    def adopt(nlp: Language) -> Language:
        nlp.__class__ = HypoEnglish  # spaCy's `before_creation` refuses subclasses, and the language must stay "en"
        nlp.vocab.lex_attr_getters.update(QUICK_GETTERS)  # type: ignore[attr-defined]
        return nlp

    return adopt


def _parts(nlp: Language) -> list[object]:
    return [nlp.tokenizer, *(component for _, component in nlp.components)]


def use_rules(nlp: Language, rules: Rulebook | Folder) -> None:
    """Give every hypospacy component of any pipeline the shipped rules with a site's folder laid over them."""
    rulebook = rules if isinstance(rules, Rulebook) else load_rulebook(rules)
    for part in _parts(nlp):
        if isinstance(part, RuleUser):
            part.use(rulebook)


def rulebook_of(nlp: Language) -> Rulebook:
    return next(part.rulebook for part in _parts(nlp) if isinstance(part, RuleUser))


def _apply_site_rules(nlp: Language) -> None:
    paths = nlp.config["paths"]
    if paths.get("rules"):
        use_rules(nlp, paths["rules"])
        paths["rules"] = None  # a saved pipeline carries the rules themselves, not a path on this machine


def load_shipped(config: dict[str, Any] | None = None, **settings: Any) -> Language:
    overrides = dict_to_dot(config or {}, for_overrides=True)
    loaded = load_config(_PACKAGE / "config.cfg", overrides=overrides)
    # spaCy imports every installed plug-in here, and medspaCy's pysbd warns when Python first compiles it.
    with warnings.catch_warnings(action="ignore", category=SyntaxWarning):
        nlp = load_model_from_config(loaded, meta=get_model_meta(_PACKAGE), auto_fill=True, **settings)
    _apply_site_rules(nlp)
    return nlp


def open_pipeline(
    folder: Folder | None = None,
    *,
    model: bool = True,
    rules: Folder | None = None,
    unit: str | None = None,
    operating_point: str | None = None,
    prevalence: float | None = None,
) -> Language:
    """The shipped pipeline or a saved one, with a site's settings. `model=False` leaves out the classifier."""
    settings = {
        "paths.rules": rules and str(rules),
        "components.hypo_glucose.unit": unit,
        "components.hypo_textcat.operating_point": operating_point if model else None,
        "components.hypo_textcat.prevalence": prevalence if model else None,
    }
    config = {key: value for key, value in settings.items() if value is not None}
    exclude = [] if model else ["hypo_textcat"]
    if folder is None:
        return load_shipped(config, exclude=exclude)
    if not (Path(folder) / "config.cfg").is_file():
        raise HypospacyError(f"There is no saved pipeline at {folder}.")
    return spacy.load(Path(folder), config=config, exclude=exclude)
