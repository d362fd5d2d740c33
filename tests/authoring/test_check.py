import json

import pytest

from hypospacy.authoring.check import check_rules
from hypospacy.authoring.examples import example_problems
from hypospacy.authoring.severe import severe_cases
from hypospacy.authoring.tracing import Tracer
from hypospacy.pipeline import open_pipeline
from hypospacy.rulebook import patterns
from hypospacy.rulebook.schema import RULE_KEYS

# Under `match` is a text on which the rule has no effect, and under `no_match` one on which it has: all backwards.
BACKWARDS = r"""
mentions:
  - {id: absent, kind: term, phrases: wobble, match: Two WOBBLES., no_match: A wobble.}
  - {id: negated, kind: term, phrases: wibble, match: No wibble., no_match: A wibble.}
  - {id: ignored, kind: term, phrases: wabble, match: The wabble club., no_match: A wabble.}
  - {id: conditional, kind: term, phrases: wubble, after: had a, match: The wubble., no_match: Had a wubble.}
ignore:
  - {id: club, phrases: wabble club, match: A club., no_match: The wabble club.}
cues:
  - {id: cue, kind: negated, phrases: nae, scope: 4, match: Hypo nae., no_match: Nae hypo.}
  - {id: stop, kind: stop, phrases: whilst, match: Cold whilst a hypo., no_match: Nae cough whilst a hypo.}
  - {id: pseudo, kind: pseudo, phrases: nae bother, match: Nae bother., no_match: Nae bother a hypo.}
sections:
  - {id: section, kind: hypothetical, phrases: blurb, match: A blurb hypo., no_match: "Blurb: a hypo."}
  - {id: ender, phrases: news, match: "News: a hypo.", no_match: "Blurb: gout, news: a hypo."}
markers:
  - {id: marker, role: glucose, phrases: glc, match: GLC is fine., no_match: GLC 61}
  - {id: hint, role: hint, phrases: club, match: The wabble club., no_match: A club.}
units:
  - {id: unit, name: mg/L, phrases: mg / l, mg_dl: 0.1, severe: 540, low: 700, borderline: 800, high: 1500,
     highest: 9000, match: Glucose 60 mg/dL., no_match: Glucose 600 mg/L.}
bands:
  - {id: band.whole, replace: true, decimals: 0, least: 34, under: 2700, units: mg/dL,
     match: Glucose 52 mg/dL., no_match: Glucose 52.}
verdicts:
  - {id: verdict, needs: [symptom.fainted, drug], reason: x, match: I fainted., no_match: I fainted on insulin.}
keywords:
  - {id: keyword, role: direct, contains: wobble, match: A wibble., no_match: A Wobble.}
"""
ADVICE = {
    "absent": "what the rules see: two wobbles .",
    "negated": "negated.no marks it negated",
    "ignored": "club takes the same words",
    "conditional": "not as 'after' asks",
    "club": "Its words are not there",
    "cue": "It reaches no finding",
    "stop": "The context is the same without it",
    "pseudo": "no mention or reading",
    "section": "Start a line with its heading",
    "ender": "The context is the same without it",
    "marker": "The readings: none",
    "hint": "outside any ignore rule",
    "unit": "Its words are not there",
    "band.whole": "a reading falls under it",
    "verdict": "what was found: symptom.fainted",
    "keyword": "It contains none",
}


def test_every_type_of_rule_can_be_missing_and_noisy(folder_with):
    nlp = open_pipeline(model=False, rules=folder_with(BACKWARDS))
    tracer = Tracer(nlp)
    entries = [entry for entry in tracer.rulebook.entries.values() if entry.by_site]
    assert {entry.location[0] for entry in entries} == set(RULE_KEYS)
    for entry in entries:
        problems = [problem.message for problem in example_problems(entry, nlp, tracer)]
        assert [message.split(":")[0] for message in problems] == ["missing", "noisy"], entry.rule.id
        assert ADVICE[entry.rule.id] in problems[0]


