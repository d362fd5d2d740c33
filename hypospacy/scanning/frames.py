"""Scan a pandas DataFrame or Series."""

from typing import Any

from pandas import DataFrame, Series

from hypospacy.errors import HypospacyError
from hypospacy.io.columns import require_column
from hypospacy.scanning.scanner import Scanner

_DTYPES = {bool: "boolean", int: "Int64", float: "Float64"}


def scan_frame(
    data: DataFrame | Series, text_column: str | None = None, *, scanner: Scanner | None = None, jobs: int = 1
) -> DataFrame:
    """One row of results for each row of `data`, with the same index. `flagged` is missing where there is no decision.

    Pass a `scanner` for other settings, or to load the pipeline once for many calls.
    """
    if isinstance(data, DataFrame):
        names = [str(name) for name in data.columns]
        name = require_column(names, "text", text_column)
        if names.count(name) > 1:
            raise HypospacyError(f"Several columns are called {name!r}. Pass one of them as a Series.")
        data = data.iloc[:, names.index(name)]
    scanner = scanner or Scanner()
    texts = (None if missing else text for text, missing in zip(data, data.isna(), strict=True))
    results = list(scanner.scan(texts, jobs=jobs))
    columns = {name: _column([result[name] for result in results], kind) for name, kind in scanner.columns.items()}
    return DataFrame(columns).set_axis(data.index)


def _column(values: list[Any], kind: Any) -> Series:
    return Series(values, dtype=object if isinstance(kind, list) else _DTYPES.get(kind, "string"))
