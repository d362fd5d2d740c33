"""Find the places of a text that might report a low, and the setting of each."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence, Set
from itertools import islice

from msgspec import Struct

from hypospacy.clinical.verdict import Finding
from hypospacy.text.words import Words

REPORTS = frozenset({"term", "#low", "#target"})
LEFT, RIGHT = 12, 10  # how many words of its sentence count as beside a place

_PLACE_KINDS = frozenset({"term", "symptom", "rescue", "treatment"})
_DIRECT = frozenset({"term", "glucose"})
_PERSONAL = frozenset({"i", "im", "ive", "my", "me", "you", "your"})
_PERSONAL_EVERY = 40  # words; a clinician's are further apart
_TERSE, _EXCERPT = 25, 60
_NEIGHBOURS = 6
# A passage is a whole message, or about as much of a long note, so that length alone changes no score.
_PASSAGE, _STRIDE = 250, 50

Sighting = tuple[int, str, tuple[str, ...]]  # a finding's start, its kind or zone, and its attributes
_Candidate = tuple[int, int, str, str, tuple[str, ...]]  # the first five fields of a Place


class Place(Struct):
    """Words that might report a low. Positions count words."""

    start: int
    end: int
    kind: str
    name: str
    cues: tuple[str, ...]
    sentence: tuple[int, int]
    passage: tuple[int, int]
    """The range of words that is read along with it."""
    topic: str
    """Whether anything near it is about diabetes: on topic, off topic, or terse."""
    voice: str
    """personal or clinical."""
    near: tuple[Sighting, ...]


class Observation:
    """One text as the model sees it. It holds no Doc, so a training set of them is small."""

    def __init__(
        self,
        text: Words,
        findings: Sequence[Finding],
        hints: Iterable[int],
        numbers: Iterable[int],
        topics: Sequence[int],
        ignored: Set[int],
        fired: Sequence[str],
        evidence: Sequence[int],
    ) -> None:
        """`numbers` are those that would be low if they were readings, and `topics` the words about diabetes.

        `fired` holds the ids of the verdict rules that fired, and `evidence` the starts of their findings.
        """
        self.words = words = text.words.copy()
        self.fired = fired
        self.evidence = evidence
        self._topics = topics
        for index in text.digits:
            words[index] = "#"
        for index in ignored:
            words[index] = "_"
        self._sightings, candidates = self._read(findings)
        taken = {index for start, end, _, _, _ in candidates for index in range(start, end)} | ignored
        candidates += [self._guess(text, index, "hint") for index in hints if index not in taken]
        for index in numbers:
            if words[index] == "#" and self._topic(index) != "off topic":
                words[index] = "#small"
                candidates.append(self._guess(text, index, "number"))
        self.places = [self._place(text, *candidate) for candidate in sorted(_worth_scoring(text, candidates))]
        self.has_places = bool(self.places)
        if not self.has_places:
            self.places.append(self._place(text, 0, 0, "nothing", "", ()))

    def _read(self, findings: Sequence[Finding]) -> tuple[tuple[Sighting, ...], list[_Candidate]]:
        """Put each reading's zone in place of its number, and pick the findings that might report a low."""
        sightings, candidates = [], []
        unwell = not _PLACE_KINDS.isdisjoint([finding.kind for finding in findings])
        zones = ("low", "unclear", "borderline") if unwell else ("low", "unclear")  # a 72 alone reports nothing
        for finding in findings:
            start, kind, name, glucose = finding.start, finding.kind, finding.rule_id, finding.glucose
            cues = finding.cues
            attributes = tuple([cue.attribute for cue in cues])
            label = kind
            if glucose:
                label = self.words[start] = f"#{glucose.zone}" if glucose.measured else "#target"
                name = f"{label} {glucose.level} {glucose.qualifier}"
            sightings.append((start, label, attributes))
            if glucose.zone in zones if glucose else kind in _PLACE_KINDS:
                candidates.append((start, finding.end, kind, name, (*attributes, *[cue.rule_id for cue in cues])))
        return tuple(sightings), candidates

    def _guess(self, text: Words, index: int, kind: str) -> _Candidate:
        """ConText gives such a word no cues. In "if it drops to 50" it shares those of the report beside it."""
        first, last = text.sentence(index)
        beside = range(max(first, index - LEFT), min(last, index + RIGHT))
        reports = [
            (abs(start - index), attributes)
            for start, label, attributes in self._near(index)
            if start in beside and (label in REPORTS or label == "symptom")
        ]
        return index, index + 1, kind, "", min(reports)[1] if reports else ()

    def _place(self, text: Words, start: int, end: int, kind: str, name: str, cues: tuple[str, ...]) -> Place:
        size = len(self.words)
        sentence = text.sentence(start) if size else (0, 0)
        topic, voice = self._topic(start), self._voice(start)
        if topic == "off topic" and start < end and start not in self.evidence:
            cues += (topic,)  # texts on other things are full of dizzy spells, falls and low supplies
        if size > _EXCERPT and voice == "clinical":  # a note changes subject by the line
            passage = max(sentence[0], start - _EXCERPT), min(sentence[1], end + _EXCERPT)
        else:
            first = max(min((start - _PASSAGE // 2) // _STRIDE * _STRIDE, size - _PASSAGE), 0)
            passage = first, min(first + _PASSAGE, size)
        return Place(start, end, kind, name, cues, sentence, passage, topic, voice, self._near(start))

    def _near(self, index: int) -> tuple[Sighting, ...]:
        middle = bisect_left(self._sightings, (index,))
        return self._sightings[max(middle - _NEIGHBOURS, 0) : middle + _NEIGHBOURS]

    def _voice(self, index: int) -> str:
        block = index // _EXCERPT
        around = self.words[max(block - 1, 0) * _EXCERPT : (block + 2) * _EXCERPT]
        enough = any(islice(filter(_PERSONAL.__contains__, around), len(around) // _PERSONAL_EVERY, None))
        return "personal" if enough else "clinical"

    def _topic(self, index: int) -> str:
        near = bisect_left(self._topics, index - _PASSAGE // 2) < bisect_left(self._topics, index + _PASSAGE // 2)
        return "on topic" if near else "off topic" if len(self.words) > _TERSE else "terse"


def _worth_scoring(text: Words, candidates: list[_Candidate]) -> list[_Candidate]:
    """Terms and readings are. Other places are only with no cue, and no plain term or reading in their sentence."""
    direct = [candidate for candidate in candidates if candidate[2] in _DIRECT]
    if len(direct) == len(candidates):
        return direct
    told = {text.sentence(start) for start, _, _, _, cues in direct if not cues}
    return direct + [
        (start, end, kind, name, cues)
        for start, end, kind, name, cues in candidates
        if not (kind in _DIRECT or cues or text.sentence(start) in told)
    ]
