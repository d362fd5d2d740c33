"""The YAML and JSON in the docs for rule authors do what the pages say."""

import re
import runpy

from hypospacy.rulebook.schema import READING_FACTS, RULE_KEYS, MarkerRole, MentionKind, RuleFile


def blocks(page, *languages):
    return re.findall(rf"```({'|'.join(languages)})\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


def errors(result):
    return re.findall(r"(?im)^error: .*", result.output)


def test_the_tutorial_fails_as_shown_and_then_passes(rules, root, folder_with):
    draft, output, mended = (text for _, text in blocks(root / "docs/writing-rules.md", "yaml", "text"))
    assert errors(rules("check", folder_with(draft))) == output.splitlines()
    assert errors(rules("check", folder_with(mended))) == []


def test_the_examples_of_the_reference_pass(rules, root, folder_with):
    for number, (language, text) in enumerate(blocks(root / "docs/rule-format.md", "yaml", "json")):
        folder = folder_with(text, name=f"{number:02}.{language}")
    assert errors(rules("check", folder)) == []


def test_the_reference_names_every_key_and_value(root):
    page = (root / "docs/rule-format.md").read_text(encoding="utf-8")
    keys = {key for model in (RuleFile, *RULE_KEYS.values()) for key in model.model_fields}
    names = {*keys, *READING_FACTS, *MarkerRole.__args__, *MentionKind.__args__}
    assert [name for name in names if not re.search(f"`{name}[`:]", page)] == []


def test_the_example_script(root, capsys):
    runpy.run_path(root / "examples/fix_a_rule.py")
    assert capsys.readouterr().out.startswith("Shipped rules: False\nErrors: []\nWith the new rule: True")
