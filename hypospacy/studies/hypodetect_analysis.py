"""Which features matter: the ablation and the single-feature ranking of Chen et al. 2019."""

from collections.abc import Mapping

import pandas as pd
from sklearn.base import clone
from sklearn.frozen import FrozenEstimator

from hypospacy.evaluation import CrossValidation, System, summarize
from hypospacy.evaluation.crossval import side_by_side
from hypospacy.learning.classifiers import make_classifier
from hypospacy.studies.hypodetect_systems import FEATURES, Settings


def ablate(loop: CrossValidation, systems: Mapping[str, System]) -> pd.DataFrame:
    """Predictions of each system without each kind of features, which the column `features` names."""
    tables = []
    for dropped in FEATURES:
        kept = [kind for kind in FEATURES if kind != dropped]
        lesser = {name: system._replace(features=kept) for name, system in systems.items()}
        tables.append(loop.run(lesser, f"Without {dropped}").assign(features=f"without {dropped}"))
    return pd.concat(tables, ignore_index=True)


def rank_features(loop: CrossValidation, training: pd.DataFrame, settings: Settings) -> pd.DataFrame:
    """The features that weighted logistic regression favours most, in order of the F1 that each reaches alone."""
    model = make_classifier("logistic", "weights", settings.seed)
    fitted = {kind: clone(transformer).fit(training["text"], None) for kind, transformer in loop.features.items()}
    values = side_by_side([transformer.transform(training["text"]) for transformer in fitted.values()])
    names = [(name, kind) for kind, transformer in fitted.items() for name in transformer.get_feature_names_out()]
    weights = pd.DataFrame(names, columns=["feature", "kind"]).set_index("feature")
    weights["weight"] = clone(model).fit(values, training["label"])[-1].coef_[0]
    if not isinstance(fitted["topics"], FrozenEstimator):
        weights = weights[weights["kind"] != "topics"]  # each fold has topics of its own
    strongest = weights.nlargest(settings.ranked_features, "weight")
    alone = {name: System(model, [kind], only=name) for name, kind in strongest["kind"].items()}
    results = strongest.join(summarize(loop.run(alone, "Ranking features")))
    return results.sort_values("f1", ascending=False, kind="stable")
