"""Find the columns of a table by their usual names."""

import re
from collections.abc import Collection, Iterable

from hypospacy.errors import HypospacyError

_USUAL_NAMES = {
    "text": "text note_text message_text msg_text message_body message_content message msg body content narrative "
    "sentence note notes comment comments",
    "id": "id message_id msg_id note_id document_id doc_id",
    "label": "label hypoglycemia hypoglycaemia hypo is_hypo gold target class",
    "thread": "thread_id thread conversation_id conversation",
    "sender": "sender_role sender_type author_role author_type role sender from author",
    "patient": "patient patient_name patient_id person_id pat_id subject_id mrn",
    "time": "time sent sent_at sent_time timestamp datetime note_datetime message_time created_at created received "
    "received_at date note_date message_date sent_date",
}
# Beside a column called "text", these hold something else, such as a reviewer's remarks.
_LOOSE_TEXT_NAMES = {"sentence", "note", "notes", "comment", "comments"}
_NAME_LIKE = re.compile(r"(?:[^\W\d][\w./#:-]{0,40}(?: [^\s\d,.!?]{1,20}){0,2}(?: \(?\d\)?)?)?")


def _key(name: str) -> str:
    """Makes one name of `Note Text`, `noteText` and `NOTE_TEXT (raw)`."""
    return re.sub(r"\([^()]*\)|[\W_]", "", name.casefold())


_USUAL = {role: [_key(name) for name in names.split()] for role, names in _USUAL_NAMES.items()}


def roles_among(names: Iterable[str], text_column: str | None) -> set[str]:
    """The roles that these names would fill, were they a header."""
    keys = set(map(_key, names))
    usual = _USUAL | {"text": [_key(text_column)]} if text_column else _USUAL
    return {role for role, known in usual.items() if not keys.isdisjoint(known)}


def find_column(columns: Collection[str], role: str, named: str | None = None) -> str | None:
    """The column that the user named, or else the one with a usual name for the role."""
    if named in columns:
        return named
    wanted = _USUAL.get(role, []) if named is None else [_key(named)]
    found = [column for key in wanted for column in columns if _key(column) == key]
    if named is not None and not found:
        raise _choose(f"There is no column {named!r}.", columns, role)
    if found and _key(found[0]) == role:
        rivals = set(wanted) - _LOOSE_TEXT_NAMES if role == "text" else {role}
        found = [column for column in found if _key(column) in rivals]
    if len(found) > 1 and role in ("text", "id", "label"):
        raise _choose(f"The {role} could be in {' or '.join(map(repr, found))}.", columns, role)
    return found[0] if found else None


def require_column(columns: Collection[str], role: str, named: str | None = None) -> str:
    found = find_column(columns, role, named)
    if found is None:
        raise _choose(f"No column has a usual name for the {role}.", columns, role)
    return found


def spare_name(column: str, taken: Collection[str]) -> str:
    """The name under which a user's column can stand beside ours."""
    while column in taken:
        column = f"input_{column}"
    return column


def _choose(problem: str, columns: Collection[str], role: str) -> HypospacyError:
    # In a file with no header, the "names" are a patient's words.
    shown = [column if _NAME_LIKE.fullmatch(column) else "(not a name)" for column in columns]
    advice = "" if shown == list(columns) else " If the file has no header row, add one."
    return HypospacyError(f"{problem} The columns are: {', '.join(shown)}. Choose one with --{role}-column.{advice}")
