import pytest
from hypothesis import given
from hypothesis import strategies as st

PARTS = "no if sugar low hypo 45 3.1 25 50s LO mmol/L - / , . ? \n : my she meter was to under forty point PMH > 😀"


def test_the_readme_example(nlp):
    doc = nlp("Skipped lunch, got shaky, and the meter said 52.")
    hypo = doc._.hypo
    assert (hypo.flagged, hypo.assessed, hypo.by_keyword, hypo.by_rules, hypo.level) == (True, True, False, True, 2)
    assert hypo.evidence[0].text == "52"
    assert "verdict.severe-value" in hypo.reasons[0]
    assert doc.cats["HYPOGLYCEMIA"] > 0.5
    assert [(span.label_, span.id_) for span in doc.spans["mentions"]] == [
        ("TRIGGER", "trigger.missed-meal"),
        ("SYMPTOM", "symptom.tremor"),
    ]


@pytest.mark.parametrize(
    ("text", "level"),
    [
        ("My wife was 26 and unresponsive.", 3),
        ("I could not wake Stan after his Lantus and no dinner.", 3),
        ("If she is still 49 after two cups of juice, should we call?", 2),
        ("My sister lives with me. Her sugar fell to 44 yesterday.", 2),
        ("Father reports that his daughter had a glucose of 44.", 2),
        ("His sugar was 61 at lunch. My sister usually does his insulin.", 1),
        ("Her sugar isn't coming up above 50.", 2),
        ("My wife was 26 and a student.", None),
        ("If it is still 49 after the juice, repeat it.", None),
        ("The meter shows LO BAT.", None),
    ],
)
def test_what_carers_write(rules_only, text, level):
    hypo = rules_only(text)._.hypo
    assert (hypo.flagged, hypo.level) == (level is not None, level)


def test_a_rule_only_pipeline_has_no_score(rules_only):
    doc = rules_only("I had a hypo.")
    assert (doc.cats, doc._.hypo.flagged, doc._.hypo.by_model) == ({}, True, None)


@pytest.mark.parametrize(
    ("text", "score"),
    [
        ("See you Monday.", 0),
        ("I feel weak.", 1),
        ("Weak and dizzy.", 1),
        ("Sugar fine, but weak and dizzy.", 2),
        ("No hypoglycemia.", 3),
    ],
)
def test_the_keyword_baseline(rules_only, text, score):
    hypo = rules_only(text)._.hypo
    assert (hypo.keyword_score, hypo.by_keyword) == (score, score >= 2)


@pytest.mark.parametrize(
    ("text", "level"),
    [
        ("My sugar was 48.", 2),
        ("The meter said LO.", 2),
        ("Is it bad if my sugar is 38 right now?", 2),
        ("My neighbor found me on the floor with a sugar of 32.", 2),
        ("My coworker had to use my Baqsimi on me.", 3),
        ("He had a hypo and I gave him glucagon.", 3),
        ("The school nurse gave Jack his Gvoke at recess.", 3),
        ("The teacher gave my daughter her Baqsimi today.", 3),
        ("I had to use the Baqsimi on my son this morning.", 3),
        ("I gave Jack glucagon last night.", 3),
        ("Mum had a seizure after her insulin and we called 999.", 3),
        ("My husband is on insulin and I can't wake him up, he is cold and sweaty.", 3),
        ("My friend's sugar is 35 and she won't wake up, what do I do?", 3),
        ("Newborn glucose was 42.", None),
    ],
)
def test_severe_lows_are_flagged_whatever_the_model_says(nlp, monkeypatch, text, level):
    monkeypatch.setattr(nlp.get_pipe("hypo_textcat"), "operating_point", 1)
    hypo = nlp(text)._.hypo
    assert (hypo.by_model, hypo.flagged, hypo.level) == (False, True, level)


@pytest.mark.parametrize(
    "text",
    [
        "My low back pain is worse.",
        "I am running low on insulin.",
        "I am hypothyroid.",
        "Glucose 70 mg/dL before lunch.",
        "Sugar 3.9 mmol/L at bedtime.",
        "Sugar is 45 cents a pound.",
        "She takes oral hypoglycemics.",
        "Labs show hypocalcemia.",
        "INR today 1.8. I take 5 mg on Monday and 2.5 the other days.",
        "I have trouble falling asleep at night.",
    ],
)
def test_look_alikes_raise_no_alarm(nlp, text):
    hypo = nlp(text)._.hypo
    assert (hypo.flagged, hypo.by_rules) == (False, False)


@pytest.mark.parametrize(
    "text",
    [
        "I gave the school nurse his Gvoke.",
        "The pharmacy gave Jack his Gvoke.",
        "I gave my friend glucagon last month.",
        "I have never had to use the glucagon on my son.",
        "My son won't wake up for school. Please refill his insulin.",
    ],
)
def test_what_only_resembles_a_rescue_fires_no_rule(rules_only, text):
    assert rules_only(text)._.hypo.rule_ids == []


@pytest.mark.parametrize(
    ("text", "ongoing"), [("My sugar is 58 right now.", True), ("My sugar was 58 on Monday.", False)]
)
def test_a_low_that_is_going_on(nlp, text, ongoing):
    assert nlp(text)._.hypo.ongoing is ongoing


@pytest.mark.parametrize("text", ["", " \n\t ", "😀😀", "\0", "\u200b"])
def test_a_text_with_no_words_is_not_flagged(nlp, text):
    assert nlp(text)._.hypo.flagged is False


def test_a_low_at_the_end_of_500_000_characters(nlp):
    doc = nlp("The wound is clean and dry today. " * 14_706 + "Glucose was 41.")
    assert [span.text for span in doc._.hypo.evidence] == ["41"]


def test_length_alone_changes_no_score(nlp):
    filler, report = "The lungs are clear and the abdomen is soft. ", "She had a hypoglycemic episode at lunch. "
    short, long = (nlp(filler * count + report + filler * count) for count in (30, 160))
    assert long._.hypo.flagged
    assert long.cats["HYPOGLYCEMIA"] == pytest.approx(short.cats["HYPOGLYCEMIA"], abs=0.02)
    assert max(long.sents, key=lambda sentence: sentence._.hypo_score).text == report.strip()


@given(st.one_of(st.text(), st.lists(st.sampled_from(PARTS.split(" ")), max_size=40).map(" ".join)))
def test_any_text_gets_a_coherent_result(nlp, text):
    doc = nlp(text)
    hypo = doc._.hypo
    assert 0 <= doc.cats["HYPOGLYCEMIA"] <= 1
    assert hypo.flagged == (hypo.by_model or hypo.always)
    assert (hypo.evidence and hypo.reasons) if hypo.flagged else hypo.level is None
    assert next(nlp.pipe([text, "My sugar was 48."])).cats == doc.cats


def test_every_clear_cut_case(nlp, corpus):
    wrong = []
    for case in corpus("cases.jsonl"):
        doc = nlp(case["text"])
        found = [span._.glucose for span in doc.spans["glucose"]]
        values = [reading.value for reading in found if reading.measured and reading.value is not None]
        listed = [float(value.replace(",", ".")) for value in case["glucose"]]
        if (doc._.hypo.flagged, doc._.hypo.level, values) != (case["label"], case["level"], listed):
            wrong.append(case["tests"])
    assert wrong == []
