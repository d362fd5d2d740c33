"""The tables and files that a scan can write."""

import re
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from datetime import datetime
from itertools import count
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple, cast

from msgspec import msgpack
from spacy.tokens import Doc, DocBin
from spacy.vocab import Vocab

from hypospacy.errors import HypospacyError
from hypospacy.io.atomic import replacing
from hypospacy.io.columns import spare_name
from hypospacy.io.readers import STANDARD_STREAM
from hypospacy.io.rows import Cells, as_text
from hypospacy.io.writers import Columns, open_table
from hypospacy.scanning.inbox import Inbox, Message
from hypospacy.scanning.omop import NOTE_NLP_COLUMNS, term_rows
from hypospacy.scanning.readings import READING_COLUMNS, reading_rows
from hypospacy.scanning.results import Result
from hypospacy.scanning.scanner import Extras, Scanner

Receive = Callable[[Message, Result], object]

_READINGS = "_readings"
_TERMS = "_terms"
_DOC = "_doc_bin"


class Output(NamedTuple):
    path: Path
    receiver: AbstractContextManager[Receive]
    """Takes each row while open. The file appears when it closes well."""
    extras: Extras = MappingProxyType({})
    """What it needs from each Doc, beyond the result."""

    @property
    def is_file(self) -> bool:
        return self.path != STANDARD_STREAM


@contextmanager
def _table(path: Path, columns: Columns, rows_for: Callable[[Message, Result], list[Cells]]) -> Iterator[Receive]:
    with open_table(path, columns) as write:
        yield lambda message, result: [write(cells) for cells in rows_for(message, result)]


def results_table(path: Path, inbox: Inbox, scanner: Scanner, *, keep_columns: bool = False) -> Output:
    """One row for each row of the input."""
    ours = {"id": inbox.id_type, **scanner.columns}
    kept = {
        spare_name(column, [*ours, *inbox.columns]) if column in ours else column: column
        for column in (inbox.columns if keep_columns else ())
        if not column == "id" == inbox.roles.get("id")
    }

    def rows_for(message: Message, result: Result) -> list[Cells]:
        theirs = {name: message.cells.get(column) for name, column in kept.items()}
        return [{"id": message.id, **{name: result[name] for name in scanner.columns}, **theirs}]

    return Output(path, _table(path, ours | {name: inbox.columns[column] for name, column in kept.items()}, rows_for))


def readings_table(path: Path, inbox: Inbox, scanner: Scanner) -> Output:
    """One row for each glucose reading."""

    def rows_for(message: Message, result: Result) -> list[Cells]:
        about = {"id": message.id, "patient": message.patient, "time": message.time}
        return [about | reading | scanner.stamp for reading in result.get(_READINGS, ())]

    stamp = {name: scanner.columns[name] for name in scanner.stamp}
    columns = {"id": inbox.id_type, "patient": str, "time": str, **READING_COLUMNS, **stamp}
    return Output(path, _table(path, columns, rows_for), {_READINGS: reading_rows})


def note_nlp_table(path: Path, inbox: Inbox, scanner: Scanner) -> Output:
    """One OMOP NOTE_NLP row for each mention and reading."""
    if inbox.columns and "id" not in inbox.roles:
        raise HypospacyError("NOTE_NLP rows point to a note_id, and the input has no ids. Name them with --id-column.")
    now = datetime.now()
    numbers = count(1)
    run = {
        "nlp_system": f"hypospacy {scanner.stamp['version']} rules={scanner.stamp['rules_hash']}",
        "nlp_date": now.date().isoformat(),
        "nlp_datetime": now.isoformat(" ", "seconds"),
    }

    def rows_for(message: Message, result: Result) -> list[Cells]:
        if _TERMS not in result:
            return []
        whole = re.fullmatch(r"\s*(-?\d{1,19})(?:\.0)?\s*", as_text(message.id))
        if not whole or abs(int(whole[1])) >= 2**63:
            raise HypospacyError(
                f"NOTE_NLP needs a whole number as note_id, and the id of row {message.number} is not one. "
                "Choose another column with --id-column."
            )
        shared = dict.fromkeys(NOTE_NLP_COLUMNS) | run | {"note_id": int(whole[1])}
        return [shared | term | {"note_nlp_id": next(numbers)} for term in result[_TERMS]]

    return Output(path, _table(path, NOTE_NLP_COLUMNS, rows_for), {_TERMS: term_rows})


def doc_bin(path: Path, scanner: Scanner) -> Output:
    """One Doc for each row, with its id and result in `user_data["scan"]`. An unscanned row's Doc is empty."""

    @contextmanager
    def receiver() -> Iterator[Receive]:
        docs, empty = DocBin(store_user_data=True), _packed(Doc(Vocab()))

        def add(message: Message, result: Result) -> None:
            one = DocBin(store_user_data=True).from_bytes(b64decode(result.get(_DOC, empty)))
            fields = {name: result[name] for name in scanner.columns if name != "evidence"}  # the Doc has the spans
            scan = {"scan": {"id": as_text(message.id), **fields}}
            # Not with srsly, which searches all installed plug-ins at each call.
            one.user_data = [msgpack.encode(msgpack.decode(data) | scan) for data in cast(list[bytes], one.user_data)]
            docs.merge(one)

        with replacing(path) as draft:
            yield add
            docs.to_disk(draft)

    return Output(path, receiver(), {_DOC: _packed})


def _packed(doc: Doc) -> str:
    """A DocBin of one, which can be merged without building its Doc again. It is text, so that the journal holds it."""
    return b64encode(DocBin(store_user_data=True, docs=[doc]).to_bytes()).decode()
