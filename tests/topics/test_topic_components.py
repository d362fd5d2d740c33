import pickle

import pytest
import spacy
from spacy.training import Example

from hypospacy.learning.topics.model import MESSAGE_TYPES


@pytest.fixture(scope="module")
def both():
    nlp = spacy.load("hypospacy", exclude=["hypo_textcat"])
    nlp.add_pipe("hypo_message_types")
    nlp.add_pipe("hypo_diabetes")
    return nlp


def test_they_are_off_by_default(nlp):
    assert not {"DIABETES", *MESSAGE_TYPES} & set(nlp("Please refill my metformin.").cats)


@pytest.mark.parametrize(
    ("text", "types"),
    [
        ("Please refill my atenolol. Thanks!", "medical medical/prescriptions social social/acknowledgement"),
        ("What is the difference between a virus and a bacterium?", "informational"),
        ("I need to reschedule my appointment.", "medical medical/appointments"),
        ("Are my lab results in?", "medical medical/tests"),
        ("Please give me the office fax number.", "logistical logistical/contact"),
        ("", ""),
        (" \n", ""),
    ],
)
def test_message_types(both, text, types):
    cats = both(text).cats
    assert {name for name in MESSAGE_TYPES if cats[name] >= 0.5} == set(types.split())
    assert all(cats[name] <= cats[name.partition("/")[0]] for name in MESSAGE_TYPES)


@pytest.mark.parametrize(
    ("text", "pertains"),
    [
        ("PMH: T2DM, gout.", True),
        ("Medications: aspirin, Januvia.", True),
        ("Knee pain after a fall. " * 500 + "Mother is diabetic.", True),
        ("Knee pain after a fall.", False),
        ("Central diabetes insipidus, on desmopressin.", False),
        ("Took Robitussin DM for the cough.", False),
        ("", False),
    ],
)
def test_diabetes(both, text, pertains):
    assert (both(text).cats["DIABETES"] >= 0.5) == pertains


def test_another_pipeline_gives_the_same_scores_and_keeps_its_own(both):
    host = spacy.blank("en")
    host.add_pipe("hypo_message_types")
    host.add_pipe("hypo_diabetes")
    doc = host.make_doc("I'm out of glipizide, can't get a refill?")
    doc.cats["OTHER"] = 0.25
    assert host(doc).cats == both(doc.text).cats | {"OTHER": 0.25}


def test_round_trips(both, tmp_path):
    text = "My A1c is back. Should I stay on insulin? Thank you."
    both.to_disk(tmp_path)
    assert spacy.load(tmp_path)(text).cats == both(text).cats
    assert pickle.loads(pickle.dumps(both))(text).cats == both(text).cats


def test_the_scorer_uses_its_own_keys(both):
    example = Example.from_dict(both("Type 2 diabetes."), {"cats": {"DIABETES": 1.0}})
    assert both.get_pipe("hypo_diabetes").score([example])["hypo_diabetes_micro_f"] == 1
