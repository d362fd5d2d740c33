"""Check labelled texts, and run the rules over them once."""

from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from spacy.language import Language
from spacy.tokens import Doc

from hypospacy.components.alignment import words_of
from hypospacy.components.observer import Observer
from hypospacy.errors import HypospacyError
from hypospacy.learning.fingerprints import fingerprint
from hypospacy.learning.places import Observation
from hypospacy.learning.vocabulary import safe_words
from hypospacy.pipeline import rulebook_of
from hypospacy.progress import show_progress

UNSAFE = "UNSAFE"  # stands in for a name or a rare word; no feature that holds it is kept

Evidence = Sequence[int] | None


@dataclass(frozen=True)
class Examples:
    """Distinct texts, as the model sees them."""

    rows: NDArray[np.int_]
    """Where each stood in the input."""
    observations: list[Observation]
    labels: NDArray[np.int_]
    marked: list[list[bool]]
    """For each place of each text, whether its evidence range touches it."""
    offsets: list[list[int]]
    """For each place of each text, the character at which it starts."""
    always: NDArray[np.bool_]
    fingerprints: frozenset[int]


def distinct_rows(texts: Sequence[str], labels: Sequence[Any]) -> list[int]:
    """The first row of each text. Copies would sit on both sides of a fold, and make a rare word look common."""
    if len(texts) != len(labels):
        raise HypospacyError(f"There are {len(texts)} texts and {len(labels)} labels.")
    first: dict[int, int] = {}
    for row, (text, label) in enumerate(zip(texts, labels, strict=True)):
        if not isinstance(text, str):
            raise HypospacyError(f"Row {row + 1} has no text.")
        if str(label) not in ("0", "1", "0.0", "1.0", "False", "True") or isinstance(label, str):
            raise HypospacyError(f"Row {row + 1} has an unknown label. Use the numbers 1 and 0.")
        earlier = first.setdefault(fingerprint(text), row)
        if labels[earlier] != label:
            raise HypospacyError(f"Rows {earlier + 1} and {row + 1} have the same text and different labels. Mend one.")
    if len({labels[row] for row in first.values()}) < 2:
        raise HypospacyError("All rows have the same label. Training needs texts with a low and texts without.")
    return list(first.values())


def observe(
    nlp: Language,
    texts: Sequence[str],
    labels: Sequence[Any],
    evidence: Sequence[Evidence] | None,
    known: Set[str] = frozenset(),
    read: Callable[[int], Doc] | None = None,
) -> Examples:
    """`known` words are safe however rare they are here, since a model already holds them.

    `read` gives a row's Doc, where that is not to come from `nlp`.
    """
    rows = distinct_rows(texts, labels)
    rulebook = rulebook_of(nlp)
    observer = Observer(nlp.vocab, rulebook)
    kept = [texts[row] for row in rows]
    safe = {rulebook.spelling[word] for word in safe_words(kept)} | rulebook.parser.vocabulary | known
    observations, marked, offsets, always = [], [], [], []
    docs = map(read, rows) if read else nlp.pipe(kept, disable=["hypo_textcat"])
    for row, doc in zip(rows, show_progress(docs, "Reading", len(rows)), strict=True):
        seen = observer(doc)
        seen.words[:] = [word if word in safe or not word[0].isalpha() else UNSAFE for word in seen.words]
        where = evidence[row] if evidence is not None and labels[row] else None
        text = words_of(doc, rulebook.spelling)
        start, end = text.covering(*where) if where is not None else (-2, -2)
        observations.append(seen)
        marked.append([place.start <= end and place.end >= start for place in seen.places])
        offsets.append([text.offsets[place.start] if seen.has_places else 0 for place in seen.places])
        always.append(doc._.hypo.always)
    found = np.array([int(labels[row]) for row in rows])
    return Examples(
        np.array(rows), observations, found, marked, offsets, np.array(always), frozenset(map(fingerprint, kept))
    )
