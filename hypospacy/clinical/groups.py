"""Group the numerals that belong together: "60-90", "2 or 3", "128/62", "6 30"."""

from hypospacy.clinical.markers import Markers
from hypospacy.text.numerals import Numeral
from hypospacy.text.words import Words

Group = tuple[list[Numeral], list[str]]  # numerals, and what joins each to the next: to, or, / or clock


def grouped(text: Words, numerals: list[Numeral], markers: Markers) -> list[Group]:
    groups: list[Group] = []
    for numeral in numerals:
        join = _join(text, groups[-1][0][-1], numeral, markers) if groups else None
        if join and not _ends_date(*groups[-1], join, numeral):
            groups[-1][0].append(numeral)
            groups[-1][1].append(join)
        else:
            groups.append(([numeral], []))
    return groups


def _join(text: Words, left: Numeral, right: Numeral, markers: Markers) -> str | None:
    if right.start - left.end > 3 or any(map(text.opens_line, range(left.end, right.start + 1))):
        return None
    if left.end == right.start:  # "6 30" and "ten thirty", but not "March 4 55"
        clock = left.value <= 12 and 10 <= right.value < 60 and not (left.decimals or right.decimals)
        return "clock" if clock and markers.before(text.words, left.start, 0)[1] != "label" else None
    if text.words[left.end : right.start] == ["/"]:  # a spaced slash only parts the columns of a log
        return None if text.gap_before(left.end) and left.value > 31 else "/"
    if not left.value / 12 <= right.value <= left.value * 12:  # "3/4 - 142", "sugar 45 and 2 tablets"
        return None
    return markers.between(text.words, left.end, right.start)


def _ends_date(numerals: list[Numeral], joins: list[str], join: str, following: Numeral) -> bool:
    """In "3/6 48" and "3/16 - 48", the day is no hour and opens no range."""
    if join == "to" and joins == ["/"]:
        return max(numerals[0].value, numerals[1].value) < 32 <= following.value
    return join == "clock" and bool(joins)
