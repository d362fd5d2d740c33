"""What an author starts from: a new folder, an editor's schema, and a shipped rule or list to change."""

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
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema"} | RuleFile.model_json_schema()
    return json.dumps(schema, indent=1) + "\n"


def shipped_yaml(name: str) -> str:
    """The shipped rule with this id, or the word list with this name."""
    rulebook, bare = load_rulebook(), name.strip("{}")
    lists = rulebook.layers.lists
    if name in rulebook.entries:
        return replacement_for(name)
    if bare in lists:
        comment = "# In your own file, list only new entries. They are added to these.\n"
        return comment + _dump({"lists": {bare: lists[bare]}})
    advice = suggest(bare, [*rulebook.entries, *lists])
    raise HypospacyError(f"No shipped rule or list is called '{name}'. {advice}")


def replacement_for(rule_id: str) -> str:
    """A shipped rule as YAML that takes its place when pasted into a site's file."""
    entry = load_rulebook().entries[rule_id]
    fields = entry.rule.model_dump(exclude_unset=True)
    examples = {key: fields.pop(key) for key in ("match", "no_match") if key in fields}
    rule = {"id": rule_id, "replace": True} | fields | examples
    return _dump({entry.location[0]: [rule]})


class _Dumper(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        # Unquoted, these would be taken for slips when they are pasted in.
        needs_quotes = "," in value or value.startswith(("-", "–", "—", "−", "•", "“", "”", "‘"))
        return super().represent_scalar(tag, value, "'" if needs_quotes else style)


def _dump(content: object) -> str:
    return yaml.dump(content, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=float("inf"))
