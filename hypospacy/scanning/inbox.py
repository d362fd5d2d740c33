"""An input as a stream of messages, each with its id, text, patient, time and thread."""

from collections.abc import Iterable, Iterator, Mapping
from hashlib import file_digest, sha256
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

from hypospacy.io.columns import find_column, require_column
from hypospacy.io.readers import STANDARD_STREAM, files_under, read_rows
from hypospacy.io.rows import Cells, Row, as_text, is_blank
from hypospacy.io.survey import survey
from hypospacy.scanning.results import ERROR, SKIPPED

_STREAM_SAMPLE = 1000
_STAFF = (
    "staff,provider,practitioner,practitionerrole,practitioner role,clinician,doctor,physician,nurse,"
    "nurse practitioner,physician assistant,medical assistant,pharmacist,dietitian,md,rn,np,lpn,"
    "careteam,care team,clinic,office,organization,healthcareservice,admin,system"
)


class Message(NamedTuple):
    number: int
    id: Any
    text: Any
    patient: Any
    time: Any
    thread: Any
    from_staff: bool
    refusal: tuple[str, str] | None
    """The status and the reason, for a message that is not to be scanned."""
    unread: str | None
    cells: Cells


class Inbox:
    """`named` gives the column for a role (text, id, patient, time, thread, sender) where the user chose one."""

    def __init__(
        self, path: Path, named: Mapping[str, str | None], *, encoding: str = "utf-8", staff: Iterable[str] = ()
    ) -> None:
        self.path = path
        self.encoding = encoding
        self.staff = sorted({*_STAFF.split(","), *map(_plain, staff)})
        self.is_stream = path == STANDARD_STREAM or not (path.is_file() or path.is_dir())
        self._rows = read_rows(path, encoding, named.get("text"))
        if self.is_stream:
            sample = list(islice(self._rows, _STREAM_SAMPLE))
            self._rows = chain(sample, self._rows)
            self.columns: dict[str, type] = dict.fromkeys(survey(row.cells for row in sample).columns, str)
            self.length = None
        else:  # a quick first pass, which also meets a wrong encoding before hours of work
            self.columns, self.length = survey(row.cells for row in read_rows(path, encoding, named.get("text")))
        self.roles = _roles(list(self.columns), named) if self.columns else {}
        self.id_type = self.columns[self.roles["id"]] if "id" in self.roles else int

    def __iter__(self) -> Iterator[Message]:
        return (self._message(number, row) for number, row in enumerate(self._rows, 1))

    def _message(self, number: int, row: Row) -> Message:
        values = {role: row.cells.get(column) for role, column in self.roles.items()}
        text = values.get("text")
        from_staff = "sender" in values and _plain(as_text(values["sender"])) in self.staff
        refusal = None
        if row.error or self.roles.get("text") not in row.cells:
            refusal, from_staff = (ERROR, row.error or "It has no field for the text."), False
        elif from_staff:
            refusal = SKIPPED, "It is a staff message."
        elif row.unread and is_blank(text):
            refusal = SKIPPED, row.unread
        about = values.get("patient"), values.get("time"), values.get("thread")
        return Message(number, values.get("id", number), text, *about, from_staff, refusal, row.unread, row.cells)

    def fingerprint(self) -> str:
        """Changes when the input does, or the way that it is read."""
        digest = sha256(repr((self.roles, self.encoding, self.staff)).encode())
        if self.path.is_dir():
            for file in filter(Path.exists, files_under(self.path)):
                digest.update(repr((str(file), file.stat().st_size, file.stat().st_mtime_ns)).encode())
        else:
            with self.path.open("rb") as content:
                digest.update(file_digest(content, "sha256").digest())
        return digest.hexdigest()


def _plain(sender: str) -> str:
    return " ".join(sender.casefold().replace("_", " ").split())


def _roles(columns: list[str], named: Mapping[str, str | None]) -> dict[str, str]:
    text = require_column(columns, "text", named.get("text"))
    found = {role: find_column(columns, role, named.get(role)) for role in ("id", "patient", "time", "thread")}
    # Outside a thread, an author who is a doctor has written a note, and notes are for scanning.
    if found["thread"] or named.get("sender"):
        found["sender"] = find_column(columns, "sender", named.get("sender"))
    return {"text": text} | {role: column for role, column in found.items() if column}
