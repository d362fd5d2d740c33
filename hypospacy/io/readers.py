"""The one way in: any input, as a stream of rows."""

import codecs
import gzip
import os
import sys
import zlib
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import TextIO

from hypospacy.errors import HypospacyError
from hypospacy.io.delimited import delimited_rows
from hypospacy.io.objects import json_rows
from hypospacy.io.rows import Row

STANDARD_STREAM = Path("-")

_TEXT_SUFFIXES = (".csv", ".tsv", ".tab", ".txt", ".json", ".jsonl", ".ndjson", "")


def read_rows(path: Path, encoding: str = "utf-8", text_column: str | None = None) -> Iterator[Row]:
    """`text_column` helps to find a header under a title."""
    if path != STANDARD_STREAM and not path.exists():
        raise HypospacyError(f"There is no file or folder at {path}.")
    suffix = path.suffix.lower()
    if path != STANDARD_STREAM and path.is_dir():
        return (_file_row(file, path, encoding) for file in files_under(path))
    if suffix in (".xlsx", ".xlsm"):
        from hypospacy.io.excel import excel_rows  # openpyxl is slow to import

        return excel_rows(path, text_column)
    if suffix in (".parquet", ".pq"):
        return _parquet_rows(path)
    if _inner_suffix(path) in _TEXT_SUFFIXES:
        return _text_rows(path, encoding, text_column)
    raise HypospacyError(f"{path} is of a type that cannot be read. Save it as .csv, .tsv, .xlsx, .jsonl or .parquet.")


def files_under(folder: Path) -> list[Path]:
    files: list[Path] = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]  # never enter one such as .git
        files += map(Path(parent).joinpath, (name for name in names if not name.startswith(".")))
    return sorted(files)


def _inner_suffix(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


def _open_text(path: Path, encoding: str) -> TextIO:
    try:
        codec = "utf-8-sig" if codecs.lookup(encoding).name == "utf-8" else encoding
    except LookupError:
        raise HypospacyError(f"--encoding {encoding} is unknown. Try utf-8, cp1252 or utf-16.") from None
    if path == STANDARD_STREAM:
        return open(sys.stdin.fileno(), encoding=codec, newline="", closefd=False)
    if path.suffix.lower() == ".gz":
        return gzip.open(path, "rt", encoding=codec, newline="")
    return path.open(encoding=codec, newline="")


def _lines(path: Path, encoding: str, name: str) -> Iterator[str]:
    try:
        with _open_text(path, encoding) as file:
            first = file.readline()
            if "\0" in first:  # UTF-16 with no mark passes for UTF-8
                raise UnicodeError
            yield first
            yield from file
    except UnicodeError:
        raise HypospacyError(
            f"{name} is not {encoding} text. Name its encoding, as in --encoding cp1252 or --encoding utf-16."
        ) from None
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise HypospacyError(f"{name} is cut short or is not a gzip file.") from None


def _text_rows(path: Path, encoding: str, text_column: str | None) -> Iterator[Row]:
    lines = _lines(path, encoding, "The input" if path == STANDARD_STREAM else str(path))
    first, suffix = next(lines), _inner_suffix(path)
    if "json" in suffix or (not suffix and first.lstrip().startswith(("{", "["))):
        return json_rows(chain([first], lines))
    return delimited_rows(chain([first], lines), text_column)


def _file_row(file: Path, folder: Path, encoding: str) -> Row:
    cells = {"id": file.relative_to(folder).as_posix(), "text": None}
    if _inner_suffix(file) not in (".txt", ".text", ".md", ""):
        return Row(cells, unread="It is not a text file.")
    try:
        return Row(cells | {"text": "".join(_lines(file, encoding, "It"))})
    except HypospacyError as error:
        return Row(cells, str(error))
    except OSError as error:
        return Row(cells, f"It could not be opened: {error.strerror}.")


def _parquet_rows(path: Path) -> Iterator[Row]:
    from pyarrow import ArrowException
    from pyarrow.parquet import ParquetFile

    try:
        with ParquetFile(path, buffer_size=2**20, pre_buffer=False) as file:
            for batch in file.iter_batches(1024, use_threads=False):
                yield from map(Row, batch.to_pylist())
    except ArrowException:
        raise HypospacyError(f"{path} is damaged or is not a Parquet file.") from None
