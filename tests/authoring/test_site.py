import re

import jsonschema
import pytest
import spacy
import yaml

from hypospacy.authoring.site import json_schema, replacement_for
from hypospacy.rulebook import load_rulebook
from hypospacy.rulebook.schema import RuleFile


def test_a_new_folder_changes_nothing_and_is_never_overwritten(rules, tmp_path):
    assert rules("init", tmp_path / "new").exit_code == 0
    assert load_rulebook(tmp_path / "new").entries.keys() == load_rulebook().entries.keys()
    (tmp_path / "new/site.yaml").write_text("# mine")
    assert rules("init", tmp_path / "new").exit_code == 2
    assert (tmp_path / "new/site.yaml").read_text() == "# mine"


def test_the_starter_passes_once_uncommented(rules, tmp_path):
    rules("init", tmp_path)
    head, body = (tmp_path / "site.yaml").read_text().split("format: 1")
    (tmp_path / "site.yaml").write_text(head + re.sub(r"(?m)^# ", "", body))
    assert "site.sugar-attack" in load_rulebook(tmp_path).entries
    assert rules("check", tmp_path).exit_code == 0


def test_every_shown_rule_replaces_itself(folder_with):
    shipped = load_rulebook().entries
    for rule_id in shipped:
        folder = folder_with(replacement_for(rule_id), name=f"{list(shipped).index(rule_id):04}.yaml")
    replaced = load_rulebook(folder).entries
    assert all(entry.by_site for entry in replaced.values())
    assert [entry.rule.model_copy(update={"replace": False}).model_dump() for entry in replaced.values()] == [
        entry.rule.model_dump() for entry in shipped.values()
    ]


def test_show_prints_a_word_list(rules):
    for name in ("meter", "{meter}"):
        assert yaml.safe_load(rules("show", name).output) == {"lists": {"meter": load_rulebook().layers.lists["meter"]}}


def test_show_suggests_a_name(rules):
    assert "Did you mean 'meter'?" in rules("show", "meters").output
    assert "Did you mean 'term.hypo'?" in rules("show", "term.hyppo").output


def test_the_schema_file_is_current(root):
    stale = "Run: hypospacy rules schema > rules/schema.json"
    assert (root / "rules/schema.json").read_text(encoding="utf-8") == json_schema(), stale


def test_the_schema_accepts_the_shipped_rules_and_no_typo(root):
    validator = jsonschema.Draft202012Validator(RuleFile.model_json_schema())
    for path in (root / "rules").glob("*.yaml"):
        validator.validate(yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader))
    with pytest.raises(jsonschema.ValidationError):
        validator.validate({"mentions": [{"id": "x", "kind": "term", "phrase": "x"}]})


def test_an_override_works_on_a_saved_pipeline(nlp, root, tmp_path):
    nlp.to_disk(tmp_path)
    loaded = spacy.load(tmp_path, config={"paths.rules": str(root / "examples/site-rules")})
    assert loaded("I had a sugar attack.")._.hypo.rule_ids[0] == "site.sugar-attack"
