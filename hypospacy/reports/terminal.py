"""A scan as the terminal shows it: its progress, the flagged rows, and the closing summary."""

import re
from bisect import insort
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Any

from rich import box
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.table import Table
from rich.text import Text

from hypospacy.reports.worklist import Entry
from hypospacy.scanning.inbox import Message
from hypospacy.scanning.job import Summary
from hypospacy.scanning.outputs import Receive
from hypospacy.scanning.results import ERROR, NOT_ASSESSED, OK, SKIPPED, Result

_MOST_ROWS = 50
_MARGIN = 90
_REDRAW_SECONDS = 0.2
_CONTROL = re.compile("[\0-\x1f\x7f-\x9f]")  # a terminal would obey some of them


@contextmanager
def progress_bar(console: Console, total: int | None) -> Iterator[Receive]:
    columns = BarColumn(), MofNCompleteColumn(), "rows", TimeRemainingColumn()
    # No thread redraws it, since a process with threads cannot safely fork its workers.
    settings: dict[str, Any] = {
        "auto_refresh": False,
        "transient": True,
        "redirect_stdout": False,
        "disable": not console.is_terminal,
    }
    with Progress("Scanning", *columns, console=console, **settings) as progress:
        task = progress.add_task("", total=total)
        drawn = 0.0

        def advance(message: Message, result: Result) -> None:
            nonlocal drawn
            if monotonic() - drawn > _REDRAW_SECONDS:
                progress.update(task, completed=message.number, refresh=True)
                drawn = monotonic()

        yield advance


class Shortlist:
    """The most urgent of the flagged rows."""

    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.flagged = 0

    def add(self, message: Message, result: Result) -> None:
        if result["flagged"]:
            self.flagged += 1
            insort(self.entries, Entry.of(message, result), key=lambda entry: entry.urgency)
            del self.entries[_MOST_ROWS:]

    def show(self, console: Console) -> None:
        cut = f"The {_MOST_ROWS} most urgent of {self.flagged:,}. Add -o worklist.html to see them all."
        table = Table(box=box.HORIZONTALS, show_lines=True, caption=cut if self.flagged > _MOST_ROWS else None)
        scored = any(entry.result["score"] is not None for entry in self.entries)
        for heading in ("Id", "Level", "Lowest", *["Score"] * scored, "Message"):
            table.add_column(heading, overflow="fold")
        for entry in self.entries:
            result = entry.result
            level = Text(str(result["level"] or "-")) + Text(" now" if result["ongoing"] else "", "bold red")
            score = [f"{result['score']:.2f}"] if scored else []
            message = Text(" ").join(_marked(*passage) for passage in entry.passages(_MARGIN, most=2))
            table.add_row(_marked(entry.id, []), level, _marked(result["lowest_reading"] or "", []), *score, message)
        with console.capture() as drawn:
            console.print(table)
        console.file.write(drawn.get().encode(console.encoding, "replace").decode(console.encoding))


def _marked(text: str, ranges: list[tuple[int, int]]) -> Text:
    marked = Text(_CONTROL.sub(" ", text))
    for start, end in ranges:
        marked.stylize("bold black on yellow", start, end)
    return marked


def summary_lines(summary: Summary, seconds: float) -> list[str]:
    statuses, flagged = summary.statuses, summary.levels.total()
    counts = {
        "not flagged": statuses[OK] - flagged,
        "not assessed": statuses[NOT_ASSESSED],
        "skipped": statuses[SKIPPED],
        "with an unread attachment": summary.partly_read,
        "failed": statuses[ERROR],
    }
    listed = "".join(f", {count:,} {name}" for name, count in counts.items() if count)
    rows = "1 row" if statuses.total() == 1 else f"{statuses.total():,} rows"
    lines = [f"Scanned {rows} in {seconds:.1f} s: {flagged:,} flagged{listed}."]
    if summary.levels.keys() - {None}:
        levels = (f"{summary.levels[level]:,} at level {level}" for level in (3, 2, 1))
        lines.append(f"Flagged: {', '.join(levels)}, {summary.levels[None]:,} with no level.")
    if summary.resumed:
        lines.append(f"Resumed after row {summary.resumed:,}.")
    lines += [f"Row {number} failed. {error}" for number, error in summary.first_errors]
    if more := statuses[ERROR] - len(summary.first_errors):
        lines.append(f"{more:,} more failed. The column `error` of the output says why.")
    return lines
