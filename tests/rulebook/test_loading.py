import pytest

from hypospacy.clinical.medspacy import medspacy_headings
from hypospacy.errors import HypospacyError
from hypospacy.rulebook import RulesError, load_rulebook
from hypospacy.rulebook.files import SHIPPED
from hypospacy.rulebook.schema import MedspacySection

# Each is the third line of a rule, which is the fourth of its file.
SHAPE_MISTAKES = [
    ("mentions", "kind: term", "phrase: [x]", "unknown key 'phrase'. Did you mean 'phrases'?"),
    ("mentions", "phrases: [x]", "kind: symtom", "'kind' cannot be 'symtom'. Did you mean 'symptom'?"),
    ("mentions", "kind: term", "kind: drug", "the key 'kind' is here twice"),
    ("mentions", "kind: term", "phrases: {glucose}", "'phrases' needs a list"),
    ("mentions", "kind: term", "phrases: sugar of # today", "YAML drops everything from the # after 'sugar of'"),
    ("mentions", "kind: term", "phrases: [x, # units\n      y]", "YAML drops everything from the # after 'x'"),
    ("sections", "kind: family", "medspacy: family_hstory", "Did you mean 'family_history'?"),
]
MEANING_MISTAKES = """
cues:
  - {id: a, kind: negated, regex: '(low'}
  - {id: b, kind: negated, phrases: 'hypoglyc*'}
  - {id: c, kind: negated, phrases: '{glucos} x'}
  - {id: d, kind: negated}
  - {id: e, kind: negated, phrases: x, only: [sympton, PROBLEM]}
  - {id: f, kind: negated, phrases: x, skip: [glucse]}
  - {id: g, kind: negated, phrases: x, until: [stop.bt]}
  - {id: h, kind: negated, tokens: [{LOWER: bg45}]}
  - {id: i, kind: negated, tokens: [{LOWER: {IN: [low, Low]}}]}
  - {id: j, kind: negated, tokens: [{LOWR: low}]}
  - {id: k, kind: negated, tokens: [{LEMMA: drop}]}
  - {id: l, kind: negated, tokens: [{IS_DIGIT: maybe}]}
  - {id: m, kind: negated, tokens: [{LOWER: {REGEX: '('}}]}
  - {id: n, kind: negated, tokens: [{OP: '{0,30}'}, {LOWER: low}]}
sections:
  - {id: o, phrases: x, skip: [drugs]}
bands:
  - {id: p, decimals: 0, under: 5, units: [mmol]}
verdicts:
  - {id: q, needs: [low-readng], reason: x}
  - {id: r, needs: [term], unless: [term], reason: x}
units:
  - {id: s, name: g/L, phrases: gl, mg_dl: 100, severe: 1, low: 2, borderline: 3, high: 4, highest: 5}
  - {id: t, name: x, phrases: x, mg_dl: 1, severe: 2, low: 1, borderline: 3, high: 4, highest: 5}
"""


@pytest.mark.parametrize(("key", "sound", "mistake", "message"), SHAPE_MISTAKES)
def test_a_mistake_names_its_file_line_rule_and_mend(problems, key, sound, mistake, message):
    [problem] = problems(f"{key}:\n  - id: site.x\n    {sound}\n    {mistake}\n")
    assert problem.startswith("site.yaml:4: site.x: ")
    assert message in problem


def test_every_useless_rule_is_reported_at_once(problems):
    expected = [
        ("2: a", "bad regex"),
        ("3: b", "splits a word"),
        ("4: c", "Did you mean 'glucose'?"),
        ("5: d", "nothing to find"),
        ("6: e", "Did you mean 'symptom'?"),
        ("7: f", "Did you mean 'glucose'?"),
        ("8: g", "Did you mean 'stop.but'?"),
        ("9: h", "cut into ['bg', '45']"),
        ("10: i", "LOWER is never 'Low'"),
        ("11: j", "Did you mean 'LOWER'?"),
        ("12: k", "'LEMMA' needs a component"),
        ("13: l", "bad token pattern"),
        ("14: m", "bad regex"),
        ("15: n", "could hang a scan"),
        ("17: o", "Did you mean 'drug'?"),
        ("19: p", "Did you mean 'mmol/L'?"),
        ("21: q", "Did you mean 'low-reading'?"),
        ("22: r", "can never fire"),
        ("24: s", "unit.g-l has this name"),
        ("25: t", "thresholds must rise"),
    ]
    for problem, (place, message) in zip(problems(MEANING_MISTAKES), expected, strict=True):
        assert problem.startswith(f"site.yaml:{place}: ")
        assert message in problem


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("ignore: [{id: a, phrases: x}, {id: a, phrases: y}]", "a: duplicate id, also at site.yaml:1. Rename one."),
        ("ignore: [{id: term.hypo, phrases: x}]", "Add 'replace: true'"),
        ("ignore: [{id: term.hyppo, replace: true, phrases: x}]", "Did you mean 'term.hypo'?"),
        ("disable: [term.hyppo]", "no such rule to disable. Did you mean 'term.hypo'?"),
        ("mention: []", "Did you mean 'mentions'?"),
        ("disable: &a [*a]", "holds itself"),
        ("lists: {a: []}", "can never match"),
        ("ignore: [{id: a, tokens: [{LOWER: {FUZZY: {REGEX: a}}}]}]", "one inside the other"),
        ("mentions: [", "this is not YAML"),
        ("just a sentence", "needs lines of 'key: value'"),
        ("format: 2\nnovelty: x", "Upgrade hypospacy"),
        ("spellings: {hypo: [Hipo]}", "'Hipo' can never match"),
        ("spellings: {hypo: ['hi(po']}", "bad regex"),
        ("spellings: {low sugar: [ls]}", "must be one word"),
    ],
)
def test_mistakes_in_a_file(problems, text, message):
    [problem] = problems(text)
    assert message in problem


