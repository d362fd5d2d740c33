"""The one loop behind `hypospacy scan`, pandas and Spark."""

import gc
import pickle
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache, partial
from itertools import chain
from typing import Any, cast

from spacy.language import Language
from spacy.tokens import Doc

from hypospacy import __version__
from hypospacy.annotations import CATEGORY, register_extensions
from hypospacy.clinical.keywords import FLAGGING_SCORE, KeywordBaseline
from hypospacy.components.base import Folder, RuleUser
from hypospacy.errors import HypospacyError
from hypospacy.io.rows import as_text, is_blank
from hypospacy.pipeline import open_pipeline, rulebook_of
from hypospacy.scanning.results import ERROR, NOT_ASSESSED, RESULT_COLUMNS, STAMP_COLUMNS, Result, result_of, undecided
from hypospacy.scanning.workers import batches, map_in_order

MODES = ("keyword", "rules", "hybrid")
LONGEST_TEXT = 1_000_000
MOST_WORDS = 100_000

Extras = Mapping[str, Callable[[Doc], Any]]


class Scanner:
    """Gives every text a result, whatever is wrong with it, and runs for months in bounded memory.

    The settings are those of `hypospacy scan`. Rules and model are read once, so later edits do not reach it.
    """

    def __init__(
        self,
        mode: str = "hybrid",
        *,
        pipeline: Folder | None = None,
        rules: Folder | None = None,
        unit: str | None = None,
        operating_point: str | None = None,
        prevalence: float | None = None,
        types: bool = False,
        diabetes: bool = False,
    ) -> None:
        if mode not in MODES:
            raise HypospacyError(f"The mode must be one of {', '.join(MODES)}.")
        hybrid = mode == "hybrid"
        if not hybrid and (operating_point is not None or prevalence is not None):
            raise HypospacyError("--operating-point and --prevalence tune the model, so they need --mode hybrid.")
        nlp = open_pipeline(
            pipeline, model=hybrid, rules=rules, unit=unit, operating_point=operating_point, prevalence=prevalence
        )
        self.stamp = _stamp(nlp, mode)
        for name, wanted in {"hypo_message_types": types, "hypo_diabetes": diabetes}.items():
            if wanted and name not in nlp.pipe_names:
                cast(RuleUser, nlp.add_pipe(name)).use(rulebook_of(nlp))
        self.site_settings = {
            "unit": nlp.config["components"].get("hypo_glucose", {}).get("unit"),
            "prevalence": prevalence,
        }
        self._unused = pickle.dumps(nlp)  # stays in memory: the pipeline before it saw any text
        self._renew()
        categories = [label for label in self._nlp("Thank you for the call.").cats if label != CATEGORY]
        self.columns: dict[str, Any] = RESULT_COLUMNS | dict.fromkeys(categories, float) | STAMP_COLUMNS
        self._blank = dict.fromkeys(self.columns) | self.stamp

    def __call__(self, text: object) -> Result:
        return self._scan_batch([text], {})[0]

    def scan(self, texts: Iterable[object], *, jobs: int = 1, extras: Extras | None = None) -> Iterator[Result]:
        """One result a text, in order. It reads ahead by a batch. `extras` adds fields computed from each Doc."""
        if isinstance(texts, str):
            raise HypospacyError("scan() takes many texts. For one, call the scanner itself.")
        return chain.from_iterable(map_in_order(partial(self._scan_batch, extras=extras or {}), batches(texts), jobs))

    def without_decision(self, status: str, why: str) -> Result:
        """The stamped result for a text that was not scanned."""
        return self._blank | undecided(status, why)

    def _scan_batch(self, values: list[object], extras: Extras) -> list[Result]:
        if len(self._nlp.vocab.strings) > self._renew_at:
            self._renew()
            gc.collect()  # the old pipeline is full of cycles
        refusals = [self._refusal(value) for value in values]
        texts = [as_text(value) for value, refusal in zip(values, refusals, strict=True) if refusal is None]
        results = iter(self._assess(texts, extras))
        return [refusal or next(results) for refusal in refusals]

    def _refusal(self, value: object) -> Result | None:
        if isinstance(value, str) and len(value) > LONGEST_TEXT:
            return self.without_decision(ERROR, f"The text is over the limit of {LONGEST_TEXT:,} characters.")
        if is_blank(value):
            return self.without_decision(NOT_ASSESSED, "There is no text.")
        if not isinstance(value, str | int | float):
            return self.without_decision(ERROR, f"The text is a {type(value).__name__}, not a string.")
        return None

    def _assess(self, texts: list[str], extras: Extras) -> list[Result]:
        try:
            return [
                self._blank | result_of(doc, text, self._keywords) | {name: get(doc) for name, get in extras.items()}
                for text, doc in zip(texts, self._nlp.pipe(texts), strict=True)
            ]
        except Exception as error:
            if len(texts) > 1:  # find the text at fault, and save the others
                return [result for text in texts for result in self._assess([text], extras)]
            # Only our own messages are sure not to quote the text.
            why = str(error) if isinstance(error, HypospacyError) else f"The pipeline raised {type(error).__name__}."
            return [self.without_decision(ERROR, why) for _ in texts]

    def _renew(self) -> None:
        """spaCy keeps every word that it meets, so a fresh copy of the pipeline takes over now and then."""
        register_extensions()
        self._nlp = pickle.loads(self._unused)
        self._renew_at = len(self._nlp.vocab.strings) + MOST_WORDS
        self._keywords = KeywordBaseline(rulebook_of(self._nlp)) if self.stamp["mode"] == "keyword" else None

    def __reduce__(self) -> tuple[Any, ...]:
        settings = {name: getattr(self, name) for name in ("stamp", "site_settings", "columns", "_blank")}
        return _revive, (pickle.dumps(settings), self._unused)


@lru_cache(maxsize=2)
def _revive(settings: bytes, unused: bytes) -> Scanner:
    """Cached, so that a worker that is sent a scanner with each task builds it once."""
    scanner = Scanner.__new__(Scanner)
    vars(scanner).update(pickle.loads(settings), _unused=unused)
    scanner._renew()
    return scanner


def _stamp(nlp: Language, mode: str) -> dict[str, Any]:
    parts: dict[str, Any] = dict(nlp.pipeline)
    if "hypo_verdict" not in parts:
        raise HypospacyError("That pipeline has no hypo_verdict component. Use one that `hypospacy train` saved.")
    model = parts.get("hypo_textcat")
    if mode == "hybrid" and model is None:
        raise HypospacyError("That pipeline has no model. Use --mode rules.")
    return {
        "version": __version__,
        "mode": mode,
        "rules_hash": rulebook_of(nlp).digest,
        "model_hash": model.digest if model else None,
        "threshold": float(model.threshold) if model else float(FLAGGING_SCORE) if mode == "keyword" else None,
    }
