"""Hold any fitted scikit-learn or imbalanced-learn classifier in a form that loads without pickle."""

from typing import Any

import numpy
from numpy.typing import NDArray

from hypospacy.errors import HypospacyError

Rows = NDArray[numpy.float64]

_TRUSTED = ("sklearn.", "imblearn.", "numpy.", "scipy.sparse.", "hypospacy.learning.", "collections.OrderedDict")


class LinearClassifier:
    """Plain arrays, which open under any version of scikit-learn."""

    def __init__(self, weights: list[float], bias: float) -> None:
        self.weights = numpy.array(weights)
        self.bias = bias

    def log_odds(self, rows: Rows) -> Rows:
        return numpy.asarray((rows * self.weights).sum(axis=1) + self.bias)  # unlike BLAS, the same result in any batch

    def state(self) -> dict[str, Any]:
        return {"weights": self.weights.tolist(), "bias": self.bias}


class OtherClassifier:
    """A fitted estimator, saved through skops."""

    def __init__(self, estimator: Any) -> None:
        self.estimator = estimator

    def log_odds(self, rows: Rows) -> Rows:
        if hasattr(self.estimator, "decision_function"):
            return numpy.asarray(self.estimator.decision_function(rows), float)
        chance = numpy.clip(self.estimator.predict_proba(rows)[:, 1], 1e-3, 1 - 1e-3)
        return numpy.asarray(numpy.log(chance / (1 - chance)), float)

    def state(self) -> dict[str, Any]:
        import skops.io

        data = skops.io.dumps(self.estimator)
        _trusted_types(data)  # fail now, not when someone tries to load it
        return {"skops": data}


Classifier = LinearClassifier | OtherClassifier


def hold(estimator: Any, rows: Rows) -> Classifier:
    """Keep a fitted estimator as plain arrays if its scores on `rows` are linear, whatever steps it is made of."""
    whole = OtherClassifier(estimator)
    width = rows.shape[1]
    bias, *corners = whole.log_odds(numpy.vstack([numpy.zeros(width), numpy.eye(width)])).tolist()
    linear = LinearClassifier([corner - bias for corner in corners], bias)
    return linear if numpy.allclose(linear.log_odds(rows), whole.log_odds(rows), atol=1e-6) else whole


def restore(state: dict[str, Any]) -> Classifier:
    if "skops" not in state:
        return LinearClassifier(state["weights"], state["bias"])
    import skops.io

    return OtherClassifier(skops.io.loads(state["skops"], trusted=_trusted_types(state["skops"])))


def _trusted_types(data: bytes) -> list[str]:
    import skops.io

    types: list[str] = skops.io.get_untrusted_types(data=data)
    if foreign := [name for name in types if not name.startswith(_TRUSTED)]:
        raise HypospacyError(
            f"A saved classifier can be made of scikit-learn and imbalanced-learn parts only, not {', '.join(foreign)}."
        )
    return types
