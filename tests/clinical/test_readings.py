import pytest
import spacy

from hypospacy.clinical.readings import ReadingFinder
from hypospacy.clinical.scorecard import Scorecard
from hypospacy.errors import HypospacyError
from hypospacy.rulebook import load_rulebook
from hypospacy.text.words import Words


def readings(nlp, text):
    doc = nlp(text)
    return [span._.glucose for span in doc.spans["glucose"]]


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("BG45", [45]),
        ("My sugar was forty-five.", [45]),
        ("Glucose 3,5 mmol/L", [3.5]),
        ("Sugars run 60-90.", [60, 90]),
        ("Sugars 45/120 today.", [45, 120]),
        ("Had a 66 this morning.", [66]),
        ("Sugar was 45 and 15 minutes later 88.", [45, 88]),
        ("fasting 104 98 67 110", [104, 98, 67, 110]),
        ("Sugars\n3/4 am 141 pm 188\n3/5 am 51 pm 156", [141, 188, 51, 156]),
        ("Sugars\n3/5 120\n3/6 48\n3/7 131", [120, 48, 131]),
        ("Glucose 95 mg/dL (65-99)", [95]),
        ("Glucose 5.1 3.5-6.0", [5.1]),
        ("BG 131 HR 52 BP 110/58", [131]),
        ("CSF: protein 40, glucose 45. Serum glucose 101.", [101]),
        ("For my sugar I take 40 units.", []),
        ("I am 62 years old with high sugar.", []),
        ("Sugar is fine and I weigh 64 kg.", []),
        ("My A1c is 6.1 and my pulse was 52.", []),
        ("I test my sugar at 6:45 and on 3/12.", []),
        ("My sugar dropped by 50.", []),
        ("Time below range was 4% on the Dexcom.", []),
        ("Urine glucose 50.", []),
        ("The nurse got 96/54 on her today.", []),
        ("The scan shows -2.6 in the hip.", []),
        ("Sugars\n3/15 - 120\n3/16 - 48\n3/17 - 131", [120, 48, 131]),
        ("My sugar climbs to 14/15 mmol/L after rice.", [14, 15]),
        ("Glucose 140, alkaline phosphatase 61, troponin 0.02.", [140]),
        ("My sugar has been a bother since the 1990s.", []),
        ("I'm 52 and dropping", [52]),
        ("I am 52 and dropping and home alone", [52]),
        ("im 49 and falling need help", [49]),
        ("He's 3.2, still going down", [3.2]),
        ("I'm 52 and diabetic", []),
        ("I'm 52 and dropping weight since the metformin.", []),
        ("I am 68 and falling a lot.", []),
        ("I'm 55 and going down to Florida.", []),
        ("My sugar fell to 46 on glipizide.", [46]),
        ("For my sugar I take 46 of Lantus.", []),
        ("Sugar reduced to 51 in the evening.", [51]),
        ("My sugar is 45 plan to eat now", [45]),
        ("I took my insulin and felt shaky around 2.", []),
        ("FPG 121, PLBS 204, urea 31", [121, 204]),
        ("OGTT: fasting 86, 1 hr 183, 2 hr 147", [86, 183, 147]),
        ("Glucose 2.9 mM on arrival.", [2.9]),
        ("Glucose 212 mg/dL (normal range 65-150)", [212]),
        ("A walk lowers my sugar by about 45 mg/dL.", []),
        ("The Libre reads 40 mg/dL lower than my meter.", []),
        ("The cooler holding my insulin read 50.", []),
        ("BP 124/70 P 90 FS 44", [44]),
        ("Echo with EF 55, FS 31.", []),
        ("Gus's number is 42", [42]),
        ("Gus's room number is 42", []),
        ("The EMTs said she was 23.", [23]),
        ("I logged four readings below 70.", [70]),
        ("My pulse has been under 70 most days.", []),
        ("Sugars: March 3 120, March 4 55, March 5 131", [120, 55, 131]),
        ("Sugars Oct 2 = 91; Oct 3 = 39", [91, 39]),
        ("Sugars M-131 T-104 W-57 Th-46 F-99", [131, 104, 57, 46, 99]),
        ("Glucose 3/4 130, 3/5 140, 3/6 25 mg started.", [130, 140]),
        ("Glucose 2 hr after lunch was 61.", [61]),
        ("UA 2+ glucose, BS 241", [241]),
        ("His sugars were 150 and 162. He is 63.", [150, 162]),
        ("His sugar was 95 at noon. He is 45. He seems odd.", [95, 45]),
        ("She got 58 on the machine for her pulse.", []),
        ("Sugars, morning and evening: Sat 110/162 Sun 98/61", [110, 162, 98, 61]),
        ("Sugars 110/162, BP 128/61", [110, 162]),
        ("My monitor says 49", [49]),
        ("My pulse is slow again. My monitor says 49.", []),
        ("On Lantus. I moved the low alert: it is set to alarm at 60.", []),
        ("The two meters differed by 55 mg/dL.", []),
        ("I take insulin. Is that the vaccine for 65 and older?", []),
    ],
)
def test_measured_values(rules_only, text, values):
    assert [reading.value for reading in readings(rules_only, text) if reading.measured] == values


