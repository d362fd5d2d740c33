from hypospacy.clinical.readings import ReadingFinder
from hypospacy.clinical.scorecard import Scorecard, shipped_weights
from hypospacy.learning.features import definition_digest
from hypospacy.learning.model import MODEL_FILE, shipped_model
from hypospacy.learning.storage import LinearClassifier
from hypospacy.rulebook import load_rulebook
from hypospacy.text.words import Words

REBUILD = "The features changed. Rebuild the weights, as docs/model-card.md says."


def test_the_features_still_fit_the_model():
    assert shipped_model().features == definition_digest(), REBUILD


def test_the_traits_still_fit_the_scorecard():
    rulebook = load_rulebook()
    ((_, traits),) = ReadingFinder(rulebook, Scorecard({})).described(
        Words("My sugar was 52 today.", rulebook.spelling)
    )
    assert {name for name, *_ in traits} == {name for name, *_ in shipped_weights()}, REBUILD


def test_the_model_is_small_plain_arrays():
    assert isinstance(shipped_model().classifier, LinearClassifier)
    assert sum(path.stat().st_size for path in MODEL_FILE.parent.iterdir()) < 15_000_000
