"""The component `hypo_network`: a trained sentence network. It needs the `torch` extra, and has no shipped weights."""

from collections.abc import Iterable
from functools import cached_property
from hashlib import sha256
from itertools import pairwise
from operator import itemgetter
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import srsly
from spacy.language import Language
from spacy.scorer import Scorer
from spacy.tokens import Doc, Span
from spacy.training import Example

from hypospacy.annotations import CATEGORY, EVIDENCE, get_verdict, set_scores, set_verdict
from hypospacy.components.alignment import range_of, span_of, words_of
from hypospacy.components.base import STATE_FILE, Component, Folder
from hypospacy.components.verdict import RuleVerdict, findings_of
from hypospacy.errors import HypospacyError
from hypospacy.learning.masking import masked
from hypospacy.learning.networks.sentences import THRESHOLD, Sentence, require_torch
from hypospacy.text.words import Words

if TYPE_CHECKING:
    from hypospacy.learning.networks.model import SentenceModel

_WEIGHTS = "weights.safetensors"


def sentences_of(doc: Doc, text: Words, ranges: Iterable[tuple[int, int]]) -> list[Sentence]:
    """What the network reads in each range of words, from a Doc that has been through the rules."""
    marks: dict[int, set[str]] = {}
    for finding in findings_of(doc, text):
        found = {cue.attribute for cue in finding.cues} or {"affirmed"}
        if glucose := finding.glucose:
            found.add(glucose.zone if glucose.measured else "unmeasured")
        for index in range(finding.start, finding.end):
            marks.setdefault(index, set()).update(found)
    return [
        Sentence(
            masked(text.words[start:end]),
            [(index - start, mark) for index in range(start, end) for mark in sorted(marks.get(index, ()))],
        )
        for start, end in ranges
    ]


class NetworkScores(Component):
    """Takes the place of `hypo_textcat`. It scores each sentence, and the highest score is the text's."""

    labels = (CATEGORY,)
    threshold = THRESHOLD
    model: "SentenceModel | None" = None

    def _compile(self) -> None:
        vars(self).pop("_rules", None)

    @cached_property
    def _rules(self) -> RuleVerdict:
        return RuleVerdict(self.vocab, self.name, self.rulebook)

    @property
    def _trained(self) -> "SentenceModel":
        if self.model is None:
            raise HypospacyError(f"{self.name} has no weights. Train a pipeline: hypospacy train --component cnn")
        return self.model

    @property
    def digest(self) -> str:
        """A short hash of the weights, for stamping results."""
        return sha256(self._trained.save_weights()).hexdigest()[:12]

    def __call__(self, doc: Doc) -> Doc:
        verdict = get_verdict(doc)
        if verdict is None or verdict.by_model is not None:
            self._rules(doc)
        text = words_of(doc, self.rulebook.spelling)
        if doc.has_annotation("SENT_START"):
            ranges = [range_of(sentence, text) for sentence in doc.sents]
        else:
            ranges = list(pairwise(text.sentence_edges))
        ranges = [(start, end) for start, end in ranges if start < end]
        scored = list(zip(ranges, self._trained.scores(sentences_of(doc, text, ranges)).tolist(), strict=True))
        set_scores(doc, [(text.offsets[start], score) for (start, _), score in scored])
        doc.cats[CATEGORY] = max((score for _, score in scored), default=0.0)
        scored.sort(key=itemgetter(1), reverse=True)
        self._decide(doc, [span_of(doc, text, *words, "MODEL") for words, score in scored if score >= self.threshold])
        return doc

    def _decide(self, doc: Doc, positives: list[Span]) -> None:
        verdict = get_verdict(doc)
        assert verdict is not None
        reason = f"The model's highest score for a sentence was {doc.cats[CATEGORY]:.2f}."
        doc.spans[EVIDENCE] = [*positives, *doc.spans[EVIDENCE]]
        set_verdict(doc, verdict.with_model(bool(positives), reason))

    def score(self, examples: Iterable[Example], **settings: Any) -> dict[str, Any]:
        return Scorer.score_cats(examples, "cats", labels=self.labels, multi_label=True, threshold=self.threshold)

    def _state(self) -> dict[str, Any]:
        return super()._state() | {"settings": self._trained.settings}

    def _restore(self, state: dict[str, Any]) -> None:
        from hypospacy.learning.networks.model import SentenceModel

        self.model = SentenceModel(**state["settings"])
        super()._restore(state)

    def _files(self) -> dict[str, bytes]:
        return {STATE_FILE: super().to_bytes(), _WEIGHTS: self._trained.save_weights()}

    def _load(self, files: dict[str, bytes]) -> Self:
        super().from_bytes(files[STATE_FILE])
        self._trained.load_weights(files[_WEIGHTS])
        return self

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return bytes(srsly.msgpack_dumps(self._files()))

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        return self._load(srsly.msgpack_loads(data))

    def to_disk(self, path: Folder, *, exclude: Iterable[str] = ()) -> None:
        Path(path).mkdir(parents=True, exist_ok=True)
        for name, content in self._files().items():
            (Path(path) / name).write_bytes(content)

    def from_disk(self, path: Folder, *, exclude: Iterable[str] = ()) -> Self:
        return self._load({name: (Path(path) / name).read_bytes() for name in (STATE_FILE, _WEIGHTS)})


@Language.factory(
    "hypo_network",
    assigns=["doc.cats", "doc._.hypo", "span._.hypo_score"],
    default_config={"operating_point": "default", "prevalence": None},
)
def make_network(nlp: Language, name: str, operating_point: str | float, prevalence: float | None) -> NetworkScores:
    """It has the settings of `hypo_textcat`, whose place it takes, but no calibration for them to use."""
    require_torch()
    point = str(THRESHOLD if operating_point == "default" else operating_point)
    if prevalence is not None or not point.replace(".", "", 1).isdecimal() or float(point) > 1:
        raise HypospacyError("A sentence network takes no prevalence, and its operating point is a number from 0 to 1.")
    component = NetworkScores(nlp.vocab, name)
    component.threshold = float(point)
    return component
