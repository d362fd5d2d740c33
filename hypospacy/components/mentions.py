"""The component `hypo_mentions`."""

from collections.abc import Iterable
from typing import Any

from spacy.language import Language
from spacy.pipeline.span_ruler import overlapping_labeled_spans_score
from spacy.tokens import Doc
from spacy.training import Example

from hypospacy.annotations import IGNORED, MENTIONS, set_spans
from hypospacy.components.alignment import span_of, words_of
from hypospacy.components.base import Component
from hypospacy.rulebook.matcher import Hit, Matcher, outermost
from hypospacy.rulebook.schema import MENTION_KINDS, IgnoreRule, MentionRule
from hypospacy.text.words import Words


class Mentions(Component):
    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(kind.upper() for kind in MENTION_KINDS)

    def _compile(self) -> None:
        rules: list[MentionRule | IgnoreRule] = [*self.rulebook.rules(MentionRule), *self.rulebook.rules(IgnoreRule)]
        self._matcher = Matcher(rules, self.rulebook.parser)
        # An always-flag rule is a kind of its own, so that no longer mention hides it.
        self._kinds = {
            rule.id: IGNORED if isinstance(rule, IgnoreRule) else rule.id if rule.always_flag else rule.kind
            for rule in rules
        }
        for name in (*self.labels, *(rule.id for rule in rules)):
            self.vocab.strings.add(name)

    def match(self, text: Words, doc: Doc) -> list[Hit[MentionRule | IgnoreRule]]:
        """Every hit, before look-alikes and longer mentions hide some."""
        return self._matcher.find(text, doc)

    def __call__(self, doc: Doc) -> Doc:
        text = words_of(doc, self.rulebook.spelling)
        by_kind: dict[str, list[Hit[MentionRule | IgnoreRule]]] = {}
        for hit in self.match(text, doc):
            by_kind.setdefault(self._kinds[hit.rule.id], []).append(hit)
        ignored = outermost(by_kind.pop(IGNORED, []))
        hidden = {index for hit in ignored for index in range(hit.start, hit.end)}
        # Of rules over the same words the last wins, which is the site's.
        mentions = {
            (hit.start, hit.end, kind): hit.rule
            for kind, hits in by_kind.items()
            for hit in outermost(
                [hit for hit in hits if hidden.isdisjoint(range(hit.start, hit.end))] if hidden else hits
            )
            if isinstance(hit.rule, MentionRule)
        }
        set_spans(doc, IGNORED, [span_of(doc, text, hit.start, hit.end, "IGNORED", hit.rule.id) for hit in ignored])
        spans = [
            span_of(doc, text, start, end, rule.kind.upper(), rule.id)
            for (start, end, _), rule in sorted(mentions.items())
        ]
        set_spans(doc, MENTIONS, spans)
        return doc

    def score(self, examples: Iterable[Example], **settings: Any) -> dict[str, Any]:
        return overlapping_labeled_spans_score(examples, spans_key=MENTIONS)


@Language.factory("hypo_mentions", assigns=["doc.spans"])
def make_mentions(nlp: Language, name: str) -> Mentions:
    return Mentions(nlp.vocab, name)
