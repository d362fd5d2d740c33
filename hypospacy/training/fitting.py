"""Train the hybrid: its scorers, the classifier over them, its calibration and its thresholds."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import compress
from typing import Any, NamedTuple, TypeVar

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from scipy.special import expit
from sklearn.base import clone
from sklearn.linear_model import LogisticRegression
from spacy.language import Language

from hypospacy.components.base import Folder
from hypospacy.evaluation.folds import Folds, make_folds
from hypospacy.evaluation.metrics import measure
from hypospacy.learning.classifiers import check_enough_to_rebalance, make_classifier
from hypospacy.learning.features import facts
from hypospacy.learning.model import Model, Readers, Row, doubt, shipped_model
from hypospacy.learning.storage import Classifier, LinearClassifier, hold
from hypospacy.learning.vocabulary import MIN_TEXTS
from hypospacy.pipeline import open_pipeline
from hypospacy.progress import show_progress
from hypospacy.training.examples import Evidence, Examples, observe
from hypospacy.training.readers import ReaderTrainer
from hypospacy.training.recipe import Recipe
from hypospacy.training.sparse import Floats

FitReaders = Callable[[NDArray[np.int_]], Readers]  # fits scorers on the examples of these numbers
T = TypeVar("T")


class Trained(NamedTuple):
    nlp: Language
    """The pipeline. Save it with `nlp.to_disk`."""
    predictions: pd.DataFrame
    """For each distinct text, its row, label, fold, and the score and flag of a model that did not learn from it."""
    kept_shipped: bool
    """Adapting brought no clear gain, so the pipeline holds the shipped weights."""

    @property
    def metrics(self) -> dict[str, float]:
        return measure(*(self.predictions[column] for column in ("label", "predicted", "score")))


def train(
    texts: Sequence[str],
    labels: Sequence[Any],
    recipe: Recipe | None = None,
    *,
    evidence: Sequence[Evidence] | None = None,
    groups: ArrayLike | None = None,
    rules: Folder | None = None,
    unit: str | None = None,
) -> Trained:
    """`evidence` gives, for a positive, the range of characters that shows the low. `groups` stay in one fold."""
    recipe = recipe or Recipe()
    nlp = open_pipeline(rules=rules, unit=unit)
    network = shipped_model().readers.network
    known = set(network.numbering.words) if recipe.adapt and network else set()
    examples = observe(nlp, list(texts), list(labels), None if evidence is None else list(evidence), known)
    kept_groups = None if groups is None else np.asarray(groups)[examples.rows]
    folds = make_folds(examples.labels, recipe.folds, groups=kept_groups, seed=recipe.seed)
    if recipe.adapt:
        model, chances = adapt(examples, folds, recipe)
    else:
        model, chances = fit(examples, folds, recipe, ReaderTrainer(examples, recipe.features).fit)
    textcat: Any = nlp.get_pipe("hypo_textcat")
    textcat.model = model
    flagged = _flags(examples, chances, model)
    table = {"row": examples.rows, "label": examples.labels, "fold": folds, "score": chances, "predicted": flagged}
    return Trained(nlp, pd.DataFrame(table), kept_shipped=model.readers is shipped_model().readers)


def fit(
    examples: Examples,
    folds: Folds,
    recipe: Recipe,
    fit_readers: FitReaders,
    typical: NDArray[np.bool_] | None = None,
    trust: Mapping[str, float] | None = None,
) -> tuple[Model, Floats]:
    """A new model, and its held-out probabilities. Only `typical` texts set the calibration and thresholds.

    `trust` adds to the weights that a linear classifier gives some facts.
    """
    labels = examples.labels
    typical = np.ones(len(labels), bool) if typical is None else typical
    estimator = recipe.classifier
    if isinstance(estimator, str):
        check_enough_to_rebalance(recipe.rebalancing, min(np.bincount(labels[folds != k]).min() for k in set(folds)))
        estimator = make_classifier(estimator, recipe.rebalancing, recipe.seed)

    known = _common_facts(examples) if "rules" in recipe.features else {}
    readers, by_fold = _by_fold(fit_readers, folds)
    # The classifier learns from scores of texts that the scorers had not seen, as all later texts will be.
    found = _held_out(lambda k, observations: by_fold[k].rows(observations, known), examples.observations, folds)
    rows = np.array([text[0][1] for text in found])

    def fit_classifier(chosen: NDArray[np.bool_] | slice) -> Classifier:
        classifier = hold(clone(estimator).fit(rows[chosen], labels[chosen]), rows)
        if trust and isinstance(classifier, LinearClassifier):
            classifier.weights[-len(known) :] += [trust.get(fact, 0.0) for fact in known]
        return classifier

    classifiers = {k: fit_classifier(folds != k) for k in by_fold}
    scores = np.array(_held_out(lambda k, texts: _best_scores(classifiers[k], texts), found, folds))

    calibration = LogisticRegression(C=10).fit(scores[typical, None], labels[typical])
    slope, offset = float(calibration.coef_[0, 0]), float(calibration.intercept_[0])
    chances = expit(slope * scores + offset)
    model = Model(
        readers=readers,
        facts=known,
        classifier=fit_classifier(slice(None)),
        slope=slope,
        offset=offset,
        prevalence=float(labels[typical].mean()),
        thresholds=recipe.thresholds(labels[typical], chances[typical]),
        trained_on=examples.fingerprints,
    )
    return model, chances


def adapt(examples: Examples, folds: Folds, recipe: Recipe) -> tuple[Model, Floats]:
    """The shipped model, moved towards the examples only if that clearly mends more held-out texts than it breaks."""
    model = shipped_model()
    shipped = model.readers
    corrections = ReaderTrainer(examples, ("windows", "rules"), start=shipped)
    readers, by_fold = _by_fold(lambda texts: shipped.plus_window(corrections.fit(texts)), folds)
    chances = expit([scored[0].log_odds for scored in model.score(examples.observations)])
    held_out = _held_out(lambda k, texts: replace(model, readers=by_fold[k]).score(texts), examples.observations, folds)
    adapted = expit([scored[0].log_odds for scored in held_out])

    before, after = (_flags(examples, scores, model) for scores in (chances, adapted))
    mended, broken = (
        int((right & (before != after)).sum()) for right in (after == examples.labels, before == examples.labels)
    )
    gains_f1 = measure(examples.labels, after)["f1"] > measure(examples.labels, before)["f1"]
    if gains_f1 and mended - broken > 2 * np.sqrt(mended + broken):
        model, chances = replace(model, readers=readers, trained_on=model.trained_on | examples.fingerprints), adapted
    if recipe.sets_threshold:
        model = replace(model, thresholds=recipe.thresholds(examples.labels, chances))
    return model, chances


def _held_out(apply: Callable[[int, list[Any]], Iterable[T]], items: Sequence[Any], folds: Folds) -> list[T]:
    """Call `apply` with each fold's number and items, and give the results in the order of the items."""
    results = {k: iter(apply(k, list(compress(items, folds == k)))) for k in set(folds.tolist())}
    return [next(results[k]) for k in folds.tolist()]


