"""One result for each thread of messages."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from math import inf
from pathlib import Path
from typing import Any

from hypospacy.errors import HypospacyError
from hypospacy.io.columns import require_column
from hypospacy.io.rows import Cells, as_text, is_blank
from hypospacy.io.writers import open_table
from hypospacy.scanning.inbox import Inbox, Message
from hypospacy.scanning.outputs import Output, Receive
from hypospacy.scanning.results import OK, SKIPPED, Result
from hypospacy.scanning.scanner import Scanner


@dataclass(slots=True)
class _Thread:
    id: Any
    messages: int = 0
    patient_messages: int = 0
    rank: tuple[float, ...] = ()
    deciding: Cells | None = None


def threads_table(
    path: Path, inbox: Inbox, scanner: Scanner, *, first_only: bool = False, time_format: str | None = None
) -> Output:
    """A thread takes the result of its gravest patient message, or with `first_only` of its earliest."""
    if inbox.columns and "thread" not in inbox.roles:
        require_column(inbox.columns, "thread")
    threads: dict[str | int, _Thread] = {}
    columns = {"thread": str, "messages": int, "patient_messages": int, "message_id": inbox.id_type, **scanner.columns}
    no_patient = scanner.without_decision(SKIPPED, "It has no message from a patient.") | {"message_id": None}

    def add(message: Message, result: Result) -> None:
        key = message.number if is_blank(message.thread) else as_text(message.thread).strip()  # no id: on its own
        thread = threads.setdefault(key, _Thread(message.thread))
        thread.messages += 1
        if message.from_staff:
            return
        thread.patient_messages += 1
        rank = (-_seconds(message, time_format),) if first_only else _gravity(result)
        if rank > thread.rank:
            thread.rank, thread.deciding = rank, result | {"message_id": message.id}

    @contextmanager
    def receiver() -> Iterator[Receive]:
        with open_table(path, columns) as write:
            yield add
            for thread in threads.values():
                counts = {"thread": thread.id, "messages": thread.messages, "patient_messages": thread.patient_messages}
                cells = counts | (thread.deciding or no_patient)
                write({name: cells[name] for name in columns})

    return Output(path, receiver())


def _gravity(result: Result) -> tuple[float, ...]:
    """A message with no decision outranks one that is not flagged, since the thread cannot then be called clear."""
    level = result["level"] if result["flagged"] else None
    return bool(result["flagged"]), result["status"] != OK, level or 0, bool(result["ongoing"]), result["score"] or 0


def _seconds(message: Message, time_format: str | None) -> float:
    """A message with no time comes after the others."""
    if is_blank(message.time):
        return inf
    written = as_text(message.time).strip()
    try:
        if isinstance(message.time, datetime):
            moment = message.time
        elif time_format:
            moment = datetime.strptime(written, time_format)
        elif written.replace(".", "", 1).isdecimal():
            return float(written)
        else:
            moment = datetime.fromisoformat(written)
    except ValueError:
        raise HypospacyError(
            f"The time of row {message.number} is not like {time_format or '2025-03-31 14:05'}. "
            'Describe it, as in --time-format "%m/%d/%Y %H:%M".'
        ) from None
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
