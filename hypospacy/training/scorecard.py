"""Learn the weights of the number scorecard from texts whose measured glucose values are listed."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
from gensim.models import KeyedVectors
from scipy.optimize import minimize
from scipy.sparse import csr_matrix, diags, hstack
from scipy.special import expit

from hypospacy.clinical.readings import ReadingFinder
from hypospacy.clinical.scorecard import HURDLES, Scorecard, Trait
from hypospacy.learning.vocabulary import MIN_TEXTS, safe_words
from hypospacy.rulebook import Rulebook
from hypospacy.text.words import Words
from hypospacy.training.sparse import Floats, Table

# All chosen by cross-validation.
_C = 0.2
# The traits whose first value is a word, and how freely each is fitted: a word in a wide window says less.
_WORD_TRAITS = {"near": 0.7, "before": 0.6, "after": 0.7, "around": 0.4, "opener": 0.6}
_WORD_TRAITS |= dict.fromkeys(("head", "left", "right", "subject word"), 1.0)
_HEAD_START = 1.0  # the log-odds at each hurdle before any trait counts
_STEPS = 150
# The hurdle that alone sees a trait at first; the last one sees the others. A random start gives fits of uneven worth.
_FIRST_SEEN = dict.fromkeys(("around", "subject", "subject word", "ahead", "spent", "topical"), 0)
_FIRST_SEEN |= dict.fromkeys(("near", "before", "head", "left", "left 2", "opener", "qualifier"), 1)
_FIRST_STEPS = 20
_SMALLEST = 0.04
_COMMON_WORDS = 2000


def listed_values(written: Sequence[str]) -> Counter[float]:
    return Counter(float(value.replace(",", ".")) for value in written if value[0].isdigit())


def fit_scorecard(
    texts: Sequence[str],
    values: Sequence[Sequence[str]],
    weights: Sequence[float],
    vectors: KeyedVectors,
    rulebook: Rulebook,
) -> dict[Trait, float]:
    """`weights` says how much each text counts."""
    finder = ReadingFinder(rulebook, Scorecard({}))
    safe = {rulebook.spelling[word] for word in safe_words(texts)} | rulebook.parser.vocabulary
    rows, labels, owners, counts = [], [], [], []
    for index, (raw, written) in enumerate(zip(texts, values, strict=True)):
        text = Words(raw, rulebook.spelling)
        unsafe = {word for word in text.words if word[0].isalpha() and word not in safe}
        listed, described = listed_values(written), finder.described(text)
        found = Counter(numeral.value for number, _ in described for numeral in number.numerals)
        for number, traits in described:
            label = any(listed[numeral.value] for numeral in number.numerals)
            if label and all(found[numeral.value] > listed[numeral.value] for numeral in number.numerals):
                continue  # the value stands twice and is listed once, so either might be the reading
            rows.append([trait for trait in traits if unsafe.isdisjoint(trait[1:])])
            labels.append(label)
            owners.append(index)
            counts.append(weights[index] * 2 / len(described) ** 0.5)  # one text's numbers are much alike
    table = Table(rows, np.array(owners))
    common = table.text_counts(np.arange(len(texts))) >= MIN_TEXTS
    basis = diags(common.astype(float)) @ _basis(table.features, vectors)
    fitted = _fit_hurdles(table, basis, np.array(labels, float), _C * np.array(counts))
    fitted[table.features.index(("bias",))] += _HEAD_START
    return {
        (*trait, *hurdle): weight
        for hurdle, column in zip(HURDLES, np.where(abs(fitted) < _SMALLEST, 0.0, fitted).T, strict=True)
        for trait, weight in table.weights(column).items()
    }


def _fit_hurdles(table: Table[Trait], basis: Any, labels: Floats, counts: Floats) -> Floats:
    """Each trait's weight at each hurdle, by penalised likelihood."""

    def loss(terms: Floats, seen: Floats) -> tuple[float, Floats]:
        log_odds = table.matrix @ (basis @ terms.reshape(-1, len(HURDLES)) * seen) + _HEAD_START
        surprise = np.logaddexp(0, -log_odds).sum(axis=1)  # at clearing them all
        failing = -np.expm1(-surprise)
        value = counts @ (labels * surprise - (1 - labels) * np.log(failing))
        errors = (counts * (1 - labels - failing) / failing)[:, None] * expit(-log_odds)
        return value + terms @ terms / 2, (basis.T @ (table.matrix.T @ errors * seen)).ravel() + terms

    terms = np.zeros(basis.shape[1] * len(HURDLES))
    first = np.eye(len(HURDLES))[[_FIRST_SEEN.get(name, -1) for name, *_ in table.features]]
    for seen, steps in ((first, _FIRST_STEPS), (np.ones_like(first), _STEPS)):
        terms = minimize(loss, terms, (seen,), jac=True, method="L-BFGS-B", options={"maxiter": steps}).x
    return np.asarray(basis @ terms.reshape(-1, len(HURDLES)))


def _basis(traits: Sequence[Trait], vectors: KeyedVectors) -> Any:
    """Each trait's weight as a sum of fitted terms: one of its own, and those of its word's vector.

    Words of like meaning thus learn from each other, and the vectors need not ship.
    """
    normed = vectors.get_normed_vectors()
    centred = csr_matrix(normed - normed[:_COMMON_WORDS].mean(axis=0))
    blocks = [diags([_WORD_TRAITS.get(trait[0], 1.0) for trait in traits])]
    for name, scale in _WORD_TRAITS.items():
        rows = [row for row, trait in enumerate(traits) if trait[0] == name and trait[1] in vectors]
        words = [vectors.get_index(traits[row][1]) for row in rows]
        blocks.append(csr_matrix(([scale] * len(rows), (rows, words)), shape=(len(traits), len(vectors))) @ centred)
    return hstack(blocks).tocsr()
