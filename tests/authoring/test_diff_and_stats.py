import pandas
import pytest

from hypospacy.authoring.comparison import Comparison, Result
from hypospacy.authoring.diff import diff_rules
from hypospacy.authoring.stats import rule_stats
from hypospacy.io import read_table
from hypospacy.pipeline import open_pipeline

MESSAGES = """id,text,label
a,I had a sugar attack at church.,1
b,My grandson's band is called Sugar Attack.,0
c,Where do I park for the hypoglycemia clinic?,0
d,Please refill my lisinopril.,0
e,My sugar was 48.,1
f,Another sugar attack today.,
"""


@pytest.fixture
def messages(tmp_path):
    (tmp_path / "messages.csv").write_text(MESSAGES, encoding="utf-8")
    return tmp_path / "messages.csv"


def test_diff_says_what_was_fixed_and_what_broke(rules, root, messages, tmp_path):
    result = rules("diff", messages, "--rules", root / "examples/site-rules", "-o", tmp_path / "changes.csv")
    assert "b: rules now flag (broke), hybrid now flags (broke); because of site.sugar-attack" in result.output
    assert (
        "4 of 6 texts changed.\nRules alone: 3 newly flagged, 1 no longer flagged; 2 fixed, 1 broke." in result.output
    )
    assert "church" not in result.output
    assert read_table(tmp_path / "changes.csv")[["id", "cause", "rules_outcome"]].fillna("").to_numpy().tolist() == [
        ["a", "site.sugar-attack", "fixed"],
        ["b", "site.sugar-attack", "broke"],
        ["c", "site.clinic-name", "fixed"],
        ["f", "site.sugar-attack", ""],
    ]


def test_diff_against_a_second_folder(rules, root, messages, folder_with):
    site = root / "examples/site-rules"
    assert rules("diff", messages, "--rules", site, "--against", site).output.startswith("0 of 6 texts changed.")
    output = rules("diff", messages, "--rules", folder_with(""), "--against", site, "--show-text").output
    assert "a: rules no longer flag (broke)" in output
    assert "'I had a sugar attack at church.'" in output


def test_the_data_is_never_overwritten(rules, messages):
    assert rules("stats", messages, "-o", messages).exit_code == 2
    assert messages.read_text(encoding="utf-8") == MESSAGES


def test_each_sort_of_edit_is_blamed(rules_only, folder_with):
    folder = folder_with("""
        disable: [term.insulin-reaction]
        lists: {glucose: [glc]}
        spellings: {hypo: [hipo]}
        mentions: [{id: site.bingo, kind: trigger, phrases: bingo}]
        cues: [{id: site.stop, kind: stop, phrases: whilst}]
        markers: [{id: site.anchor, role: glucose, phrases: zkr}]
        units:
          - {id: unit.mmol-l, replace: true, name: mmol/L, phrases: mmol / l, mg_dl: 18, severe: 3.3, low: 4,
             borderline: 4.4, high: 8.3, highest: 99}
    """)
    expected = {
        "Dad had an insulin reaction.": "term.insulin-reaction",
        "Dad had an insulin reaction at the bingo.": "term.insulin-reaction",  # site.bingo fires, to no effect
        "Low glc again.": "{glucose}",
        "I had a hipo.": "spellings",
        "No cough whilst having a hypo.": "site.stop",
        "Pulse 70 and ZKR 61": "site.anchor",
        "Glucose 3.9 mmol/L.": "unit.mmol-l",
        "Glucose 3.2 mmol/L.": "unit.mmol-l",  # only the level changes
    }
    texts = pandas.DataFrame({"id": range(len(expected)), "text": list(expected)})
    changes = diff_rules(texts, rules_only, open_pipeline(model=False, rules=folder))
    assert dict(zip(changes["text"], changes["cause"], strict=True)) == expected
    assert changes.iloc[-1][["level_before", "level_after"]].tolist() == [1, 2]


@pytest.mark.parametrize(
    ("edit", "text"),
    [
        ("cues: [{id: x, kind: negated, direction: backward, regex: 'nae[.]$'}]", "A hypo nae. Thanks."),
        ("mentions: [{id: x, kind: term, tokens: [{LOWER: wobble}]}]", "A wobble."),
        ("disable: [verdict.noted]", "A hypo."),
        ("disable: [band.whole]", "Glucose 48."),
        ("sections: [{id: x, kind: historical, medspacy: imaging}]", "Imaging: hypoglycemia."),
        ("spellings: {wobble: [neuroglycopenia]}", "A wobble."),  # the shipped phrase is respelled, not the text
    ],
)
def test_no_changed_text_is_passed_over(rules_only, folder_with, edit, text):
    edited = open_pipeline(model=False, rules=folder_with(edit))
    change = Comparison(rules_only, edited).change(text)
    assert (change.before, change.after) == (Result.of(rules_only(text)), Result.of(edited(text)))
    assert change.causes


def test_stats(rules, root, messages, tmp_path):
    output = rules("stats", messages, "--rules", root / "examples/site-rules", "-o", tmp_path / "stats.jsonl").output
    stats = read_table(tmp_path / "stats.jsonl").set_index("rule")
    assert stats.loc["site.sugar-attack", ["hits", "positives", "negatives", "precision"]].tolist() == [3, 1, 1, 0.5]
    assert stats.loc[["site.clinic-name", "term.hypoglycemia", "band.whole"], "hits"].tolist() == [1, 0, 1]
    assert "site.nae (site.yaml:" in output.split("never fired")[1]
    assert output.index("site.nae") < output.index("Shipped rules") < output.index("band.whole")
    assert len(output.splitlines()) < 30
    assert "term.hypoglycemia (" in rules("stats", messages, "--rules", root / "examples/site-rules", "--all").output


def test_stats_without_labels_count_texts(rules_only):
    stats = rule_stats(pandas.DataFrame({"text": ["A hypo, then a hypo.", "No hypo.", ""]}), rules_only)
    assert "precision" not in stats
    assert stats.set_index("rule").loc[["term.hypo", "negated.no"], "hits"].tolist() == [1, 1]
