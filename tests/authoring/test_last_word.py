"""In the hybrid, an author's rules overrule the model without retraining."""

import spacy

RULES = """
mentions:
  - {id: site.purple, kind: term, always_flag: true, phrases: purple form}
ignore:
  - {id: site.slogan, phrases: "my blood sugar (dropped|crashed) [to #] and i was shaky"}
"""


def test_the_author_has_the_last_word(nlp, folder_with):
    site = spacy.load("hypospacy", config={"paths.rules": str(folder_with(RULES))})

    dull = "Please send the purple form to my pharmacy."
    assert not nlp(dull)._.hypo.flagged
    doc = site(dull)
    assert doc._.hypo.flagged
    assert [span.text for span in doc._.hypo.evidence][:1] == ["purple form"]
    assert "site.purple" in doc._.hypo.reasons[0]
    assert not site("No purple form was needed.")._.hypo.always

    for slogan in ("My blood sugar dropped to 45 and I was shaky.", "My blood sugar crashed and I was shaky."):
        assert nlp(slogan)._.hypo.by_model
        result = site(slogan)._.hypo
        assert (result.flagged, result.by_rules, result.by_model) == (False, False, False)
        assert site(f"{slogan} Later the meter said 41.")._.hypo.flagged

    scores = [site(f"I was low. My blood sugar {verb} and I was shaky.").cats for verb in ("dropped", "crashed")]
    assert scores[0] == scores[1]
