"""What the model sees of a text: the places that might report a low, the words around each, and what the rules found.

Changing what these functions yield means rebuilding the shipped model. Editing a rule does not.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence, Set
from hashlib import sha256
from itertools import chain, pairwise
from operator import itemgetter
from typing import NamedTuple

from hypospacy.annotations import Cue, Glucose
from hypospacy.clinical.verdict import Finding
from hypospacy.rulebook.schema import ATTRIBUTES
from hypospacy.text.spelling import Spelling
from hypospacy.text.words import Words

Term = str | tuple[str, ...]
Window = list[tuple[str, Iterable[Term]]]  # features by family, which is far quicker to score than one flat list

RULE_FEATURES = "rules"
REACH = 20  # how many words on each side of a place the network reads
OUTSIDE, INSIDE, OWN = range(3)  # their roles: in another sentence, in the place's sentence, or of the place itself

_PLACE_KINDS = frozenset({"term", "symptom", "rescue", "treatment"})
_DIRECT = frozenset({"term", "glucose"})
_REPORTS = frozenset({"term", "#low", "#target"})
_PERSONAL = frozenset({"i", "im", "ive", "my", "me", "you", "your"})
_TERSE, _EXCERPT = 25, 60
_LEFT, _RIGHT = 12, 10
_NEAR, _NEIGHBOURS = 50, 6
# A passage is a whole message, or about as much of a long note, so that length alone changes no score.
_PASSAGE, _STRIDE = 250, 50


class Place(NamedTuple):
    """Words that might report a low. `start` and `end` count words."""

    start: int
    end: int
    kind: str
    name: str
    cues: tuple[str, ...]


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
        """`numbers` are those that would be low if they were readings.

        `fired` holds the ids of the verdict rules that fired, and `evidence` the starts of their findings.
        """
        self.words = words = text.words.copy()
        for index in text.digits:
            words[index] = "#"
        self.fired = fired
        self._topics = topics
        self.evidence = evidence
        self._sentences = text.sentence_edges
        self._findings: list[tuple[int, str, tuple[str, ...]]] = []
        self.places: list[Place] = []
        for index in ignored:
            words[index] = "_"
        taken = set(ignored)
        unwell = any(finding.kind in _PLACE_KINDS for finding in findings)
        zones = ("low", "unclear", "borderline") if unwell else ("low", "unclear")  # a 72 alone reports nothing
        for start, end, _, kind, name, glucose, cues in findings:
            attributes = tuple([cue.attribute for cue in cues])
            if glucose:
                words[start] = f"#{glucose.zone}" if glucose.measured else "#target"
                name = f"{words[start]} {glucose.level} {glucose.qualifier}"
            self._findings.append((start, words[start] if glucose else kind, attributes))
            if glucose.zone in zones if glucose else kind in _PLACE_KINDS:
                self.places.append(Place(start, end, kind, name, (*attributes, *[cue.rule_id for cue in cues])))
                taken.update(range(start, end))
        self.places += [self._guess(index, "hint") for index in hints if index not in taken]
        for index in numbers:
            if words[index] == "#" and self._topic(index) != "off topic":
                words[index] = "#small"
                self.places.append(self._guess(index, "number"))
        self.places = list(map(self._mark_off_topic, self._worth_scoring(self.places)))
        self.has_places = bool(self.places)
        self.places = sorted(self.places) or [Place(0, 0, "nothing", "", ())]
        self._voices: dict[int, str] = {}
        self._rule_features: dict[Place, list[Term]] = {}

    def _mark_off_topic(self, place: Place) -> Place:
        """Texts on other things are full of dizzy spells, falls and low supplies."""
        if place.start in self.evidence or self._topic(place.start) != "off topic":
            return place
        return place._replace(cues=(*place.cues, "off topic"))

    def _worth_scoring(self, places: list[Place]) -> list[Place]:
        """Terms and readings are. Other places are only with no cue, and no plain term or reading in their sentence."""
        if all(place.kind in _DIRECT for place in places):
            return places
        told = {self.sentence(place.start) for place in places if place.kind in _DIRECT and not place.cues}
        return [
            place for place in places if place.kind in _DIRECT or not (place.cues or self.sentence(place.start) in told)
        ]

    def _guess(self, index: int, kind: str) -> Place:
        """ConText gives such a word no cues. In "if it drops to 50" it shares those of the report beside it."""
        first, last = self.sentence(index)
        beside = [
            (abs(start - index), attributes)
            for start, label, attributes in self._near(index)
            if label in (*_REPORTS, "symptom") and max(first, index - _LEFT) <= start < min(last, index + _RIGHT)
        ]
        return Place(index, index + 1, kind, "", min(beside)[1] if beside else ())

    def sentence(self, index: int) -> tuple[int, int]:
        following = bisect_right(self._sentences, index)
        return (self._sentences[following - 1], self._sentences[following]) if self.words else (0, 0)

    def window(self, place: Place) -> Window:
        """The features of a place: the words of its sentence around it, its cues, and the findings near it."""
        start, end, kind, _, _ = place
        if start == end:
            return [("place", [kind])]
        words = self.words
        first, last = self.sentence(start)
        before, after = words[max(first, start - _LEFT) : start], words[end : min(last, end + _RIGHT)]
        left, right, own = ["^", "^", "^", *before], [*after, "$", "$"], words[start:end]
        group = {"hint": "term", "number": "glucose"}.get(kind, kind)
        return [
            ("place", [kind, tuple(own), (kind, self._topic(start))]),
            ("left", [left[-1], tuple(left[-2:]), tuple(left[-3:]), (left[-2], "@"), (left[-1], "@", own[-1])]),
            ("right", [right[0], (right[0], right[1]), (own[-1], "@", right[0])]),
            ("close", left[-4:] + own),
            ("sentence", before + after),
            ("pair", pairwise([*left[-8:], "@", *right[:5]])),
            (f"before {group}", before),
            (f"after {group}", after),
            (f"{RULE_FEATURES} {group}", self.rule_features(place)),
        ]

    def rule_features(self, place: Place) -> list[Term]:
        """What the rules made of a place, and what they found near it."""
        if place not in self._rule_features:
            self._rule_features[place] = self._describe(place)
        return self._rule_features[place]

    def _describe(self, place: Place) -> list[Term]:
        start, _, kind, name, cues = place
        status = "cued" if cues else "evidence" if start in self.evidence else "plain"
        near = [
            (label, "close" if distance < 10 else "far", *attributes[:1])
            for other, label, attributes in self._near(start)
            if 0 < (distance := abs(other - start)) < _NEAR
        ]
        return [(kind, status), name, (status, self._topic(start)), self._voice(start), *cues, *near]

    def surroundings(self, place: Place) -> tuple[list[str], list[int]]:
        """The words within reach of a place's last word, with "" past the ends of its passage, and the role of each."""
        left, right = place.end - 1 - REACH, place.end + REACH
        start, end = self.passage(place)
        end = max(end, place.end)
        words = [""] * (start - left) + self.words[max(left, start) : min(right, end)] + [""] * (right - end)
        first, last = self.sentence(place.start)
        before = [OUTSIDE] * (first - left) + [INSIDE] * (place.start - max(first, left))
        after = [INSIDE] * (min(last, right) - place.end)
        return words, before + [OWN] * (REACH + 1 - len(before)) + after + [OUTSIDE] * (REACH - len(after))

    def passage(self, place: Place) -> tuple[int, int]:
        """The range of words that is read along with a place."""
        if len(self.words) > _EXCERPT and self._voice(place.start) == "clinical":  # a note changes subject by the line
            first, last = self.sentence(place.start)
            return max(first, place.start - _EXCERPT), min(last, place.end + _EXCERPT)
        start = max(min((place.start - _PASSAGE // 2) // _STRIDE * _STRIDE, len(self.words) - _PASSAGE), 0)
        return start, min(start + _PASSAGE, len(self.words))

    def bag(self, passage: tuple[int, int]) -> Iterable[Term]:
        """A passage's distinct words, and its pairs of words."""
        words = self.words[slice(*passage)]
        return chain(dict.fromkeys(words), pairwise(words))

    def facts(self, place: Place, passage: tuple[int, int]) -> list[str]:
        """What the rules made of the passage, and whether it is in a patient's voice or a clinician's."""
        voice = self._voice(place.start)
        facts = [voice, self._topic(place.start), *(f"{cue} place" for cue in place.cues if cue in ATTRIBUTES)]
        if any(passage[0] <= start < passage[1] for start in self.evidence):
            return [
                *facts,
                f"{voice} flag",
                *self.fired,
                *([f"{voice} {place.kind}"] if place.start in self.evidence else []),
            ]
        dismissed = {
            f"dismissed as {attributes[0]}"
            for _, label, attributes in self._near(place.start)
            if attributes and label in _REPORTS
        }
        return [*facts, *dismissed]

    def _near(self, index: int) -> list[tuple[int, str, tuple[str, ...]]]:
        middle = bisect_left(self._findings, index, key=itemgetter(0))
        return self._findings[max(middle - _NEIGHBOURS, 0) : middle + _NEIGHBOURS]

    def _voice(self, index: int) -> str:
        block = index // _EXCERPT
        if block not in self._voices:
            around = self.words[max(block - 1, 0) * _EXCERPT : (block + 2) * _EXCERPT]
            personal = 40 * sum(map(_PERSONAL.__contains__, around)) > len(around)
            self._voices[block] = "personal" if personal else "clinical"
        return self._voices[block]

    def _topic(self, index: int) -> str:
        """Whether anything near a word is about diabetes."""
        near = bisect_left(self._topics, index - _PASSAGE // 2) < bisect_left(self._topics, index + _PASSAGE // 2)
        return "on topic" if near else "off topic" if len(self.words) > _TERSE else "terse"


def definition_digest() -> str:
    """A hash of the features of one fixed text and its findings. No rule affects it; a change to this module does."""
    text = Words(
        "Well " * 300 + "no hypo until today. Then I dropped to 45 on insulin. 50 is a dip" + " and so on" * 60,
        Spelling({}),
    )
    findings = [
        Finding(301, 302, 0, "term", "term.probe", None, [Cue("negated", "cue.probe", 0, 0)]),
        Finding(309, 310, 0, "glucose", "", Glucose(45, zone="low", level=2), []),
    ]
    seen = Observation(
        text,
        findings,
        hints=[307, 316],
        numbers=[313],
        topics=[311],
        ignored={299},
        fired=["verdict.probe"],
        evidence=[309],
    )
    features = [
        (
            [(family, list(terms)) for family, terms in seen.window(place)],
            seen.surroundings(place),
            list(seen.bag(passage)),
            seen.facts(place, passage),
        )
        for place in seen.places
        for passage in [seen.passage(place)]
    ]
    return sha256(repr(features).encode()).hexdigest()[:12]
