"""Find the earlier message that a reply quotes."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence

from hypospacy.clinical.context import Mark, Target
from hypospacy.text.words import Words

RULE_ID = "layout.quoted"

_QUOTED_LINE = re.compile(r"^[ \t]{0,8}(?:>|&gt;)(?![ =]{0,2}\d{2,3}\b).*", re.MULTILINE)  # not "> 400: call"
_QUOTE_HEADER = re.compile(
    r"^[ \t]{0,8}(?:[-_=]{2,40} ?(?:original|previous|earlier) message\b"
    r"|on\b.{4,120}\bwrote:[ \t\r]*$"
    r"|from:.{1,120}\n(?:sent|date|to):)",
    re.MULTILINE | re.IGNORECASE,
)


def quote_marks(text: Words, targets: Sequence[Target]) -> Iterator[Mark]:
    """Only a quote with a reply beside it counts: a forwarded message alone is still a report."""
    if "\n" not in text.text:
        return
    quotes = (
        [found.span() for found in _QUOTED_LINE.finditer(text.text)] if ">" in text.text or "&" in text.text else []
    )
    header = _QUOTE_HEADER.search(text.text) if ":" in text.text or "--" in text.text or "__" in text.text else None
    if header and not any(start > header.start() for start, _ in quotes):
        quotes.append((header.start(), len(text.text)))
    ranges = [text.covering(*quote) for quote in quotes]
    if not ranges or sum(end - start for start, end in ranges) == len(text):
        return
    for target in targets:
        start, end = ranges[max(bisect_right(ranges, (target.start, len(text))) - 1, 0)]
        if start <= target.start < end:
            yield Mark(target, "quoted", RULE_ID, start, start + 1)
