"""What the model sees of a place: the words around it, and what the rules found.

Changing what these functions yield means rebuilding the shipped model. Editing a rule does not.
"""

from collections.abc import Iterable
from hashlib import sha256
from itertools import chain, pairwise

from hypospacy.annotations import Cue, Glucose
from hypospacy.clinical.verdict import Finding
from hypospacy.learning.places import LEFT, REPORTS, RIGHT, Observation, Place
from hypospacy.rulebook.schema import ATTRIBUTES
from hypospacy.text.spelling import Spelling
from hypospacy.text.words import Words

Term = str | tuple[str, ...]
Window = list[tuple[str, Iterable[Term]]]  # features by family, which is far quicker to score than one flat list

RULE_FEATURES = "rules"
OUTSIDE, INSIDE, OWN = range(3)  # a word's role: in another sentence, in the place's sentence, or of the place itself

_CLOSE, _FAR = 10, 50  # words


def window(seen: Observation, place: Place) -> Window:
    """The words of a place's sentence around it, its cues, and the findings near it."""
    start, end, kind, words = place.start, place.end, place.kind, seen.words
    if start == end:
        return [("place", [kind])]
    first, last = place.sentence
    before, after = words[max(first, start - LEFT) : start], words[end : min(last, end + RIGHT)]
    left, right, own = ["^", "^", "^", *before], [*after, "$", "$"], words[start:end]
    group = {"hint": "term", "number": "glucose"}.get(kind, kind)
    return [
        ("place", [kind, tuple(own), (kind, place.topic)]),
        ("left", [left[-1], tuple(left[-2:]), tuple(left[-3:]), (left[-2], "@"), (left[-1], "@", own[-1])]),
        ("right", [right[0], (right[0], right[1]), (own[-1], "@", right[0])]),
        ("close", left[-4:] + own),
        ("sentence", before + after),
        ("pair", pairwise([*left[-8:], "@", *right[:5]])),
        (f"before {group}", before),
        (f"after {group}", after),
        (f"{RULE_FEATURES} {group}", rule_features(seen, place)),
    ]


def rule_features(seen: Observation, place: Place) -> list[Term]:
    """What the rules made of a place, and what they found near it."""
    status = "cued" if place.cues else "evidence" if place.start in seen.evidence else "plain"
    features: list[Term] = [(place.kind, status), place.name, (status, place.topic), place.voice, *place.cues]
    for start, label, attributes in place.near:
        if 0 < (distance := abs(start - place.start)) < _FAR:
            features.append((label, "close" if distance < _CLOSE else "far", *attributes[:1]))
    return features


def surroundings(seen: Observation, place: Place, reach: int) -> tuple[list[str], list[int]]:
    """The words within reach of a place's last word, with "" past the ends of its passage, and the role of each."""
    left, right = place.end - 1 - reach, place.end + reach
    (start, end), (first, last) = place.passage, place.sentence
    end = max(end, place.end)
    words = [""] * (start - left) + seen.words[max(left, start) : min(right, end)] + [""] * (right - end)
    before = [OUTSIDE] * (first - left) + [INSIDE] * (place.start - max(first, left))
    after = [INSIDE] * (min(last, right) - place.end)
    return words, before + [OWN] * (reach + 1 - len(before)) + after + [OUTSIDE] * (reach - len(after))


def bag(seen: Observation, place: Place) -> Iterable[Term]:
    """The distinct words of a place's passage, and its pairs of words."""
    words = seen.words[slice(*place.passage)]
    return chain(dict.fromkeys(words), pairwise(words))


def facts(seen: Observation, place: Place) -> list[str]:
    """What the rules made of a place's passage, and whether it is in a patient's voice or a clinician's."""
    voice, (first, last) = place.voice, place.passage
    found = [voice, place.topic]
    if place.cues:
        found += [f"{cue} place" for cue in place.cues if cue in ATTRIBUTES]
    if seen.evidence and any(first <= start < last for start in seen.evidence):
        found += [f"{voice} flag", *seen.fired]
        return [*found, f"{voice} {place.kind}"] if place.start in seen.evidence else found
    return found + [f"dismissed as {cued[0]}" for _, label, cued in place.near if cued and label in REPORTS]


def definition_digest() -> str:
    """A hash of the features of one fixed text and its findings. No rule affects it; a change to the code does."""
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
            [(family, list(terms)) for family, terms in window(seen, place)],
            surroundings(seen, place, 20),
            list(bag(seen, place)),
            facts(seen, place),
        )
        for place in seen.places
    ]
    return sha256(repr(features).encode()).hexdigest()[:12]
