import pytest
import spacy

from hypospacy.rulebook.schema import ATTRIBUTES


def attributes(nlp, marked):
    """The attributes of the span in «»."""
    start = marked.index("«")
    doc = nlp(marked.replace("«", "").replace("»", ""))
    span = next(
        span for span in (*doc.spans["glucose"], *doc.spans["mentions"]) if span.start_char <= start < span.end_char
    )
    return {attribute for attribute in ATTRIBUTES if span._.get(f"is_{attribute}")}


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        # What medspaCy's default cues misread.
        ("I didn't eat lunch and my sugar dropped to «48».", None),
        ("My mother found me with a sugar of «45».", None),
        ("I haven’t had any «lows».", "negated"),
        ("I havent had any «lows».", "negated"),
        ("She is at risk for «hypoglycemia».", "hypothetical"),
        ("The review is negative for «hypoglycemia».", "negated"),
        ("«Hypoglycemia»: denies", "negated"),
        ("Plan: no further «hypoglycemia».", "negated"),
        ("1.No «hypoglycemia»", "negated"),
        ("Cannot rule out «hypoglycemia».", "uncertain"),
        ("No chest pain\n«Hypoglycemia» twice this week", None),
        # Scope.
        ("I didn't sleep and had a «hypo».", None),
        ("No lows by day but a «hypo» at night.", None),
        ("Complications: none Diagnosis: «hypoglycemia»", None),
        ("Do I still take it if my sugar was only «50» an hour ago?", None),
        ("He ended up with «hypoglycemia».", None),
        ("We were made aware of her «hypoglycemia».", None),
        ("This patient's «hypoglycemia» came back.", None),
        ("Cause of collapse: «hypoglycemia»", None),
        # A general statement, and a report in much the same words.
        ("«Hypoglycemia» unawareness education provided.", "hypothetical"),
        ("«Hypoglycemia» overnight, education provided.", None),
        ("An overdose may produce vomiting, drowsiness, fits and «hypoglycemia».", "hypothetical"),
        ("They said it can cause nausea, well Dad is having a «hypo» right now.", None),
        ("Reviewed the signs of «low blood sugar».", "hypothetical"),
        ("Reviewed the download, which shows «hypoglycemia».", None),
        ("THE USER GUIDE WARNS OF «HYPOGLYCEMIA».", "hypothetical"),
        ("THE CUSTOMER HAD «HYPOGLYCEMIA» AND WAS SENT THE USER GUIDE.", None),
        ("No patient developed «hypoglycemia».", "negated"),
        ("A man without diabetes developed «hypoglycemia».", None),
        ("70YOM PMH DM DENIES LOC DX «HYPOGLYCEMIA»", None),
        # When.
        ("History of «hypoglycemia».", "historical"),
        ("History of «hypoglycemia» last week.", None),
        ("I had a «hypo» the last time I swam.", None),
        ("A man with «hypoglycemia» who presents after a fall.", None),
        ("I had a «hypo» last week.", None),
        ("I had a «hypo» ten years ago.", "historical"),
        ("My brother died in 2019 so I was upset that my sugar was «43».", None),
        # Whose.
        ("My neighbor's sugar dropped to «40».", "family"),
        ("My husband's sugar dropped to «40».", None),
        ("I am writing for my sister. Her sugar was «40».", None),
        ("My friend's sugar is «35» and she won't wake up, what do I do?", None),
        ("I am next door with my neighbor. Her sugar is «40».", None),
        ("My friend's sugar was «35» on Friday and she wouldn't wake up.", "family"),
        ("My dog is having a seizure and his sugar is «35».", "family"),
        # Sections.
        ("FAMILY HISTORY:\nDiabetes, «hypoglycemia»", "family"),
        ("FAMILY HISTORY:\nDiabetes\nHPI:\n«Hypoglycemia» at noon", None),
        ("Discharge Instructions:\nDrink juice for «low blood sugar».", "hypothetical"),
        ("PMH: gout. Asthma. «Hypoglycemia».", "historical"),
        ("PMH: gout, asthma. Presents with «hypoglycemia».", None),
        ("Allergies: none. My sugar is «38» now.", None),
        ("Allergies:\nSulfa\nMy sugar is «38».", None),
        ("Family history: none. I had a bad «hypo» last night.", None),
        ("Instructions: drink juice. I did that but my sugar is «38» now and I am alone.", None),
        # Disproved.
        ("The sensor said «48» but a finger stick was 120.", "disproved"),
        ("The sensor said «48» so I had juice, then a finger stick was 120.", None),
        ("The sensor said «48» and a finger stick was 51.", None),
        # Quoted.
        ("Thanks, all fine now.\n\nOn Monday, Pat wrote:\n> My sugar was «45».", "quoted"),
        ("Thanks.\n-----Original Message-----\nMy sugar was «45».", "quoted"),
        ("> How are you?\nMy sugar was «45».", None),
        ("-----Original Message-----\nMy sugar was «45».", None),
    ],
)
def test_attributes(rules_only, marked, expected):
    assert attributes(rules_only, marked) == ({expected} if expected else set())


def test_the_cue_can_be_read_back(rules_only):
    doc = rules_only("Patient denies hypoglycemia.")
    (cue,) = doc.spans["mentions"][0]._.cues
    assert (cue.attribute, cue.rule_id, doc.text[cue.start_char : cue.end_char]) == (
        "negated",
        "negated.denies",
        "denies",
    )


def test_context_never_sees_more_than_a_window(rules_only, monkeypatch):
    """ConText compares every pair of the cues that it is given."""
    from medspacy.context import ConTextModifier

    calls = []
    limit_scope = ConTextModifier.limit_scope
    monkeypatch.setattr(ConTextModifier, "limit_scope", lambda *pair: calls.append(1) or limit_scope(*pair))
    doc = rules_only("no hypo , if " * 1000)
    assert all(span._.is_negated for span in doc.spans["mentions"])
    assert 0 < len(calls) < 2000 * 20


@pytest.mark.parametrize(("label", "historical"), [("PROBLEM", True), ("TERM", False)])
def test_any_earlier_time_is_history_except_for_a_low(label, historical):
    nlp = spacy.blank("en")
    context = nlp.add_pipe("hypo_context", config={"spans_key": "targets"})
    doc = nlp.make_doc("sweats last time")
    doc.spans["targets"] = [doc.char_span(0, 6, label)]
    assert context(doc).spans["targets"][0]._.is_historical is historical


def test_two_spans_over_the_same_words_keep_their_own_values():
    nlp = spacy.blank("en")
    context = nlp.add_pipe("hypo_context", config={"spans_key": "targets"})
    doc = nlp.make_doc("no sweats")
    doc.spans["targets"] = [doc.char_span(3, 9, "SYMPTOM"), doc.char_span(3, 9, "DRUG")]
    assert [span._.is_negated for span in context(doc).spans["targets"]] == [True, False]
