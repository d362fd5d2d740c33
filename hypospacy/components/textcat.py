"""The component `hypo_textcat`."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import Any

from spacy.language import Language
from spacy.scorer import Scorer
from spacy.tokens import Doc, Span
from spacy.training import Example
from spacy.vocab import Vocab

from hypospacy.annotations import CATEGORY, EVIDENCE, get_verdict, set_scores, set_spans, set_verdict
from hypospacy.components.alignment import span_of, words_of
from hypospacy.components.base import Component
from hypospacy.components.observer import Observer
from hypospacy.errors import HypospacyError
from hypospacy.learning.model import Model, Scored, logit, shipped_model, sigmoid
from hypospacy.learning.places import Observation, Place
from hypospacy.rulebook import Rulebook
from hypospacy.rulebook.problems import suggest

_MOST_EVIDENCE = 5


class Textcat(Component):
    """Scores a text with a trained model, and turns the rules' verdict into the hybrid's."""

    labels = (CATEGORY,)

    def __init__(
        self,
        vocab: Vocab,
        name: str,
        rulebook: Rulebook | None = None,
        operating_point: str | float = "default",
        prevalence: float | None = None,
    ) -> None:
        if prevalence is not None and not 0 < prevalence < 1:
            raise HypospacyError("The prevalence must be between 0 and 1. For 4%, give 0.04.")
        self.operating_point = operating_point
        self.prevalence = prevalence
        self.model = shipped_model()
        super().__init__(vocab, name, rulebook)
        self.threshold  # noqa: B018 (a bad operating point fails now, not at the first text)

    def _compile(self) -> None:
        self._observe = Observer(self.vocab, self.rulebook)

    @property
    def _shift(self) -> float:
        return logit(self.prevalence) - logit(self.model.prevalence) if self.prevalence else 0.0

    @property
    def threshold(self) -> float:
        """The score from which a text is flagged. A named point flags the same texts at any prevalence."""
        point = str(self.operating_point).replace("_", "-")
        if point in self.model.thresholds:
            return sigmoid(logit(self.model.thresholds[point]) + self._shift)
        if point.replace(".", "", 1).isdecimal() and float(point) <= 1:
            return float(point)
        mend = f"{suggest(point, self.model.thresholds)} A number from 0 to 1 will do too."
        raise HypospacyError(f"There is no operating point '{point}'. {mend}")

    @property
    def trained_on(self) -> frozenset[int]:
        return self.model.trained_on

    @property
    def digest(self) -> str:
        """A short hash of the model, for stamping results."""
        return sha256(self.model.to_bytes()).hexdigest()[:12]

    def __call__(self, doc: Doc) -> Doc:
        self._classify([(doc, self._observe(doc))])
        return doc

    def _process(self, docs: list[Doc]) -> list[Doc]:
        if observed := self._each(lambda doc: (doc, self._observe(doc)), docs):
            self._classify(observed)
        return [doc for doc, _ in observed]

    def _classify(self, batch: Sequence[tuple[Doc, Observation]]) -> None:
        threshold, shift = self.threshold, self._shift
        for (doc, _), places in zip(batch, self.model.score([seen for _, seen in batch]), strict=True):
            self._annotate(doc, places, threshold, shift)

    def _annotate(self, doc: Doc, places: list[Scored], threshold: float, shift: float) -> None:
        text, verdict = words_of(doc, self.rulebook.spelling), get_verdict(doc)
        assert verdict is not None
        scores = [(place, sigmoid(log_odds + shift)) for place, log_odds in places] if len(text) else []
        doc.cats[CATEGORY] = score = scores[0][1] if scores else 0.0
        set_scores(doc, sorted([(text.offsets[place.start], chance) for place, chance in scores]))

        by_model = bool(scores) and score >= threshold
        if by_model:
            own = [self._span(doc, place) for place, chance in scores[:_MOST_EVIDENCE] if chance >= threshold]
            set_spans(doc, EVIDENCE, _merge(list(doc.spans[EVIDENCE]), own, rules_first=verdict.always))
        side = "at or over" if by_model else "under"
        reason = f"The model scored the text {score:.2f}, {side} the threshold of {threshold:.2f}."
        set_verdict(doc, verdict.with_model(by_model, reason))

    def _span(self, doc: Doc, place: Place) -> Span:
        text = words_of(doc, self.rulebook.spelling)
        first, last = place.sentence
        if place.kind == "nothing":
            return span_of(doc, text, first, last, "MODEL")
        margin = 3 if place.kind in ("hint", "number") else 0  # a lone "drop" tells a reader little
        return span_of(
            doc, text, max(first, place.start - margin), min(max(last, place.end), place.end + margin), "MODEL"
        )

    def score(self, examples: Iterable[Example], **settings: Any) -> dict[str, Any]:
        return Scorer.score_cats(examples, "cats", labels=self.labels, multi_label=True, threshold=self.threshold)

    def _state(self) -> dict[str, Any]:
        return super()._state() | {"model": self.model.to_bytes()}

    def _restore(self, state: dict[str, Any]) -> None:
        self.model = Model.from_bytes(state["model"])
        super()._restore(state)


def _merge(from_rules: list[Span], from_model: list[Span], rules_first: bool) -> list[Span]:
    """Where both point at the same words, keep the rules' span, which has an id and attributes."""
    ranked = [
        next((span for span in from_rules if span.start < own.end and own.start < span.end), own) for own in from_model
    ]
    ordered = [*from_rules, *ranked] if rules_first else [*ranked, *from_rules]
    return list({id(span): span for span in ordered}.values())


@Language.factory(
    "hypo_textcat",
    assigns=["doc.cats", "doc._.hypo", "span._.hypo_score"],
    requires=["doc._.hypo"],
    default_config={"operating_point": "default", "prevalence": None},
)
def make_textcat(nlp: Language, name: str, operating_point: str | float, prevalence: float | None) -> Textcat:
    """`prevalence` is the share of a site's texts that report a low; it recalibrates the scores."""
    return Textcat(nlp.vocab, name, operating_point=operating_point, prevalence=prevalence)
