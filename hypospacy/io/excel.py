"""Excel workbooks."""

from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from hypospacy.errors import HypospacyError
from hypospacy.io.grids import HEAD, find_header, grid_rows
from hypospacy.io.rows import Row


def excel_rows(path: Path, text_column: str | None) -> Iterator[Row]:
    """The rows of every sheet with a text column, or else of the first sheet that holds anything."""
    try:
        with closing(load_workbook(path, read_only=True, data_only=True)) as book:
            headers = {sheet: find_header(list(islice(_grid(sheet), HEAD)), text_column) for sheet in book.worksheets}
            filled = {sheet: header for sheet, header in headers.items() if header}
            sheets = [sheet for sheet, header in filled.items() if header.has_text] or list(filled)[:1]
            if len({frozenset(filled[sheet].names) for sheet in sheets}) > 1:
                raise HypospacyError(
                    f"The sheets {', '.join(sheet.title for sheet in sheets)} of {path} hold different tables. "
                    "Name the column with --text-column, or save the sheet that you want as a file of its own."
                )
            for sheet in sheets:
                yield from grid_rows(_grid(sheet), text_column, missing=None)
    except (BadZipFile, KeyError, ParseError):
        raise HypospacyError(f"{path} is damaged, has a password or is not an Excel workbook.") from None


def _grid(sheet: Any) -> Iterator[list[Any]]:
    sheet.reset_dimensions()  # some programs record a wrong size, which would cut rows off
    return ([_as_shown(cell) for cell in line] for line in sheet.iter_rows())


def _as_shown(cell: Any) -> Any:
    if isinstance(cell.value, str):
        return unescape(cell.value)
    if type(cell.value) is int and cell.number_format.startswith("00") and not cell.number_format.strip("0"):
        return str(cell.value).zfill(len(cell.number_format))  # an id such as 007
    return cell.value
