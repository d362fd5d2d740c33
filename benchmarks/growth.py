"""Time commands, readers and writers on a small input and one 10 times larger, for docs/speed.md.

python benchmarks/growth.py [NAME...] [--folder FOLDER]

A name picks the parts that start with it, such as `train`, `study` or `read-csv`. Times are CPU time in one process,
after a run on other rows to warm up. Spark works in other processes, so its time is on the clock.
"""

import gc
import gzip
import os
import shutil
import sys
import time
from base64 import b64encode
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from functools import cache, partial
from importlib.util import find_spec
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, NamedTuple

import corpus
import pandas as pd
import typer
from threadpoolctl import threadpool_limits

import hypospacy
from hypospacy.cli import app
from hypospacy.io import write_table
from hypospacy.reports.worklist import worklist_page
from hypospacy.scanning.inbox import Inbox
from hypospacy.scanning.outputs import Output, doc_bin, note_nlp_table, readings_table, results_table

Job = Callable[[], object]

SITE_RULES = Path(__file__).parents[1] / "examples" / "site-rules"
VERDICT_EDIT = "disable: [verdict.ambulance]\n"

scanner = cache(hypospacy.Scanner)


class Part(NamedTuple):
    size: int
    """Rows in the small input."""
    prepare: Callable[[pd.DataFrame, Path], Job]
    """Takes the rows and an empty folder, and returns the job to time."""
    source: str = "messages.jsonl"
    clock: Callable[[], float] = time.process_time
    can_run: bool = True


def saved(rows: pd.DataFrame, path: Path) -> Path:
    write_table(rows, path)
    return path


def command(line: str, output: str, rows: pd.DataFrame, scratch: Path, *more: Path | str) -> Job:
    arguments = [*line.split(), saved(rows, scratch / "rows.jsonl"), "-o", scratch / output, *more]

    def job() -> None:
        with redirect_stdout(StringIO()), redirect_stderr(StringIO()) as errors:
            failed = app(list(map(str, arguments)), standalone_mode=False)
        if failed:
            sys.exit(errors.getvalue())

    return job


def study(line: str, rows: pd.DataFrame, scratch: Path) -> Job:
    return command(f"study {line}", "study", rows, scratch)


def sample(strategy: str, rows: pd.DataFrame, scratch: Path) -> Job:
    return command(f"sample -n 100 --strategy {strategy}", "sheet.xlsx", rows[["id", "text"]], scratch)


def diff(rows: pd.DataFrame, scratch: Path, rules: Path = SITE_RULES) -> Job:
    return command("rules diff", "changes.csv", rows, scratch, "--rules", rules)


def verdict_diff(rows: pd.DataFrame, scratch: Path) -> Job:
    (scratch / "rules").mkdir()
    (scratch / "rules" / "site.yaml").write_text(VERDICT_EDIT)
    return diff(rows, scratch, scratch / "rules")


def as_array(rows: pd.DataFrame, path: Path) -> None:
    rows.to_json(path, orient="records")


def as_gzip(rows: pd.DataFrame, path: Path) -> None:
    path.write_bytes(gzip.compress(rows.to_csv(index=False).encode(), compresslevel=1))


def as_folder(rows: pd.DataFrame, path: Path) -> None:
    path.mkdir()
    for name, text in zip(rows["id"], rows["text"], strict=True):
        (path / f"{name}.txt").write_text(text, encoding="utf-8")


def as_fhir(rows: pd.DataFrame, path: Path) -> None:
    encoded = (b64encode(text.encode()).decode() for text in rows["text"])
    content = [[{"attachment": {"contentType": "text/plain", "data": data}}] for data in encoded]
    write_table(rows[["id"]].assign(resourceType="DocumentReference", content=content), path)


def reader(name: str, save: Callable[[pd.DataFrame, Path], None], rows: pd.DataFrame, scratch: Path) -> Job:
    """All that a scan does with its input: it surveys it, fingerprints it and reads it."""
    save(rows[["id", "source", "label", "text"]], scratch / name)

    def job() -> None:
        inbox = Inbox(scratch / name, {})
        inbox.fingerprint()
        assert sum(message.refusal is None for message in inbox) == len(rows)

    return job


@cache
def scanned(text: str) -> dict:
    return next(scanner().scan([text], extras={"doc": lambda doc: doc}))


def writer(name: str, make: Callable[..., Output], rows: pd.DataFrame, scratch: Path) -> Job:
    """All that an output adds to a scan: it takes what it needs from each Doc, and writes it."""
    inbox = Inbox(saved(rows[["id", "text"]], scratch / "rows.jsonl"), {})
    pairs = [(message, scanned(message.text)) for message in inbox]

    def job() -> None:
        output = make(scratch / name, inbox, scanner())
        with output.receiver as receive:
            for message, result in pairs:
                receive(message, result | {key: get(result["doc"]) for key, get in output.extras.items()})

    return job