@pytest.mark.parametrize(
    "text",
    [
        "My target is 80-130 mg/dL.",
        "DM2: goal 70-130.",
        "Diabetes: A1c 7.2, goal 70-130.",
        "Call if your glucose is under 70.",
        "What if my sugar drops to 50?",
        "My sugar is never below 70.",
    ],
)
def test_targets_and_what_ifs_are_found_but_not_measured(rules_only, text):
    found = readings(rules_only, text)
    assert found
    assert not any(reading.measured for reading in found)


@pytest.mark.parametrize(
    ("text", "unit", "mg_dl", "inferred"),
    [
        ("Sugar 52", "mg/dL", 52, True),
        ("Sugar 3.1mmol/L", "mmol/L", 55.85, False),
        ("Sugar 3.1", "mmol/L", 55.85, True),
        ("Glycemia 0,55 g/L", "g/L", 55, False),
        ("My sugar was 7 at bedtime", "mmol/L", 126.112, True),
        ("Sugar 25, and yesterday my sugar was 8.2", "mmol/L", 450.4, True),
        ("Sugar 25, and yesterday my sugar was 140", "mg/dL", 25, True),
        ("My sugar crashed to 25 and I was shaking", "mg/dL", 25, True),
        ("My sugar is 25 and I have ketones", "mmol/L", 450.4, True),
    ],
)
def test_units(rules_only, text, unit, mg_dl, inferred):
    reading = readings(rules_only, text)[0]
    assert (reading.unit, reading.mg_dl, reading.unit_inferred) == (unit, pytest.approx(mg_dl), inferred)


@pytest.mark.parametrize(
    ("weights", "measured"),
    [
        ({("bias",): 3.0, ("left", "perhaps"): -3.2}, True),
        ({("bias",): 3.0, ("near", "perhaps"): -3.4}, False),
        ({("bias",): 3.0, ("bias", "hurdle 2"): 3.0, ("bias", "hurdle 3"): 3.0}, True),
        ({("bias",): 9.0, ("bias", "hurdle 2"): 9.0, ("near", "perhaps", "hurdle 3"): -1.0}, False),
    ],
)
def test_a_number_must_clear_every_hurdle_that_the_weights_have(weights, measured):
    rulebook = load_rulebook()
    found = ReadingFinder(rulebook, Scorecard(weights)).find(Words("After insulin, perhaps 140.", rulebook.spelling))
    assert any(reading.glucose.measured for reading in found) == measured


def test_an_open_unit_is_flagged_with_no_level(nlp):
    doc = nlp("Sugar 25")
    reading = doc.spans["glucose"][0]._.glucose
    assert (reading.unit, reading.low, doc._.hypo.flagged, doc._.hypo.level) == (None, None, True, None)
    assert "unit unclear" in doc._.hypo.reasons[0].lower()


@pytest.mark.parametrize(
    "text",
    [
        "found unresponsive, glucose 9",
        "Had a seizure at home. Blood sugar was 12.",
        "Pt collapsed, high fever, BG 15",
        "Unresponsive on arrival, glucose 2",
    ],
)
def test_a_small_number_beside_severe_signs_is_always_flagged(rules_only, text):
    assert rules_only(text)._.hypo.always


@pytest.mark.parametrize(
    "text",
    [
        "Found unresponsive, glucose 9 mmol/L.",
        "Seizure at noon with glucose 9, and later glucose 7.4.",
        "No seizures this year, and my sugar is 7.",
        "My sugar dropped to 7 after the walk.",
    ],
)
def test_a_small_number_is_otherwise_in_mmol(rules_only, text):
    assert readings(rules_only, text)[0].unit == "mmol/L"


@pytest.mark.parametrize(("unit", "level"), [("mg/dL", 2), ("mmol/l", None)])
def test_the_sites_unit_settles_an_open_one(unit, level):
    hypo = spacy.load("hypospacy", config={"components.hypo_glucose.unit": unit})("Sugar 25")._.hypo
    assert (hypo.by_rules, hypo.level) == (level is not None, level)


def test_an_unknown_unit_is_refused():
    with pytest.raises(HypospacyError, match="mmol/L"):
        spacy.load("hypospacy", config={"components.hypo_glucose.unit": "mmol"})


@pytest.mark.parametrize(
    ("text", "qualifier", "low", "level"),
    [
        ("Sugar was 70", "exact", False, None),
        ("Sugar was 69", "exact", True, 1),
        ("Sugar was 54", "exact", True, 1),
        ("Sugar was 53", "exact", True, 2),
        ("Sugar was 3.9", "exact", False, None),
        ("Sugar was 3.0", "exact", True, 1),
        ("Sugar was 2.9", "exact", True, 2),
        ("Sugar was 0.70 g/L", "exact", False, None),
        ("Sugar was in the 60s", "about", True, 1),
        ("Sugar was in the 50s", "about", True, None),
        ("Sugar was in the forties", "about", True, 2),
        ("My sugar was under 60 last night", "below", True, None),
        ("My sugar was under 50 last night", "below", True, 2),
        ("My sugar was over 300 last night", "above", False, None),
        ("Sugars run 60-90", "range", True, 1),
        ("The meter said LO", "below", True, 2),
        ("The meter read HI", "above", False, None),
    ],
)
def test_grades(rules_only, text, qualifier, low, level):
    doc = rules_only(text)
    reading = doc.spans["glucose"][0]._.glucose
    assert (reading.qualifier, reading.low, doc._.hypo.level) == (qualifier, low, level)
