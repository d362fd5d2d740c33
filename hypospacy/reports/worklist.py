"""The messages that a nurse should read, most urgent first."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from markupsafe import Markup

from hypospacy.io.atomic import replacing
from hypospacy.io.rows import as_text
from hypospacy.reports.pages import highlight, render
from hypospacy.scanning.inbox import Message
from hypospacy.scanning.outputs import Output, Receive
from hypospacy.scanning.results import OK, Result
from hypospacy.text.ranges import merged

# Level 1 has no group of its own, so that a low of unknown level never sinks below it.
GROUPS = ("Low now", "Level 3", "Level 2", "Other lows")
_SHOWN_WHOLE = 900
_MARGIN = 150
_PASSAGES = 4


class Entry(NamedTuple):
    number: int
    id: str
    patient: str
    time: str
    text: str
    result: Result

    @classmethod
    def of(cls, message: Message, result: Result) -> "Entry":
        about = as_text(message.id), as_text(message.patient), as_text(message.time)
        return cls(message.number, *about, as_text(message.text), result)

    @property
    def group(self) -> str:
        return GROUPS[self.urgency[0]]

    @property
    def urgency(self) -> tuple[int, int, float, bool, int]:
        """Sorts the most urgent first."""
        level = self.result["level"]
        by_level = {3: 1, 2: 2}.get(level, 3)  # an index of GROUPS
        group = 0 if self.result["ongoing"] else by_level
        return group, by_level, -(self.result["score"] or 0), level == 1, self.number

    @property
    def ranges(self) -> list[tuple[int, int]]:
        return [(span["start"], span["end"]) for span in self.result["evidence"]]

    def passages(self, margin: int, most: int) -> Iterator[tuple[str, list[tuple[int, int]]]]:
        """The text around the strongest evidence, each piece with the ranges to mark in it."""
        around = (self._widen(start, end, margin) for start, end in self.ranges[:most] or [(0, margin)])
        for first, last in merged(around):
            before, after = "…" if first else "", "…" if last < len(self.text) else ""
            shift = len(before) - first
            inside = [(start + shift, end + shift) for start, end in self.ranges if first <= start and end <= last]
            yield before + self.text[first:last] + after, inside

    def _widen(self, start: int, end: int, margin: int) -> tuple[int, int]:
        """Add up to `margin` characters of whole words on each side."""
        first, last = 0, len(self.text)
        if start > margin:
            space = self.text.find(" ", start - margin, start)
            first = start if space == -1 else space + 1
        if end + margin < len(self.text):
            space = self.text.rfind(" ", end, end + margin)
            last = end if space == -1 else space
        return first, last

    @property
    def excerpt(self) -> Markup | None:
        """None for a text that is short enough to show whole."""
        if len(self.text) <= _SHOWN_WHOLE:
            return None
        return Markup("\n").join(highlight(*passage) for passage in self.passages(_MARGIN, _PASSAGES))

    @property
    def marked(self) -> Markup:
        return highlight(self.text, self.ranges)


class Worklist:
    def __init__(self) -> None:
        self.flagged: list[Entry] = []
        self.unassessed: list[Entry] = []
        self.total = 0
        self.from_staff = 0

    def add(self, message: Message, result: Result) -> None:
        self.total += 1
        if message.from_staff:
            self.from_staff += 1
        elif result["flagged"]:
            self.flagged.append(Entry.of(message, result))
        elif result["status"] != OK or message.unread:
            self.unassessed.append(Entry.of(message, result))

    def page(self, source: str, stamp: dict[str, Any]) -> str:
        self.flagged.sort(key=lambda entry: entry.urgency)
        groups = {group: [entry for entry in self.flagged if entry.group == group] for group in GROUPS}
        return render("worklist.html", worklist=self, groups=groups, source=source, stamp=stamp, made=datetime.now())


def worklist_page(path: Path, source: str, stamp: dict[str, Any]) -> Output:
    @contextmanager
    def receiver() -> Iterator[Receive]:
        worklist = Worklist()
        with replacing(path) as draft:
            yield worklist.add
            draft.write_text(worklist.page(source, stamp), encoding="utf-8")

    return Output(path, receiver())
