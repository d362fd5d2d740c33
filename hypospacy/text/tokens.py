"""Cut a text into tokens with one regex."""

import re

_LETTER = r"[^\W\d_]"
_APOSTROPHE = "['’‘`´ʼ]"

# Every repeat is bounded, since spaCy's own token attributes are slow on very long tokens.
_TOKEN = re.compile(
    rf"""[A-Za-z]{{1,40}}+\  | [,.]\  | (?:              # most tokens
        [A-Za-z]{{1,40}}+(?![\w'’‘`´ʼ\u0300-\u036f])      # a plain word
      | [,()/;:] | \.(?![.!?])
      | (?i:(?:hg?b)?a1c)                                 # apart from its value in "a1c7.2"
      | [A-WYZa-wyz]\d{{1,3}}+(?![.,]\d){_LETTER}{{0,4}}  # D50, T1D, B12
      | {_LETTER}(?:{_LETTER}|[\u0300-\u036f]){{0,40}}+   # BG45 splits; CO2 and dont do not
        (?:{_APOSTROPHE}{_LETTER}{{1,3}}\b | \d(?!\d|[.,]\d|(?i:mmol)))?
      | \d{{1,2}}:\d\d(?::\d\d)?(?!\d)                    # 7:10
      | \d{{1,3}}(?:,000)+ | \d{{1,2}},\d{{3}}(?![\d,])   # 12,000
      | \d{{1,20}}+
        (?: \.\d{{1,6}} | (?<![\d,]\d)(?<!,\d\d)(?<!\d{{3}}),\d{{1,2}}(?!\d|,\d) | ,\d(?!\d|,\d))?  # 3.5 and 3,5
        (?i:(?<=0){_APOSTROPHE}?s\b | (?:st|nd|rd|th)\b)? # 50s, 3rd
      | &(?:lt|gt|amp|nbsp|quot);
      | [.!?]{{2,16}} | [-=_*]{{2,40}}
      | \s+
      | .
    )\ ?""",
    re.VERBOSE | re.DOTALL,
)
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


def split_tokens(text: str) -> list[str]:
    """The tokens, each with the one space that may follow it. Joined, they keep every offset of the text."""
    if not text.isascii():
        text = _LONE_SURROGATE.sub("\ufffd", text)  # half an emoji, which spaCy cannot store
    return _TOKEN.findall(text)