def test_hidden_rules(problems):
    found = problems("""
        mentions:
          - {id: inside-ignored, kind: term, phrases: ["my oral hypoglycemics [list]"]}
          - {id: first, kind: term, phrases: [wobble]}
          - {id: second, kind: term, phrases: [(wobble|wibble)]}
          - {id: partly, kind: term, phrases: [(low back|wabble)]}
          - {id: other-kind, kind: symptom, phrases: [wobble]}
          - {id: conditional, kind: term, phrases: [wabble], after: [a]}
        markers:
          - {id: anchor, role: glucose, phrases: [glc]}
          - {id: no-anchor, role: other, phrases: [glc]}
        bands:
          - {id: late, decimals: 0, least: 10, under: 30, units: [mg/dL]}
    """)
    assert [problem.split(". ")[0] for problem in found] == [
        "site.yaml:2: inside-ignored: always hidden by ignore.hypoglycemic-drug",
        "site.yaml:3: first: always hidden by second",
        "site.yaml:9: anchor: always hidden by no-anchor",
        "site.yaml:12: late: always hidden by band.small, band.overlap",
    ]


def test_scalars_stay_words_and_comments_stay_comments(site):
    rulebook = load_rulebook(
        site("""
        mentions:
        cues:
          - id: x # a comment
            kind: negated
            phrases:
              - no  # another
              - "on #" # and another
              - off
              - 010
    """)
    )
    assert rulebook.entries["x"].rule.phrases == ["no", "on #", "off", "010"]


def test_a_site_adds_replaces_and_disables(pipeline_with):
    nlp = pipeline_with("""
        disable: [term.insulin-reaction]
        lists: {tremor: [shoogly]}
        mentions:
          - {id: term.hypo, replace: true, kind: term, phrases: [wobble]}
    """)
    doc = nlp("A hypo, an insulin reaction, a wobble, shoogly and shaky.")
    assert [(span.text, span.id_) for span in doc.spans["mentions"] if span.label_ != "DRUG"] == [
        ("wobble", "term.hypo"),
        ("shoogly", "symptom.tremor"),
        ("shaky", "symptom.tremor"),
    ]


@pytest.mark.parametrize("name", ["more.yaml.txt", "more.ymal", "more"])
def test_a_misnamed_file_is_an_error(problems, name):
    [problem] = problems("disable: [term.hypo]", name)
    assert problem.startswith(f"{name}:1: this looks like a rule file")


@pytest.mark.parametrize("name", ["rules.rtf", "rules.docx", "Rules.DOC", "rules.odt"])
def test_a_word_processors_file_is_an_error(site, problems, name):
    site("")
    [problem] = problems(r"{\rtf1\ansi disable: term.hypo}", name)
    assert problem.startswith(f"{name}:1: rules in a word processor's file are not read")


def test_a_misnamed_file_in_utf_16_is_an_error(problems, tmp_path):
    (tmp_path / "rules.txt").write_text("disable: [term.hypo]", encoding="utf-16")
    assert "looks like a rule file" in problems("")[0]


def test_other_files_are_passed_over(site):
    for name in ("README.md", "old.yaml.bak", ".hidden.yaml", "schema.json"):
        site("disable: [term.hypo]", name)
    site("id,text\n1,hello", "messages.csv")
    assert "term.hypo" in load_rulebook(site("")).entries


def test_bad_folders(tmp_path):
    with pytest.raises(HypospacyError, match="no rules folder"):
        load_rulebook(tmp_path / "absent")
    with pytest.raises(HypospacyError, match="no rule file"):
        load_rulebook(tmp_path)
    (tmp_path / "site.yaml").write_text("lists: {a: [café]}", encoding="cp1252")
    with pytest.raises(RulesError, match="not UTF-8"):
        load_rulebook(tmp_path)


def test_the_shipped_folder_is_not_laid_over_itself():
    assert load_rulebook(SHIPPED).digest == load_rulebook().digest


def test_section_categories_are_those_of_medspacy():
    assert set(MedspacySection.__args__) == set(medspacy_headings())