def docs(path: Path, inbox: Inbox, scanner: hypospacy.Scanner) -> Output:
    return doc_bin(path, scanner)


def worklist(path: Path, inbox: Inbox, scanner: hypospacy.Scanner) -> Output:
    return worklist_page(path, inbox.path.name, scanner.stamp)


def spark(rows: pd.DataFrame, scratch: Path) -> Job:
    from pyspark.sql import SparkSession

    os.environ.update(PYSPARK_PYTHON=sys.executable, SPARK_LOCAL_IP="127.0.0.1")
    quiet = {"spark.ui.enabled": "false", "spark.ui.showConsoleProgress": "false"}
    session = SparkSession.builder.master("local[1]").config(map=quiet).getOrCreate()
    data = session.read.parquet(str(saved(rows[["id", "text"]], scratch / "rows.parquet")))
    return lambda: hypospacy.scan_spark(data, scanner=scanner()).write.parquet(str(scratch / "results"))


PARTS = {
    "train": Part(300, partial(command, "train", "pipeline")),
    "compare": Part(300, partial(command, "compare", "report.html")),
    "sample-keywords": Part(500, partial(sample, "keywords")),
    "sample-uncertain": Part(500, partial(sample, "uncertain")),
    "study-hypodetect": Part(100, partial(study, "hypodetect --quick")),
    "study-rebalancing": Part(150, partial(study, "rebalancing --folds 2 --replications 1")),
    "study-hype": Part(
        80, partial(study, "hype --quick --folds 2 --epochs 1"), "sentences.jsonl", can_run=bool(find_spec("torch"))
    ),
    "study-message-types": Part(100, partial(study, "message-types --folds 2 --trees 30"), "message_types.jsonl"),
    "study-diabetes-notes": Part(100, partial(study, "diabetes-notes --folds 2"), "notes.jsonl.gz"),
    "diff-phrases": Part(500, diff),
    "diff-verdict": Part(500, verdict_diff),
    "read-csv": Part(2000, partial(reader, "in.csv", write_table)),
    "read-excel": Part(2000, partial(reader, "in.xlsx", write_table)),
    "read-json-lines": Part(2000, partial(reader, "in.jsonl", write_table)),
    "read-json-array": Part(2000, partial(reader, "in.json", as_array)),
    "read-parquet": Part(2000, partial(reader, "in.parquet", write_table)),
    "read-gzip": Part(2000, partial(reader, "in.csv.gz", as_gzip)),
    "read-folder": Part(2000, partial(reader, "in", as_folder)),
    "read-fhir": Part(2000, partial(reader, "in.ndjson", as_fhir)),
    "write-csv": Part(500, partial(writer, "out.csv", results_table)),
    "write-json-lines": Part(500, partial(writer, "out.jsonl", results_table)),
    "write-parquet": Part(500, partial(writer, "out.parquet", results_table)),
    "write-excel": Part(500, partial(writer, "out.xlsx", results_table)),
    "write-docbin": Part(500, partial(writer, "out.spacy", docs)),
    "write-readings": Part(500, partial(writer, "out.csv", readings_table)),
    "write-omop": Part(500, partial(writer, "out.csv", note_nlp_table)),
    "write-worklist": Part(500, partial(writer, "out.html", worklist)),
    "spark": Part(500, spark, clock=time.perf_counter, can_run=bool(find_spec("pyspark") and shutil.which("java"))),
}


def seconds(part: Part, table: pd.DataFrame, size: int, seed: int) -> float:
    rows = table.sample(size, replace=size > len(table), random_state=seed).assign(id=range(size))
    with TemporaryDirectory() as scratch:
        job = part.prepare(rows, Path(scratch))
        gc.collect()
        start = part.clock()
        job()
        return part.clock() - start


def main(names: Annotated[list[str] | None, typer.Argument()] = None, folder: Path = corpus.DEFAULT) -> None:
    if unknown := [name for name in names or () if not any(part.startswith(name) for part in PARTS)]:
        raise typer.BadParameter(f"No part starts with {unknown[0]}. The parts are {', '.join(PARTS)}.")
    threadpool_limits(1)
    for name, part in PARTS.items():
        if names and not name.startswith(tuple(names)):
            continue
        if not part.can_run:
            print(f"{name:<22}skipped: its extra is not installed")
            continue
        table = corpus.table(folder, part.source)
        table = table.query("split == 'train'") if "split" in table else table
        sizes = part.size, part.size, 10 * part.size
        _, small, large = (seconds(part, table, size, seed) for seed, size in enumerate(sizes))
        print(
            f"{name:<22}{sizes[1]:6,} rows{small:8.3f} s{sizes[2]:8,} rows{large:8.3f} s{large / small:6.1f} times",
            flush=True,
        )


if __name__ == "__main__":
    typer.run(main)
