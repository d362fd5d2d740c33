"""FHIR R4 `Communication` and `DocumentReference` resources, one row each."""

import re
from base64 import b64decode
from collections.abc import Iterator
from email.message import Message
from html.parser import HTMLParser
from typing import Any

from hypospacy.io.rows import Cells, Row

Resource = dict[str, Any]

_HTML_TYPES = ("text/html", "application/xhtml+xml")
_REFERENCE = re.compile(r"(?:^|/)([A-Z][A-Za-z]+)/([^/]+)(?:/_history/[^/]+)?$")


class Resources:
    """Reads the resources of one input, and remembers which thread each reply belongs to."""

    def __init__(self) -> None:
        self.passed_over = 0
        self._threads: dict[str, str] = {}

    def rows(self, resource: Resource) -> Iterator[Row]:
        kind = resource.get("resourceType")
        try:
            if kind == "Bundle":
                for entry in resource.get("entry") or ():
                    yield from self.rows(entry.get("resource") or {})
            elif kind == "Communication":
                yield self._communication(resource)
            elif kind == "DocumentReference":
                yield _document(resource)
            else:
                self.passed_over += 1
        except (AttributeError, LookupError, TypeError, ValueError):
            yield Row({"id": resource.get("id"), "text": None}, f"The {kind} or its attachment is malformed.")

    def _communication(self, resource: Resource) -> Row:
        thread = resource.get("id")
        if parents := resource.get("partOf") or resource.get("inResponseTo"):
            parent = _target(parents[0])[1]
            thread = self._threads[resource.get("id", "")] = self._threads.get(parent, parent)
        cells = {"time": resource.get("sent"), "thread": thread, "sender": _target(resource.get("sender") or {})[0]}
        parts = [
            payload.get("contentString", payload.get("contentAttachment", {}))
            for payload in resource.get("payload", ())
        ]
        return _row(resource, cells, parts)


def _document(resource: Resource) -> Row:
    return _row(resource, {"time": resource.get("date")}, [content["attachment"] for content in resource["content"]])


def _target(reference: Resource) -> tuple[str, str]:
    """The type and id that a reference points to."""
    address = reference.get("reference", "")
    found = _REFERENCE.search(address)
    return (found[1], found[2]) if found else (reference.get("type", ""), address.removeprefix("urn:uuid:"))


def _row(resource: Resource, cells: Cells, parts: list[str | Resource]) -> Row:
    subject = resource.get("subject") or {}
    cells = {"id": resource.get("id"), "patient": subject.get("reference") or subject.get("display"), **cells}
    if resource.get("status") == "entered-in-error":
        return Row(cells | {"text": None}, unread="It is marked as entered in error.")
    texts = [part if isinstance(part, str) else _attachment_text(part) for part in parts]
    unread = "An attachment is not inline plain text or HTML, and was not read." if None in texts else None
    return Row(cells | {"text": "\n\n".join(filter(None, texts))}, unread=unread)


def _attachment_text(attachment: Resource) -> str | None:
    header = Message()
    header["Content-Type"] = attachment.get("contentType") or "application/octet-stream"
    kind = header.get_content_type()
    if "data" not in attachment or kind not in ("text/plain", *_HTML_TYPES):
        return None
    data = b64decode("".join(attachment["data"].split()), validate=True)
    text = data.decode(header.get_content_charset("utf-8")).removeprefix("\ufeff")
    return _VisibleText.of(text) if kind in _HTML_TYPES else text


class _VisibleText(HTMLParser):
    _HIDDEN = ("script", "style", "title")
    _BLOCKS = re.compile(r"p|div|br|hr|li|tr|dt|dd|h[1-6]|table|ul|ol|section|blockquote|pre")

    def __init__(self) -> None:
        super().__init__()
        self._pieces: list[str] = []
        self._inside: str | None = None

    @classmethod
    def of(cls, markup: str) -> str:
        parser = cls()
        parser.feed(markup)
        parser.close()
        lines = (" ".join(line.split()) for line in "".join(parser._pieces).splitlines())
        return "\n".join(filter(None, lines))

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._separate(tag)
        if tag in (*self._HIDDEN, "pre"):
            self._inside = tag

    def handle_endtag(self, tag: str) -> None:
        self._separate(tag)
        if tag == self._inside:
            self._inside = None

    def handle_data(self, data: str) -> None:
        if self._inside not in self._HIDDEN:
            self._pieces.append(data if self._inside == "pre" else re.sub(r"\s", " ", data))

    def _separate(self, tag: str) -> None:
        self._pieces.append("\n" if self._BLOCKS.fullmatch(tag) else " " if tag in ("td", "th") else "")