def _best_scores(classifier: Classifier, found: list[list[Row]]) -> Floats:
    """Each text's highest uncalibrated score."""
    scores = classifier.log_odds(np.array([row for text in found for _, row in text]))
    scores -= [doubt(place) for text in found for place, _ in text]
    return np.maximum.reduceat(scores, np.cumsum([0, *map(len, found[:-1])]))


def _flags(examples: Examples, chances: Floats, model: Model) -> NDArray[np.bool_]:
    return examples.always | (chances >= model.thresholds["default"])


def _by_fold(fit_readers: FitReaders, folds: Folds) -> tuple[Readers, dict[int, Readers]]:
    """Scorers fitted on all texts, and for each fold on the other folds' texts."""
    numbers = sorted(set(folds.tolist()))
    by_fold = {k: fit_readers(np.flatnonzero(folds != k)) for k in show_progress(numbers, "Training", len(numbers))}
    return fit_readers(np.arange(len(folds))), by_fold


def _common_facts(examples: Examples) -> dict[str, int]:
    counts = Counter(
        fact
        for seen in examples.observations
        for fact in {fact for place in seen.places for fact in facts(seen, place)}
    )
    return {fact: index for index, fact in enumerate(sorted(f for f, count in counts.items() if count >= MIN_TEXTS))}
