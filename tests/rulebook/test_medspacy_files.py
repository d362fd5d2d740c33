import json
from pathlib import Path

import pytest
import spacy

from hypospacy.clinical.medspacy import medspacy_context
from hypospacy.rulebook.schema import CueRule

TARGETS = [
    {"literal": "glycopenic episode", "category": "Hypoglycemia"},
    {"literal": "gout", "category": "PROBLEM", "pattern": None, "metadata": {"icd": "M10 😀"}},
    {"literal": "gout", "category": "PROBLEM", "pattern": "poda\\w+"},
    {"literal": "CKD", "category": "PROBLEM", "pattern": [{"LOWER": "ckd"}, {"IS_DIGIT": True}]},
    {"literal": "s. aureus (MRSA)", "category": "organism"},
]


def cues(doc):
    return doc.spans["mentions"][0]._.cues


def test_targets_keep_their_categories_and_are_saved(pipeline_with, tmp_path_factory):
    saved = tmp_path_factory.mktemp("saved")
    pipeline_with(json.dumps({"target_rules": TARGETS}, indent="\t"), "ours.json").to_disk(saved)
    doc = spacy.load(saved)("A glycopenic episode. No gout. Podagra, CKD 3 and S. aureus (MRSA).")
    assert [(span.text, span.label_, span.id_, span._.is_negated) for span in doc.spans["mentions"]] == [
        ("glycopenic episode", "TERM", "medspacy.ours.glycopenic-episode", False),
        ("gout", "PROBLEM", "medspacy.ours.gout", True),
        ("Podagra", "PROBLEM", "medspacy.ours.gout.2", False),
        ("CKD 3", "PROBLEM", "medspacy.ours.ckd", False),
        ("S. aureus (MRSA)", "ORGANISM", "medspacy.ours.s-aureus-mrsa", False),
    ]
    assert doc._.hypo.by_rules


def test_a_verdict_can_need_a_category(site, pipeline_with):
    site(json.dumps({"target_rules": TARGETS}), "ours.json")
    nlp = pipeline_with("verdicts: [{id: x, needs: [problem], reason: A problem.}]")
    assert nlp("My gout is back.")._.hypo.rule_ids == ["x"]


def test_context_settings(pipeline_with):
    rules = [
        {"literal": "nae", "category": "NEGATED_EXISTENCE", "direction": "forward", "max_scope": 4,
         "allowed_types": ["hypoglycemia"], "terminated_by": ["AFFIRMED"]},
        {"literal": "aye", "category": "AFFIRMED", "direction": "FORWARD"},
        {"literal": "whilst", "category": "ANY", "direction": "TERMINATE"},
        {"literal": "nae bother", "category": "ANY", "direction": "PSEUDO"},
        {"literal": "langsyne", "category": "HISTORICAL"},
    ]  # fmt: skip
    nlp = pipeline_with(json.dumps({"context_rules": rules}), "context.json")
    expected = {
        "Nae hypo": ["negated"],
        "Nae tremor": [],
        "Nae one two three four hypo": [],
        "Nae cough aye hypo": [],
        "Nae cough whilst hypo": [],
        "Nae bother hypo": [],
        "Hypo langsyne": ["historical"],
        "Langsyne hypo": ["historical"],
    }
    assert {text: [cue.attribute for cue in cues(nlp(text))] for text in expected} == expected


def test_the_file_that_medspacy_ships_loads_whole(pipeline_with):
    text = (Path(medspacy_context().__file__).parents[2] / "resources/en/context_rules.json").read_text("utf-8")
    nlp = pipeline_with(text, "default.json")
    ours = [rule for rule in nlp.tokenizer.rulebook.rules(CueRule) if rule.id.startswith("medspacy.")]
    assert len(ours) == len(json.loads(text)["context_rules"])
    for sentence, rule_id in [
        ("It doesn't look like hypoglycemia.", "does-not-look-like"),  # written for the tokens does, n't
        ("It wasn't associated with hypoglycemia.", "not-associated-with"),
        ("Grandson's hypoglycemia.", "family"),
        ("R/O hypoglycemia.", "r-o"),
    ]:
        assert f"medspacy.default.{rule_id}" in [cue.rule_id for cue in cues(nlp(sentence))]


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ('{"literal": "x", "category": "A", "patern": "y"}', "unknown key 'patern'. Did you mean 'pattern'?"),
        ('{"literal": "x", "category": "A", "pattern": "("}', "medspacy.t.x: bad regex"),
        ('{"literal": "x" "category": "A"}', "this is not JSON"),
    ],
)
def test_mistakes_have_lines(problems, rule, message):
    [problem] = problems(f'{{"target_rules": [\n{{"literal": "a", "category": "A"}},\n{rule}\n]}}', "t.json")
    assert problem.startswith(f"t.json:3: {message}")
