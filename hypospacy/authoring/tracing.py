"""Tell which rules had an effect on a text. The checks, `diff` and `stats` all go by this."""

from collections.abc import Iterable, Iterator
from functools import cache, cached_property

from spacy.language import Language
from spacy.tokens import Doc, Span

from hypospacy.annotations import GLUCOSE, IGNORED, MENTIONS, get_cues, get_reading
from hypospacy.clinical.readings import Reading, ReadingFinder
from hypospacy.clinical.scorecard import Scorecard, Trait
from hypospacy.clinical.sections import Sections
from hypospacy.clinical.units import Units
from hypospacy.components.alignment import range_of, words_in, words_of
from hypospacy.components.context import ContextAttributes
from hypospacy.components.glucose import GlucoseReadings
from hypospacy.pipeline import rulebook_of
from hypospacy.rulebook import Rulebook
from hypospacy.rulebook.matcher import Hit, Matcher
from hypospacy.rulebook.schema import ATTRIBUTES, CueRule, KeywordRule, MarkerRule, Rule
from hypospacy.text.numerals import find_numerals
from hypospacy.text.words import Words


def findings(doc: Doc) -> list[Span]:
    return [*doc.spans[MENTIONS], *doc.spans[GLUCOSE]]


class Tracer:
    """Most rules leave their id on the Doc. For those that do not, a step runs again without the rule."""

    def __init__(self, nlp: Language) -> None:
        self.rulebook = rulebook_of(nlp)
        self._vocab = nlp.vocab
        glucose = nlp.get_pipe("hypo_glucose")
        assert isinstance(glucose, GlucoseReadings)
        self._glucose = glucose
        self._units = Units(self.rulebook, glucose.unit)
        self._markers = Matcher(self.rulebook.rules(MarkerRule), self.rulebook.parser)
        self._cues = Matcher(self.rulebook.rules(CueRule), self.rulebook.parser)
        self._sections = Sections(self.rulebook)
        self._finder = cache(self._build_finder)
        self._context = cache(self._build_context)

    def fired(self, doc: Doc, among: Iterable[str] | None = None) -> set[str]:
        """The ids of the rules, of all or of some, that had an effect on a Doc that the pipeline has processed."""
        entries = self.rulebook.entries
        wanted = entries.keys() if among is None else entries.keys() & among
        rules = [entries[rule_id].rule for rule_id in wanted]
        text = words_of(doc, self.rulebook.spelling)
        markers = self._markers.find(text, doc)
        return wanted & {
            *self._named(doc),
            *self._keywords(text, rules),
            *self._hints(doc, text, markers),
            *self._changing_context(doc, text, rules),
            *self._changing_readings(doc, text, rules, markers),
        }

    def _named(self, doc: Doc) -> Iterator[str]:
        yield from doc._.hypo.rule_ids
        yield from (span.id_ for span in doc.spans[IGNORED])
        for span in findings(doc):
            yield from [cue.rule_id for cue in get_cues(span)] or [span.id_]  # a mention under a cue counts for nothing
            if (reading := get_reading(span)) and reading.unit:
                yield self._units.by_name[reading.unit].id

    def _keywords(self, text: Words, rules: list[Rule]) -> Iterator[str]:
        for rule in rules:
            if isinstance(rule, KeywordRule) and any(part in text.lower for part in rule.contains):
                yield rule.id

    def _hints(self, doc: Doc, text: Words, markers: list[Hit[MarkerRule]]) -> list[str]:
        ignored = words_in(doc.spans[IGNORED], text)
        return [hit.rule.id for hit in markers if hit.rule.role == "hint" and hit.end - 1 not in ignored]

    def _changing_context(self, doc: Doc, text: Words, rules: list[Rule]) -> list[str]:
        """Stops, pseudo-cues and sections with no kind: without the rule, a finding would get other attributes."""
        sentences = sorted({text.sentence(range_of(span, text)[0]) for span in findings(doc)})
        present = {hit.rule.id for hit in self._cues.find(text, doc, sentences) if hit.rule.kind not in ATTRIBUTES}
        present.update(hit.rule.id for hit in self._sections.headings(text, doc) if hit.rule.kind is None)
        suspects = [rule.id for rule in rules if rule.id in present]
        attributes = _attributes(doc)
        changing = [rule_id for rule_id in suspects if _attributes(self._context(rule_id)(doc)) != attributes]
        if suspects:
            self._context(None)(doc)  # put the Doc back as it was
        return changing

    def _changing_readings(self, doc: Doc, text: Words, rules: list[Rule], markers: list[Hit[MarkerRule]]) -> list[str]:
        """Markers and bands: without the rule, the readings or the grounds for one of them would differ."""
        numerals = find_numerals(text)
        if not (numerals or doc.spans[GLUCOSE]):
            return []
        present = {hit.rule.id for hit in markers if hit.rule.role != "hint"}
        present.update(band.id for band in map(self._units.band, numerals) if band)
        suspects = {rule.id: self._finder(rule.id) for rule in rules if rule.id in present}
        if not suspects:
            return []
        readings = self._finder(None).find(text)
        grounds = _grounds(self._finder(None), text, readings)
        return [
            rule_id
            for rule_id, finder in suspects.items()
            if finder.find(text) != readings or _grounds(finder, text, readings) != grounds
        ]

    @cached_property
    def _scorecard(self) -> Scorecard:
        return Scorecard(self._glucose.weights)

    def _build_finder(self, without: str | None) -> ReadingFinder:
        return ReadingFinder(self._reduced(without), self._scorecard, self._glucose.unit)

    def _build_context(self, without: str | None) -> ContextAttributes:
        return ContextAttributes(self._vocab, "hypo_context", self._reduced(without))

    def _reduced(self, without: str | None) -> Rulebook:
        return self.rulebook.without(without) if without else self.rulebook


def _attributes(doc: Doc) -> list[set[str]]:
    return [{cue.attribute for cue in get_cues(span)} for span in findings(doc)]


def _grounds(finder: ReadingFinder, text: Words, readings: list[Reading]) -> list[list[Trait]]:
    """The traits by which the scorecard weighs these readings."""
    starts = {reading.start for reading in readings}
    return [traits for number, traits in (finder.described(text) if starts else ()) if number.start in starts]
