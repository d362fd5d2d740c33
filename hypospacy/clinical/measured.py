"""Decide which numbers are measured glucose values: by rule where that is plain, else by scorecard or layout."""

from collections.abc import Iterator, Sequence
from itertools import compress
from math import inf, tanh

from hypospacy.clinical.markers import Nearby
from hypospacy.clinical.numbers import Number
from hypospacy.clinical.scorecard import Scorecard
from hypospacy.text.words import Words

# The log-odds from which a number is a reading, chosen by cross-validation. A missed low costs more than a missed high.
_MEASURED, _MEASURED_IF_LOW = -0.3, -1.2
_NEIGHBOURS, _PULL = 4, 1.5  # how many numbers on each side have a say, and the most log-odds that they add or take


def which_are_measured(text: Words, numbers: Sequence[Number], nearby: Nearby, scorecard: Scorecard) -> Iterator[bool]:
    odds = [_log_odds(text, number, nearby, scorecard) for number in numbers]
    decided = [
        own >= _MEASURED or (own >= _MEASURED_IF_LOW and _may_be_low(number))
        for own, number in zip(_shared(numbers, odds), numbers, strict=True)
    ]
    logs = set() if all(decided) else {_log_row(text, number) for number in compress(numbers, decided)} - {None}
    previous = None
    for number, measured in zip(numbers, decided, strict=True):
        measured = (
            measured or _continues_list(text, previous, number) or (bool(logs) and _log_row(text, number) in logs)
        )
        measured = measured and not _is_reference_range(text, previous, number)
        previous = number if measured else None
        yield measured


def _log_odds(text: Words, number: Number, nearby: Nearby, scorecard: Scorecard) -> float:
    if _is_bare_count(number):
        return -inf
    return inf if _is_plain_reading(number) else scorecard.log_odds(text, number, nearby)


def _shared(numbers: Sequence[Number], odds: list[float]) -> Iterator[float]:
    """Numbers of like size and form tend to be of one kind: all readings, or all weights."""
    for index, own in enumerate(odds):
        if len(odds) == 1 or abs(own) > 2 * _PULL:  # alone, or too sure to be swayed
            yield own
            continue
        numeral, votes = numbers[index].largest, []
        for place in range(max(index - _NEIGHBOURS, 0), min(index + _NEIGHBOURS + 1, len(odds))):
            other = numbers[place].largest
            alike = numeral.value / 3 < other.value < numeral.value * 3 and bool(other.decimals) == bool(
                numeral.decimals
            )
            if alike and place != index:
                votes.append(tanh(odds[place] / 2))
        yield own + _PULL * sum(votes) / (len(votes) + 1)


def _is_bare_count(number: Number) -> bool:
    """A bare 1, 2 or 3 is a count or an hour, as in "shaky around 2": too seldom a reading to be worth weighing."""
    if number.largest.value >= 4 or number.largest.decimals or number.named or number.unit:
        return False
    return number.role in (None, "time") and number.qualifier != "below"


def _is_plain_reading(number: Number) -> bool:
    """Whether the rules alone settle that a number is a measured reading: "sugar was 48"."""
    reported = number.role == "report" and number.topic_words and number.ends_well and 34 <= number.largest.value < 600
    if not (number.named or reported) or number.target or number.joins[:1] == ["/"]:
        return False
    if number.qualifier in ("below", "above"):  # most are thresholds, unless a marker holds the number
        return number.named and number.subject is not None and number.subject.end > number.start
    numeral = number.largest
    if number.unit or numeral.decimals or 20 <= numeral.value < 1900:
        return True
    tied = number.severe or number.role in ("link", "lead")
    return numeral.value < 20 and number.ends_well and tied and "time" not in number.lead


def _may_be_low(number: Number) -> bool:
    """Narrower than the observer's range: most bare numbers from 20 to 33 are doses or ages, and each would flag."""
    numeral = number.largest
    looks_low = numeral.value < 3.9 if numeral.decimals else 34 <= numeral.value < 70
    subject = number.subject
    claimed = subject and subject.role != "glucose" and number.start - subject.end < 12 and number.role != "lead"
    return looks_low and number.topic_words > 0 and not claimed


def _is_reference_range(text: Words, previous: Number | None, number: Number) -> bool:
    """A lab prints the normal range after the value: "Glucose 95 (65-99)", "95 (normal range 60-159)"."""
    if previous is None or previous.joins or number.joins != ["to"] or number.start - previous.end > 4:
        return False
    between = text.words[previous.end : number.start]
    if number.target and between[:1] == ["("]:
        return True
    least, most = (numeral.value for numeral in number.numerals)
    normal = 3 <= least <= 4.5 and 5.4 <= most <= 7.8 if most < 20 else 60 <= least <= 80 and 99 <= most <= 140
    return normal and all(len(word) == 1 and word != "," for word in between)


def _continues_list(text: Words, previous: Number | None, number: Number) -> bool:
    """As in "104 98 67", "5.1, 3.4", or a log on one line: "Jan 9 = 89; Jan 10 = 37", "M-127 T-110 W-52"."""
    if previous is None or number.joins:
        return False
    listed = number.ends_well and text.words[previous.end : min(number.start, previous.end + 2)] in ([], [","])
    if not (listed or _is_next_entry(text, previous, number)):
        return False
    before, now = previous.largest, number.largest
    return bool(before.decimals) == bool(now.decimals) and before.value / 6 < now.value < before.value * 6


def _is_next_entry(text: Words, previous: Number, number: Number) -> bool:
    """Each follows a date or time, and nothing else is named between them."""
    same_sign = text.words[previous.start - 1] == text.words[number.start - 1]
    return (
        number.start - previous.end <= 5
        and number.subject == previous.subject
        and all(entry.after_dropped or entry.role == "time" for entry in (previous, number))
        and (same_sign or number.end == number.sentence[1] or not text.words[number.end].isalpha())
    )


def _log_row(text: Words, number: Number) -> tuple[str | None, bool] | None:
    """What the entries of a pasted log share: each follows a date or time, with no prose around it."""
    first, last = number.sentence
    dated = number.role == "time" or number.after_dropped
    if (
        not dated
        or number.joins
        or not text.opens_line(first)
        or not (number.largest.decimals or number.largest.value >= 20)
    ):
        return None
    prose = sum(len(word) > 3 and word.isalpha() for word in text.words[first : min(last, first + 30)])
    return (
        (number.role, bool(number.largest.decimals))
        if prose <= 1 and not (number.subject and number.subject.end > first)
        else None
    )


def is_glucose_figure(number: Number) -> bool:
    """Whether a number that nobody measured is still about glucose: a target, a threshold, a what-if."""
    numeral, subject = number.largest, number.subject
    if not (number.unit or (number.ends_well and (numeral.decimals or 40 <= numeral.value <= 600))):
        return False
    if number.target and number.topic_words and 70 <= number.numerals[0].value <= 80 and 100 < numeral.value <= 180:
        return True  # the usual goal, whatever was named last: "A1c 7.2, goal 70-130"
    if subject and subject.end >= number.sentence[0]:
        return subject.role == "glucose" and bool(
            number.named or number.unit or number.target or number.qualifier or number.joins == ["to"]
        )
    return bool(number.lead and number.unit) or bool(number.topic_words and number.target and not numeral.decimals)
