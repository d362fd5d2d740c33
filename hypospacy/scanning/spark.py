"""Scan a Spark DataFrame. Needs the extra `hypospacy[spark]`, on the workers too."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from pyarrow import RecordBatch, schema

from hypospacy.io.columns import require_column, spare_name
from hypospacy.io.writers import arrow_type
from hypospacy.scanning.scanner import Scanner

if TYPE_CHECKING:
    from pyspark.sql import DataFrame


def scan_spark(data: "DataFrame", text_column: str | None = None, *, scanner: Scanner | None = None) -> "DataFrame":
    """The rows of `data`, followed by the columns of `scan_frame`.

    The scanner travels with the job, a site's rules and trained model included, and each worker builds it once.
    """
    from pyspark.sql.pandas.types import from_arrow_schema
    from pyspark.sql.types import StructType

    position = data.columns.index(require_column(data.columns, "text", text_column))
    scanner = scanner or Scanner()
    ours = {name.lower() for name in scanner.columns}  # Spark ignores case
    names = [spare_name(name, data.columns) if name.lower() in ours else name for name in data.columns]
    plain = data.toDF(*(f"_{number}" for number in range(len(names))))  # mapInArrow trips on a name with a dot
    added = from_arrow_schema(schema(arrow_type(scanner.columns)))
    scanned = plain.mapInArrow(partial(_scan_batches, scanner, position), StructType([*plain.schema, *added]))
    return scanned.toDF(*names, *scanner.columns)


def _scan_batches(scanner: Scanner, position: int, batches: Iterator[RecordBatch]) -> Iterator[RecordBatch]:
    for batch in batches:
        results = list(scanner.scan(batch.column(position).to_pylist()))
        added = RecordBatch.from_pylist(results, schema(arrow_type(scanner.columns)))
        yield RecordBatch.from_arrays([*batch.columns, *added.columns], [*batch.schema.names, *added.schema.names])
