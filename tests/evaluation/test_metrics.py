import numpy as np
import pandas as pd
import pytest
from sklearn import metrics

from hypospacy.evaluation import METRICS, bootstrap, intervals, mcnemar, measure, paired_bootstrap, paired_t_test
from hypospacy.evaluation.metrics import confident_errors, measure_weighted


def predictions(labels, **scores):
    rows = {"row": range(len(labels)), "fold": np.arange(len(labels)) % 5, "label": labels}
    frames = [pd.DataFrame({"system": name, **rows, "score": values}) for name, values in scores.items()]
    return pd.concat(frames, ignore_index=True).assign(predicted=lambda frame: (frame["score"] > 0.5).astype(int))


@pytest.fixture
def noisy():
    random = np.random.default_rng(0)
    labels = random.integers(2, size=400)
    good, poor = (labels + random.normal(0, spread, 400) for spread in (0.3, 1.0))
    return predictions(labels, good=good, poor=poor, twin=good)


@pytest.mark.parametrize("seed", range(4))
def test_weighted_metrics_are_scikit_learns_even_with_ties(seed):
    random = np.random.default_rng(seed)
    labels, scores, weights = random.integers(2, size=60), random.random(60).round(1), random.integers(3, size=60)
    flagged, weighted = scores > 0.5, {"sample_weight": weights}
    expected = [
        metrics.precision_score(labels, flagged, **weighted),
        metrics.recall_score(labels, flagged, **weighted),
        metrics.recall_score(labels, flagged, pos_label=0, **weighted),
        metrics.f1_score(labels, flagged, **weighted),
        metrics.accuracy_score(labels, flagged, **weighted),
        metrics.roc_auc_score(labels, scores, **weighted),
        metrics.average_precision_score(labels, scores, **weighted),
    ]
    assert measure_weighted(labels, flagged, scores, weights[None].astype(float))[0] == pytest.approx(expected)


def test_what_is_undefined_is_nan_not_zero():
    result = measure([0, 0], [0, 0], [0.1, 0.2])
    assert [name for name in METRICS if not np.isnan(result[name])] == ["specificity", "accuracy"]
    assert np.isnan(measure([0, 1], [0, 1])["roc_auc"])


def test_an_interval_has_the_width_that_theory_gives(noisy):
    poor = intervals(noisy).loc["poor"]
    error = np.sqrt(poor["accuracy"] * (1 - poor["accuracy"]) / 400)
    assert poor["accuracy_high"] - poor["accuracy_low"] == pytest.approx(2 * 1.96 * error, rel=0.12)


def test_copies_within_a_group_do_not_narrow_the_interval(noisy):
    copied = pd.concat([noisy.assign(group=noisy["row"], row=noisy["row"] + 400 * copy) for copy in range(4)])
    pd.testing.assert_frame_equal(intervals(copied, resamples=100), intervals(noisy, resamples=100))


def test_bootstrap_draws_as_many_groups_as_there_are():
    assert set(bootstrap(lambda weights: weights.sum(axis=1), list("aabbcc"), resamples=20)) == {6}


def test_paired_tests_tell_a_gain_from_none(noisy):
    gain, none = (paired_bootstrap(noisy, "good", other, resamples=200).loc["f1"] for other in ("poor", "twin"))
    assert 0 < gain["low"] < gain["gain"] < gain["high"] and gain["p"] < 0.02
    assert none.tolist() == [0, 0, 0, 1]
    assert paired_t_test(noisy, "good", "poor")["f1"] < 0.01


def test_mcnemar_is_exact():
    table = predictions([1] * 10, a=[1] * 8 + [0, 1], b=[0] * 8 + [1, 1])
    assert mcnemar(table, "a", "b") == {"only_first_right": 8, "only_second_right": 1, "p": pytest.approx(20 / 512)}
    assert mcnemar(table, "a", "a")["p"] == 1


def test_paired_tests_refuse_different_rows(noisy):
    with pytest.raises(ValueError, match="same rows"):
        mcnemar(noisy.iloc[1:], "good", "poor")


def test_confident_errors_come_first():
    errors = confident_errors(predictions([0, 0, 0, 1, 1, 1], a=[0.6, 0.9, 0.1, 0.4, 0.2, 0.8]), count=1)
    assert errors[["row", "error"]].to_numpy().tolist() == [[1, "false alarm"], [4, "miss"]]
