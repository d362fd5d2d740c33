"""What users stored with a release opens whole. The files beside this one are never regenerated."""

import shutil
from pathlib import Path

import pytest
import spacy
from spacy.tokens import DocBin

import hypospacy
from hypospacy.pipeline import open_pipeline

STORED = Path(__file__).parent
TEXT = "No lows until today. Then I had a wobbler, and my sugar was 3.1."
SCORES = {"0.1.0/shipped": 0.90467, "0.1.0/trained": 0.55031, "0.2.0/shipped": 0.94044}


def check(doc):
    hypo, (reading,) = doc._.hypo, doc.spans["glucose"]
    assert (hypo.flagged, hypo.level, hypo.rule_ids[0], hypo.evidence[0].text) == (True, 1, "site.wobbler", "wobbler")
    assert (reading._.glucose.value, reading._.glucose.unit) == (3.1, "mmol/L")
    assert [(span.id_, span._.is_negated) for span in doc.spans["mentions"]] == [
        ("term.lows", True),
        ("site.wobbler", False),
    ]


def test_a_site_rules_folder():
    check(open_pipeline(rules=STORED / "0.1.0/site-rules")(TEXT))


@pytest.mark.parametrize("name", SCORES)
def test_a_saved_pipeline(name, tmp_path):
    shutil.unpack_archive(STORED / f"{name}.zip", tmp_path)
    doc = spacy.load(tmp_path)(TEXT)
    check(doc)
    assert doc.cats["HYPOGLYCEMIA"] == pytest.approx(SCORES[name], abs=1e-4)


def test_saved_docs():
    hypospacy.register_extensions()
    (doc,) = DocBin().from_disk(STORED / "0.1.0/docs.spacy").get_docs(spacy.blank("en").vocab)
    check(doc)
    assert doc[:]._.hypo_score == pytest.approx(SCORES["0.1.0/trained"], abs=1e-4)
