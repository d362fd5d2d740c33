"""Learn the weights of the number scorecard from texts whose measured glucose values are listed."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from hypospacy.clinical.readings import ReadingFinder
from hypospacy.clinical.scorecard import Trait
from hypospacy.learning.vocabulary import MIN_TEXTS, safe_words
from hypospacy.rulebook import Rulebook
from hypospacy.text.words import Words
from hypospacy.training.sparse import Table, fit_weights

_C = 0.25  # chosen by cross-validation


def listed_values(written: Sequence[str]) -> Counter[float]:
    return Counter(float(value.replace(",", ".")) for value in written if value[0].isdigit())


def fit_scorecard(texts: Sequence[str], values: Sequence[Sequence[str]], rulebook: Rulebook) -> dict[Trait, float]:
    finder = ReadingFinder(rulebook, weights={})
    safe = {rulebook.spelling[word] for word in safe_words(texts)} | rulebook.parser.vocabulary
    rows, labels, owners = [], [], []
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
    table = Table(rows, np.array(owners))
    common = table.text_counts(np.arange(len(texts))) >= MIN_TEXTS
    return table.weights(fit_weights(table.matrix, np.array(labels), common, _C))
