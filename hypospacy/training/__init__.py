"""From labelled texts to a pipeline."""

from hypospacy.training.estimator import HybridClassifier
from hypospacy.training.fitting import Trained, train
from hypospacy.training.recipe import Recipe

__all__ = ["HybridClassifier", "Recipe", "Trained", "train"]
