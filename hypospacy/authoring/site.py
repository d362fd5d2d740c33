"""What an author starts from: a new folder, an editor's schema, and a shipped rule to change."""

import json
from pathlib import Path

import yaml

from hypospacy.errors import HypospacyError
from hypospacy.rulebook import load_rulebook
from hypospacy.rulebook.files import SCHEMA_FILE
from hypospacy.rulebook.problems import suggest
from hypospacy.rulebook.schema import RuleFile

_STARTER = Path(__file__).with_name("site.yaml")


def start_site(folder: Path) -> Path:
    """Write a rule file that changes nothing yet, and return its path."""
    path = folder / _STARTER.name
    for existing in (path, folder / SCHEMA_FILE):
        if existing.exists():
            raise HypospacyError(f"{existing} exists already. Edit the rules there, or name another folder.")
    folder.mkdir(parents=True, exist_ok=True)
    path.write_bytes(_STARTER.read_bytes())
    (folder / SCHEMA_FILE).write_text(json_schema(), encoding="utf-8")
    return path


def json_schema() -> str:
    return (
        json.dumps({"$schema": "https://json-schema.org/draft/2020-12/schema"} | RuleFile.model_json_schema(), indent=1)
        + "\n"
    )


def replacement_for(rule_id: str) -> str:
    """A shipped rule as YAML that takes its place when pasted into a site's file."""
    entries = load_rulebook().entries
    if rule_id not in entries:
        raise HypospacyError(f"No shipped rule has the id '{rule_id}'. {suggest(rule_id, entries)}")
    entry = entries[rule_id]
    fields = entry.rule.model_dump(exclude_unset=True)
    examples = {key: fields.pop(key) for key in ("match", "no_match") if key in fields}
    rule = {"id": rule_id, "replace": True} | fields | examples
    return yaml.safe_dump({entry.location[0]: [rule]}, sort_keys=False, allow_unicode=True, width=float("inf"))
