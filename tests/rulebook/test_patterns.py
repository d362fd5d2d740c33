import traceback

import pytest
import spacy

from hypospacy.errors import HypospacyError, RuleTimeoutError
from hypospacy.rulebook import patterns
from hypospacy.rulebook.patterns import TimedRegex, TimedSpelling, TokenPattern

BLANK = spacy.blank("en")
EXPONENTIAL = "(a|aa|[ab])+c"
TRAP = "a" * 38 + "cb"


def found(tokens, text):
    return [text[start:end] for start, end in TokenPattern(tokens, "x").find(BLANK(text), 0, len(text))]


@pytest.mark.parametrize(
    ("tokens", "text", "expected"),
    [
        ([{"LOWER": "no"}, {"IS_DIGIT": "true"}], "No 5, no way", ["No 5"]),
        ([{"like_num": "no", "length": {">=": "5"}}], "12345 sugar low", ["sugar"]),
        ([{"TEXT": "15"}, {"LENGTH": "1"}], "15 g 15 mg", ["15 g"]),
        ([{"LOWER": {"REGEX": "^hyp"}}], "Hypo or unhyped", ["Hypo"]),
        ([{"TEXT": {"REGEX": "^hyp"}}], "Hypo", []),
        ([{"LOWER": {"REGEX": "^hyp", "NOT_IN": ["hyper"]}}], "hyper hypo", ["hypo"]),
        ([{"LOWER": {"REGEX": "^hyp", "IN": ["hypo", "low"]}}], "hyper hypo low", ["hypo"]),
        ([{"LOWER": {"REGEX": {"IN": ["^a", "^b"], "NOT_IN": ["z$"]}}}], "ab bz ba ca", ["ab", "ba"]),
        ([{"LOWER": "a"}, {"LOWER": {"REGEX": "^z"}, "OP": "!"}], "a z a b", ["a b"]),
    ],
)
def test_token_patterns(tokens, text, expected):
    assert found(tokens, text) == expected


@pytest.mark.parametrize("padding", [0, 19, 38, 41, 75])
def test_repeats_are_found_once_wherever_they_stand(padding):
    tokens = [{"LOWER": "very", "OP": "+"}, {"LOWER": "low"}]
    assert found(tokens, "so " * padding + "very very very low") == ["very very very low"]


def test_an_empty_match_is_none():
    assert TimedRegex("x*", "x").find("a xx b") == [(2, 4)]


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(patterns, "_SECONDS", 0.02)
    monkeypatch.setattr(patterns, "_SECONDS_PER_CHARACTER", 0)  # or a fast machine finishes in time


@pytest.mark.parametrize(
    "run",
    [
        lambda: TimedRegex(EXPONENTIAL + "$", "x").find(TRAP),
        lambda: found([{"LOWER": {"REGEX": EXPONENTIAL + "$"}}], TRAP),
        lambda: found([{"OP": "*"}, {"OP": "*"}, {"OP": "*"}], "aaaa " * 400),
        lambda: TimedSpelling({"x": [EXPONENTIAL]}, [("x", EXPONENTIAL)])[TRAP],
    ],
)
def test_nothing_hangs(impatient, run):
    with pytest.raises(RuleTimeoutError) as caught:
        run()
    assert "aaaa" not in str(caught.value)


def test_a_site_spelling_is_timed_in_the_pipeline(pipeline_with):
    nlp = pipeline_with(f"spellings: {{hypo: ['hi+po', '{EXPONENTIAL}']}}")
    assert nlp("I had a hiipo.")._.hypo.by_rules
    with pytest.raises(RuleTimeoutError, match="A spelling of 'hypo'"):
        nlp(TRAP)


def test_an_error_in_spacy_quotes_no_text(monkeypatch):
    class Failing(patterns.Matcher):
        def __call__(self, span, **settings):
            raise ValueError(span.text)

    monkeypatch.setattr(patterns, "Matcher", Failing)
    text = "Morag"
    with pytest.raises(HypospacyError, match="rule x") as caught:
        found([{"LOWER": "low"}], text)
    assert text not in "".join(traceback.format_exception(caught.value))
