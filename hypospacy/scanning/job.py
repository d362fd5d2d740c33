"""Scan an inbox into any number of outputs."""

import os
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from itertools import islice, tee
from pathlib import Path

from hypospacy.errors import HypospacyError
from hypospacy.io.readers import STANDARD_STREAM
from hypospacy.scanning.inbox import Inbox, Message
from hypospacy.scanning.journal import Journal
from hypospacy.scanning.outputs import Output, Receive
from hypospacy.scanning.results import ERROR, Result
from hypospacy.scanning.scanner import Extras, Scanner

_ERRORS_NAMED = 5


@dataclass
class Summary:
    statuses: Counter[str] = field(default_factory=Counter)
    levels: Counter[int | None] = field(default_factory=Counter)
    """Of the flagged rows."""
    partly_read: int = 0
    resumed: int = 0
    first_errors: list[tuple[int, str]] = field(default_factory=list)

    def add(self, message: Message, result: Result) -> None:
        self.statuses[result["status"]] += 1
        self.partly_read += bool(message.unread and not message.refusal)
        if result["flagged"]:
            self.levels[result["level"]] += 1
        if result["status"] == ERROR and len(self.first_errors) < _ERRORS_NAMED:
            self.first_errors.append((message.number, result["error"]))


def run_scan(
    inbox: Inbox,
    scanner: Scanner,
    outputs: Sequence[Output],
    *,
    jobs: int = 1,
    resume: bool = False,
    watchers: Sequence[Receive] = (),
) -> Summary:
    """Every row goes to every output, in order, and to the watchers."""
    files = [output.path for output in outputs if output.is_file]
    _check_files(inbox.path, files)
    resumable = bool(files) and not inbox.is_stream
    if resume and not resumable:
        raise HypospacyError("--resume needs a file or folder to read and a file to write.")
    extras = {name: get for output in outputs for name, get in output.extras.items()}
    journal = None
    try:
        with ExitStack() as stack:
            receivers = [stack.enter_context(output.receiver) for output in outputs]
            if resumable:
                identity = {"input": inbox.fingerprint(), "outputs": sorted(extras), "columns": list(scanner.columns)}
                journal = Journal(files[0], identity | scanner.stamp | scanner.site_settings, resume=resume)
            summary = Summary(resumed=journal.length if journal else 0)
            for message, result in _results(inbox, scanner, extras, jobs, journal):
                for receive in (*receivers, summary.add, *watchers):
                    receive(message, result)
    except BaseException:
        if journal and not journal.length:
            journal.remove()
        raise
    if journal:
        journal.remove()
    return summary


def _results(
    inbox: Inbox, scanner: Scanner, extras: Extras, jobs: int, journal: Journal | None
) -> Iterator[tuple[Message, Result]]:
    messages = iter(inbox)
    if journal:
        yield from zip(islice(messages, journal.length), journal.replay(), strict=True)
    messages, ahead = tee(messages)
    results = scanner.scan((None if message.refusal else message.text for message in ahead), jobs=jobs, extras=extras)
    for result, message in zip(results, messages, strict=True):
        if message.refusal:
            result = scanner.without_decision(*message.refusal)
        elif message.unread:
            result["reasons"].append(message.unread)
        yield message, journal.add(result) if journal else result


def _check_files(source: Path, files: list[Path]) -> None:
    if len({file.resolve() for file in files}) < len(files):
        raise HypospacyError("Two outputs have the same name. Give each its own.")
    read = os.fstat(sys.stdin.fileno()) if source == STANDARD_STREAM else source.stat()
    for file in files:
        if file.exists() and os.path.samestat(file.stat(), read):
            raise HypospacyError(f"{file} is the input, and a scan never replaces that. Choose another name.")
        if source != STANDARD_STREAM and file.resolve().is_relative_to(source.resolve()):
            raise HypospacyError(f"{file} is inside the folder to be scanned. Choose a place outside it.")
