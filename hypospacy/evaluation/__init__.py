"""The one set of metrics and the one cross-validation loop.

Everything here speaks in a table of predictions, with a line for each system and row: `system`, `row` (the position
in the data), `label`, `predicted` and `score`. Cross-validation adds `fold`.
"""

from hypospacy.evaluation.crossval import CrossValidation, System
from hypospacy.evaluation.folds import holdout, make_folds
from hypospacy.evaluation.metrics import METRICS, measure, summarize
from hypospacy.evaluation.results import StudyResult
from hypospacy.evaluation.significance import bootstrap, intervals, mcnemar, paired_bootstrap, paired_t_test

__all__ = [
    "METRICS",
    "CrossValidation",
    "StudyResult",
    "System",
    "bootstrap",
    "holdout",
    "intervals",
    "make_folds",
    "mcnemar",
    "measure",
    "paired_bootstrap",
    "paired_t_test",
    "summarize",
]
