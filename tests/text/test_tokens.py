from concurrent.futures import ThreadPoolExecutor
from itertools import product
from string import ascii_lowercase

import pytest
from hypothesis import given
from hypothesis import strategies as st
from spacy.lang.en import English
from spacy.lang.lex_attrs import LEX_ATTRS

from hypospacy.components.lexemes import QUICK_GETTERS
from hypospacy.text import table
from hypospacy.text.numerals import find_numerals
from hypospacy.text.sieve import key_of
from hypospacy.text.spelling import Spelling
from hypospacy.text.words import Words


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("BG45", "BG 45"),
        ("BG3.1mmol/L", "BG 3.1 mmol / L"),
        ("45/120", "45 / 120"),
        ("3,5 then 88,121,62", "3,5 then 88 , 121 , 62"),
        ("dont don't don’t", "dont don't don’t"),
        ("the 50s, 60's", "the 50s , 60's"),
        ("D50 T1D B12 CO2 a1c7.2", "D50 T1D B12 CO2 a1c 7.2"),
        ("7:10am", "7:10 am"),
        ("12,000 steps", "12,000 steps"),
    ],
)
def test_tokens(nlp, text, tokens):
    assert [token.text for token in nlp.make_doc(text)] == tokens.split()


@pytest.mark.parametrize(
    "sentences",
    [
        ["I was low.", "It passed!", "Why?"],
        ["I WAS LOW.", "IT PASSED."],
        ["no lows.", "sugar fine."],
        ["It was 45.", "I ate."],
        ["Dr. Lee said 3.5 mg b.i.d. was fine."],
        ["Denies chest pain", "Hypoglycemia twice", "- takes insulin"],
        ["1. No lows", "2. Dizzy"],
        ["She reports that since the last visit there have been no\nepisodes of hypoglycemia."],
        ["One paragraph and", "another"],
        [" ".join(["and on it goes"] * 16), "i had a low"],
    ],
)
def test_sentences(nlp, sentences):
    joint = (
        " "
        if sentences[0][-1] in ".!?" or len(sentences[0]) > 200
        else "\n\n"
        if sentences[0].endswith("and")
        else "\n"
    )
    assert [sentence.text.strip() for sentence in nlp(joint.join(sentences)).sents] == sentences


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("forty-five", 45),
        ("three point two", 3.2),
        ("one hundred and twenty", 120),
        ("one twenty", 120),
        ("fifties", 50),
        ("3,5", 3.5),
        ("1,500", 1500),
    ],
)
def test_numerals(text, value):
    assert [numeral.value for numeral in find_numerals(Words(text, Spelling({})))] == [value]


@given(st.text())
def test_offsets_refer_to_the_text_as_given(nlp, text):
    doc = nlp.make_doc(text)
    assert doc.text == text
    assert all(text[token.idx : token.idx + len(token)] == token.text for token in doc)


def test_a_run_of_punctuation_makes_few_short_tokens(nlp):
    assert {len(token) for token in nlp.make_doc("!" * 4000)} == {16}


def test_half_an_emoji_keeps_its_place(nlp):
    doc = nlp("\ud83d sugar 45")
    assert doc.spans["glucose"][0].start_char == 8


@pytest.mark.parametrize(
    "text",
    [
        "Anoche me bajó el azúcar y tuve que tomar jugo.",
        "Tengo el azúcar baja",
        "Mein Blutzucker war heute Nacht sehr niedrig.",
        "J'ai fait une hypo cette nuit",
        "Minha glicose caiu ontem à noite",
        "Bumaba ang asukal ko kagabi",
        "Đường huyết của tôi bị tụt",
        "Ночью у меня упал сахар",
        "我昨晚血糖很低",
        "انخفض السكر عندي الليلة",
    ],
)
def test_other_languages_are_not_assessed(nlp, text):
    assert nlp(text)._.hypo.assessed is False


@pytest.mark.parametrize(
    "text",
    [
        "BG 45",
        "Na 139 K 4.1 Cl 98 CO2 26 BUN 56 Cr 1.4 glu 45",
        "pt c/o n/v, s/p CABG x3, D50 given",
        "atorvastatin lisinopril amlodipine tamsulosin",
        "Thanks Dr. Nguyen",
        "Refill pls",
        "ataxia, dyspnea, asthenia",
    ],
)
def test_terse_english_is_assessed(nlp, text):
    assert nlp(text)._.hypo.assessed is True


def test_words_first_met_in_a_memory_zone_are_read_again_after_it(nlp):
    if not hasattr(nlp, "memory_zone"):
        pytest.skip("memory zones came with spaCy 3.8")
    with nlp.memory_zone():
        assert nlp("Zibbleworth had a hypo.")._.hypo.flagged
    assert nlp("Zibbleworth had a hypo.")[0].text == "Zibbleworth"


def test_threads_read_the_right_words_while_the_table_grows_and_starts_anew(monkeypatch):
    monkeypatch.setattr(table, "CACHE_SIZE", 700)
    spelling = Spelling({})
    texts = [[str(number) for number in range(first, first + 900)] for first in range(0, 9000, 300)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda words: Words(" ".join(words), spelling).words, texts)) == texts


def test_a_word_that_only_shares_a_key_with_a_number_word_is_no_number():
    words = map("".join, product(ascii_lowercase, repeat=4))
    twin = next(word for word in words if key_of(word) == key_of("forty"))
    assert find_numerals(Words(twin, Spelling({}))) == []


SPECIAL = st.sampled_from(
    ["Ten", "a@b.org", "$$", "_", "AAAAAaaaaa11111", "third", "3rd", "1/2", "www.example.org", "''", "``", *"(«❮“”»]"]
)


@given(st.one_of(SPECIAL, st.text(min_size=1, max_size=8)))
def test_a_word_gets_the_attributes_that_spacy_would_give_it(word):
    theirs = LEX_ATTRS | English.Defaults.lex_attr_getters
    assert {key: get(word) for key, get in QUICK_GETTERS.items()} == {key: theirs[key](word) for key in QUICK_GETTERS}
