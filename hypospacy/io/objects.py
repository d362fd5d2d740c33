"""JSON Lines and JSON arrays, of plain objects or of FHIR resources."""

import json
from collections.abc import Iterator
from itertools import chain
from typing import Any

from hypospacy.errors import HypospacyError
from hypospacy.io.fhir import Resources
from hypospacy.io.rows import Row

_decode = json.JSONDecoder(strict=False).decode  # allows a raw tab in a string


def json_rows(lines: Iterator[str]) -> Iterator[Row]:
    fhir = Resources()
    found = False
    for value in _values(lines):
        for row in _rows(value, fhir):
            found = True
            yield row
    if fhir.passed_over and not found:
        raise HypospacyError("The input holds FHIR resources, but no Communication or DocumentReference.")


def _values(lines: Iterator[str]) -> Iterator[Any]:
    """A value for each line when a line at the top is a whole object, or else one value for the whole input."""
    head: list[str] = []
    for line in lines:
        head.append(line)
        if sum(not seen.isspace() for seen in head) == 2:
            break
    opens_array = "".join(head).lstrip().startswith("[")
    if not opens_array and any(isinstance(_line_value(0, line), dict) for line in head):
        yield from (_line_value(number, line) for number, line in enumerate(chain(head, lines), 1) if line.strip())
    elif (whole := "".join(chain(head, lines))).strip():
        try:
            yield _decode(whole)
        except json.JSONDecodeError as error:
            raise HypospacyError(f"The input is not valid JSON at line {error.lineno}: {error.msg}.") from None


def _line_value(number: int, line: str) -> Any:
    try:
        return _decode(line.lstrip("\ufeff"))  # joined files keep their marks
    except (ValueError, RecursionError):
        return Row({}, f"Line {number} is not valid JSON.")


def _rows(value: Any, fhir: Resources) -> Iterator[Row]:
    for item in value if isinstance(value, list) else [value]:
        if isinstance(item, Row):
            yield item
        elif isinstance(item, str):
            yield Row({"text": item})
        elif not isinstance(item, dict):
            yield Row({}, "It is not a JSON object.")
        elif "resourceType" in item:
            yield from fhir.rows(item)
        else:
            yield Row(item)
