"""Turn a Doc into what the model sees, for scoring and for training alike."""

import re
from functools import cached_property

from spacy.tokens import Doc
from spacy.vocab import Vocab

from hypospacy.annotations import EVIDENCE, IGNORED, get_verdict
from hypospacy.components.alignment import analysis_of, range_of, words_in
from hypospacy.components.verdict import RuleVerdict, findings_of
from hypospacy.learning.places import Observation
from hypospacy.rulebook import Rulebook
from hypospacy.rulebook.matcher import compile_phrases
from hypospacy.rulebook.schema import MarkerRule

_HINT, _TOPIC = range(2)
# Wider than `_may_be_low` in measured.py, since these numbers are only shown to the model and become no readings.
_LOOKS_LOW = re.compile(r"[2-6]\ds?|[1-3][.,][0-8]|[12][.,]9")


class Observer:
    def __init__(self, vocab: Vocab, rulebook: Rulebook) -> None:
        self._vocab = vocab
        self._rulebook = rulebook
        markers = rulebook.rules(MarkerRule)

        def phrases(*roles: str) -> list[str]:
            return [phrase for rule in markers if rule.role in roles for phrase in rule.phrases]

        self._markers = compile_phrases([phrases("hint"), phrases("topic")], rulebook.parser)
        self._counted = compile_phrases([phrases("quantity", "hour")], rulebook.parser)
        self._labelled = compile_phrases([phrases("label")], rulebook.parser, mirrored=True)

    @cached_property
    def _judge(self) -> RuleVerdict:
        return RuleVerdict(self._vocab, "hypo_verdict", self._rulebook)

    def __call__(self, doc: Doc) -> Observation:
        verdict = get_verdict(doc)
        if verdict is None or verdict.by_model is not None:  # the rules have not run, or a model has overlaid them
            verdict = get_verdict(self._judge(doc))
        assert verdict is not None
        analysis = analysis_of(doc, self._rulebook.spelling)
        text = analysis.text
        found = self._markers.find(text)
        return Observation(
            text,
            findings_of(doc, text) if analysis.findings is None else analysis.findings,
            hints=sorted({end - 1 for _, end, roles in found if _HINT in roles}),
            numbers=[index for index in text.digits if self._might_be_low(text.words, index)],
            topics=[start for start, _, roles in found if _TOPIC in roles],
            ignored=words_in(doc.spans.get(IGNORED, ()), text),
            fired=verdict.rule_ids,
            evidence=[range_of(span, text)[0] for span in doc.spans[EVIDENCE]],
        )

    def _might_be_low(self, words: list[str], index: int) -> bool:
        """The model gives a second look to a number that was not taken for a reading, unless it plainly is none."""
        return bool(_LOOKS_LOW.fullmatch(words[index])) and not (
            self._counted.longest(words, index + 1, len(words)) or self._labelled.longest(words, index, 0)
        )