@pytest.mark.parametrize(
    ("examples", "whole"),
    [
        ("match: [A wobble., Please call, now, I had a wobble.]", "Please call, now, I had a wobble."),
        ("match: [I had a wobble, please call]", "I had a wobble, please call"),
        ("match: A wobble., no_match: [If I am ill, a wobble.]", "If I am ill, a wobble."),
        ("match: [Please call., I had a wobble.]", None),
        ("match: ['Please call', I had a wobble.]", None),
    ],
)
def test_an_example_cut_at_a_comma_is_put_down_to_the_comma(folder_with, examples, whole):
    nlp = open_pipeline(
        model=False, rules=folder_with(f"mentions: [{{id: x, kind: term, phrases: wobble, {examples}}}]")
    )
    tracer = Tracer(nlp)
    [problem] = example_problems(tracer.rulebook.entries["x"], nlp, tracer)
    assert (f'a comma cuts an example in pieces. Put quotes around it: "{whole}"' in problem.message) == bool(whole)
    assert ("Add a phrase" in problem.message) != bool(whole)


def test_a_broken_shipped_example_is_put_down_to_the_edit_and_follows_the_errors(rules, folder_with):
    folder = folder_with("""
        ignore:
          - {id: site.untested, phrases: wobble}
          - {id: site.weak, phrases: '{weak}', match: Weak tea.}
    """)
    output = rules("check", folder).output
    assert output.startswith("error: site.yaml:2: site.untested: the rule has no example")
    assert output.count("warning: site.yaml:3: site.weak: your edit changes what shipped rules do") == 1
    assert "Change the example" not in output


def test_a_file_in_place_of_its_folder(rules, folder_with):
    folder = folder_with("")
    assert f"Give the folder that holds your rules: {folder}\n" in rules("check", folder / "site.yaml").output


def test_the_example_folder_passes(rules, root):
    result = rules("check", root / "examples/site-rules")
    assert result.exit_code == 0
    assert f"{len(severe_cases())} severe cases.\nErrors: 0." in result.output


def test_a_load_error_fails_the_check(rules, folder_with):
    result = rules("check", "--rules", folder_with("disable: [term.hyppo]"))
    assert result.exit_code == 1
    assert result.output.startswith("error: site.yaml:1: term.hyppo: there is no such rule")


def test_a_lost_severe_case_is_put_down_to_its_edit(folder_with):
    folder = folder_with("""
        ignore:
          - {id: site.greedy, phrases: "meter said #", match: The meter said 120.}
          - {id: site.untested, phrases: wobble}
        disable:
          - marker.lo
        lists:
          not: [libre]
          other-measure: [cbg]
    """)
    errors = {(str(problem.place), problem.rule_id): problem.message for problem in check_rules(folder).errors}
    assert 'a severe case would be missed: "Checked before supper' in errors["site.yaml:2", "site.greedy"]
    assert "has no example" in errors["site.yaml:3", "site.untested"]
    assert "a severe case would be missed" in errors["site.yaml:5", "marker.lo"]
    assert "CBG 2.2" in errors["site.yaml:8", "{other-measure}"]


def test_what_a_site_may_have_meant_is_a_warning(rules, folder_with):
    targets = [{"literal": "gout", "category": "PROBLEM", "attributes": {"is_historical": True}}]
    cues = [{"literal": "left", "category": "SIDE", "pattern": [{"LOWER": "l/r"}]}]
    folder_with(json.dumps({"target_rules": targets, "context_rules": cues}), name="theirs.json")
    folder = folder_with("ignore: [{id: site.weak, phrases: '{weak}', match: Weak tea.}]")
    result = rules("check", folder, "--strict")
    assert result.exit_code == 1
    for expected in (
        "symptom.weak no longer fires",
        "symptom.weak: always hidden by site.weak",
        "'needs: [problem]'",
        "'attributes' are not set",
        "SIDE sets no attribute",
        "'l/r' is never one token",
        "Errors: 0.",
    ):
        assert expected in result.output


@pytest.mark.parametrize("regex", ["(a|aa|[ab])+$", r"(\\d|\\d\\d|[0-9])+$"])
def test_a_runaway_regex_is_found_without_an_example_of_it(folder_with, monkeypatch, regex):
    monkeypatch.setattr(patterns, "_SECONDS", 0.05)
    [error] = check_rules(folder_with(f'ignore: [{{id: slow, regex: "{regex}", match: a1}}]')).errors
    assert str(error).startswith("site.yaml:1: slow: the regex backtracks without bound")
