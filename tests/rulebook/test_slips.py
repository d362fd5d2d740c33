"""What word processors and hurried hands do to a rule file either works, or is named."""

import pytest
import yaml

from hypospacy.rulebook import load_rulebook
from hypospacy.rulebook.book import rulebook_from
from hypospacy.rulebook.files import Source
from hypospacy.rulebook.pasted import as_typed

RULE = "mentions:\n  - id: site.x\n    kind: term\n"


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("[wobble, “funny do”, ‘queer spell’]", ["wobble", "funny do", "queer spell"]),
        ("[“one of {his} turns”, “a, b”, “bg #”, “[c] d: e”]", ["one of {his} turns", "a, b", "bg #", "[c] d: e"]),
        ("[café, ‘i’m low’, “i'm low\", “\\bx”]", ["café", "i’m low", "i'm low", "\\bx"]),
        ("“Plan: juice”  # a “comment”", "Plan: juice"),
        ("\n\xa0\xa0-\xa0a\xa0b\u200b\n  - “{c}”", ["a b", "{c}"]),
        ("\n  - “Low”, he said.\n  - He said, “low”", ["“Low”, he said.", "He said, “low”"]),
        ("['“low”', \"a, “b”, c\"]", ["“low”", "a, “b”, c"]),
    ],
)
def test_pasted_quotes_and_spaces(written, read):
    assert yaml.safe_load(as_typed(f"key: {written}\nnext: “x”\n")) == {"key": read, "next": "x"}


def test_a_pasted_file_works(pipeline_with):
    nlp = pipeline_with(f"lists:\n  meter: [“blippo”]\n{RULE}    phrases: [wobble, ‘funny do’]".replace(" ", "\xa0"))
    doc = nlp("A funny do. Blippo 48.")
    assert (doc.spans["mentions"][0].id_, doc.spans["glucose"][0].text) == ("site.x", "48")


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("lists:\n  meters: [zorbo]", 2, "nothing uses the list 'meters'. Did you mean 'meter'?"),
        ("lists:\n  GLUCOSE: [shugs]", 2, "Did you mean 'glucose'?"),
        ("lists:\n  glucose: glc, bgl2", 2, "'glc, bgl2' is read as one entry"),
        ("lists:\n  meter:\n    – blippo", 3, "plain hyphen and a space"),
        ("lists:\n  meter:\n    -blippo", 3, "plain hyphen and a space"),
        ("spellings:\n  hypo: hipo,hyppo", 2, "read as one entry"),
        ("keywords:\n  - id: x\n    role: direct\n    contains: a, b", 4, "read as one entry"),
        (RULE + "    phrases: fff, wobbly do", 4, "site.x: 'fff, wobbly do' is read as one entry"),
        (RULE + "    phrases: x\n    unless_text:\n      - (a|b), c", 6, "read as one entry"),
        (RULE + "    phrases:\n      - sugar dip\n        the wibbles", 5, "one entry, 'sugar dip the wibbles'"),
        (RULE + "    phrases: [a, sugar dip\n      the wibbles]", 4, "YAML joins this line and the next"),
        (RULE + "    phrases: [“funny do, wobble]", 4, "the curly quote “"),
        (RULE + "    phrases: [(‘a’|b)]", 4, "the curly quote ‘"),
    ],
)
def test_a_silent_slip_is_an_error(problems, text, line, message):
    [problem] = problems(text)
    assert problem.startswith(f"site.yaml:{line}: ")
    assert message in problem


def test_what_is_meant_is_no_slip(site):
    site("lists: {spell: [wobble], inner: [wibble], outer: ['{inner}']}", "lists.yaml")
    phrases = ["'a, b'", "'c\n        d'", "e (,|and) f", "bg 3,5", "i’m off", "\\“ g", "'{ spell }'", "'{outer}'"]
    load_rulebook(site(RULE + "    phrases:" + "".join(f"\n      - {phrase}" for phrase in phrases)))


def test_saved_rules_open_in_spite_of_a_slip():
    assert rulebook_from((*load_rulebook().sources, Source("site.yaml", "lists: {meters: [zorbo]}", False)))


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("mentions:\n  - id: x\n\tkind: term", 3, "with a tab"),
        ("mentions:\n  - id: x\n    kind:term\n    phrases: a", 3, "space after the colon"),
        ("mentions:\n  - id: x\n    kind:term\n", 3, "space after the colon"),
        ("mentions:\n  - id:x\n    kind: term", 2, "space after the colon"),
        ("mentions:\n  – id: x\n\n    # why\n    kind: term", 2, "plain hyphen"),
        ("mentions:\n  -id: x\n    kind: term", 2, "space after the hyphen"),
        (RULE + "  – id: y\n    kind: term", 4, "plain hyphen"),
        (RULE + "   phrases: a", 4, "indentation is uneven"),
        (RULE + "      match: He said “low”.", 4, "indentation is uneven"),
        ("format: 1\n mentions:\n   - id: x", 2, "indentation is uneven"),
        (RULE + '    phrases: ["a”]\n    match: b', 4, "Curly quotes"),
        (RULE + '    phrases: ["a”]\n    match: ["b"]', 4, "Curly quotes"),
        (RULE + "    phrases: [“a {his} b]", 4, "Curly quotes"),
        (RULE + "    phrases:\n      - a\n      b\n", 6, "Start the line with '- '"),
        (RULE + '    phrases: "a", "b"', 4, "Put [ ] around"),
        (RULE + "    phrases: [a\n    match: b", 4, "bracket is never closed"),
        (RULE + "    phrases: 'a\n    match: b", 4, "quote is never closed"),
        (RULE + "    phrases: [a {his} b]", 4, "Put single quotes"),
        (RULE + "    match: Plan: juice", 4, "Put single quotes"),
        (RULE + '    regex: "\\d"', 4, "Put single quotes"),
        (RULE + "    match: a\x1b[2J", 4, "control character"),
        ("{\\rtf1\\ansi mentions:\\par\n  - id: x\\par\n}", 1, "rich text"),
    ],
)
def test_bad_yaml_shows_its_line_and_cause(problems, text, line, cause):
    [problem] = problems(text)
    assert problem.startswith(f"site.yaml:{line}: this is not YAML. ")
    assert cause in problem
    shown = text.split("\n")[line - 1].replace("\t", "<tab>").replace("\x1b", "?")
    assert problem.endswith(f"\n    {line} | {shown}")
