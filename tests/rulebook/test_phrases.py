import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hypospacy.rulebook.matcher import compile_phrases
from hypospacy.rulebook.phrases import PhraseError, PhraseParser
from hypospacy.text.spelling import Spelling
from hypospacy.text.words import Words

LISTS = {"pair": ["aa bb", "cc"], "loop": ["aa {loop}"]}


def parser():
    return PhraseParser(LISTS, Spelling({"sugar": ["suger"]}))


@pytest.mark.parametrize(
    ("phrase", "text", "expected"),
    [
        ("low sugar", "LOW-Suger, slow sugar", ["low sugar"]),
        ("didn't eat", "I didn’t eat. I didnt eat", ["didnt eat", "didnt eat"]),
        ("a [very] (low|bad low)", "a low, a very bad low, a very", ["a low", "a very bad low"]),
        ("x {pair}", "x aa bb x aa x cc", ["x aa bb", "x cc"]),
        ("bg #", "BG45, bg 3.1, bg fine", ["bg 45", "bg 3.1"]),
        ("a * low", "a bad low, a 2 low, a , low, a low", ["a bad low", "a 2 low"]),
        (r"\( - \)", "(-) hypo", ["( - )"]),
    ],
)
def test_syntax(phrase, text, expected):
    read = Words(text, Spelling({"sugar": ["suger"]}))
    found = compile_phrases([[phrase]], parser()).find(read)
    assert [" ".join(read.words[start:end]) for start, end, _ in found] == expected


@pytest.mark.parametrize(
    ("phrase", "message"),
    [
        ("(low", "never closed"),
        ("low)", "no partner"),
        ("[low]", "no word at all"),
        ("{pear}", "Did you mean 'pair'"),
        ("{loop}", "contains itself"),
        ("Low. Then fine", "two sentences"),
    ],
)
def test_bad_phrases(phrase, message):
    with pytest.raises(PhraseError, match=message):
        parser().parse(phrase)


# A phrase is drawn together with its reference: a regex over the words, each followed by a space.
def _joined(parts, phrase_glue, regex_glue):
    return phrase_glue.join(phrase for phrase, _ in parts), regex_glue.join(regex for _, regex in parts)


def _grow(inner):
    several = st.lists(inner, min_size=1, max_size=3)
    choices = several.map(lambda parts: _joined(parts, "|", "|"))
    return st.one_of(
        several.map(lambda parts: _joined(parts, " ", "")),
        choices.map(lambda pair: (f"({pair[0]})", f"(?:{pair[1]})")),
        choices.map(lambda pair: (f"[{pair[0]}]", f"(?:{pair[1]})?")),
    )


ATOMS = [(word, f"{word} ") for word in ("aa", "bb", "cc", "7", ",")]
ATOMS += [("#", r"\d+ "), ("*", r"\w+ "), ("{pair}", "(?:aa bb |cc )")]
PHRASES = st.recursive(st.sampled_from(ATOMS), _grow, max_leaves=6).filter(lambda pair: not re.fullmatch(pair[1], ""))
TEXTS = st.lists(st.sampled_from(["aa", "bb", "cc", "zz", "7", "42", "٤٥", ",", ";"]), max_size=9)


@given(st.lists(PHRASES, min_size=1, max_size=4), st.lists(TEXTS, min_size=4, max_size=8))
def test_the_automaton_agrees_with_regexes(phrases, texts):
    groups, shared = [[phrase] for phrase, _ in phrases], parser()
    forward, backward = compile_phrases(groups, shared), compile_phrases(groups, shared, mirrored=True)
    for words in texts:  # one automaton for all, since it builds its states as it goes
        text, size = Words(" ".join(words), Spelling({})), len(words)
        expected = [
            (start, end, labels)
            for start in range(size)
            for end in range(start + 1, size + 1)
            for joined in [" ".join(words[start:end]) + " "]
            if (labels := [label for label, (_, regex) in enumerate(phrases) if re.fullmatch(regex, joined)])
        ]
        assert forward.find(text) == forward.find_in(words) == expected
        inner = [one for one in expected if one[0] >= 1 and one[1] < size]
        assert forward.find(text, 1, size - 1) == inner
        for edge in range(size + 1):
            opening = [(end, labels) for start, end, labels in expected if start == edge]
            closing = [(start, labels) for start, end, labels in expected if end == edge]
            assert forward.longest(words, edge, size) == max(opening, default=None)
            assert backward.longest(words, edge, 0) == min(closing, default=None)
