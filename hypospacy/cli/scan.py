"""`hypospacy scan`."""

import gc
from enum import StrEnum, auto
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from hypospacy.cli import options
from hypospacy.errors import HypospacyError

if TYPE_CHECKING:
    from rich.console import Console

    from hypospacy.scanning.inbox import Inbox
    from hypospacy.scanning.outputs import Output
    from hypospacy.scanning.scanner import Scanner

ROWS_FAILED = 1
_OBJECTS_BETWEEN_COLLECTIONS = 50_000  # more than a batch holds; imports and results are not garbage
_OUT = "Output"
_THREADS = "Patients and threads"


class Mode(StrEnum):
    keyword = auto()
    rules = auto()
    hybrid = auto()


class ThreadRule(StrEnum):
    any = auto()
    first = auto()


def scan(
    source: Annotated[
        Path,
        Argument(
            metavar="INPUT", help="CSV, TSV, Excel, JSON, Parquet, FHIR, a folder of texts, or - for standard input."
        ),
    ],
    output: Annotated[
        list[Path] | None,
        Option(
            "--output",
            "-o",
            help="A .csv, .tsv, .jsonl, .parquet, .xlsx or .spacy file, an .html worklist, or - for standard output. "
            "Repeat it for several.",
            rich_help_panel=_OUT,
        ),
    ] = None,
    keep_columns: Annotated[
        bool, Option("--keep-columns", help="Copy the input's columns.", rich_help_panel=_OUT)
    ] = False,
    readings: Annotated[Path | None, Option(help="A table with a row for each reading.", rich_help_panel=_OUT)] = None,
    note_nlp: Annotated[Path | None, Option(help="A table of OMOP NOTE_NLP rows.", rich_help_panel=_OUT)] = None,
    threads: Annotated[Path | None, Option(help="A table with a row for each thread.", rich_help_panel=_OUT)] = None,
    types: Annotated[bool, Option("--types", help="Add a score for each message type.", rich_help_panel=_OUT)] = False,
    diabetes: Annotated[bool, Option("--diabetes", help="Add a score for diabetes.", rich_help_panel=_OUT)] = False,
    mode: Annotated[Mode, Option(help="The keyword baseline, the rules alone, or rules and model.")] = Mode.hybrid,
    jobs: options.Jobs = 1,
    resume: Annotated[bool, Option("--resume", help="Go on with a scan that was interrupted.")] = False,
    pipeline: options.Pipeline = None,
    rules: options.Rules = None,
    unit: options.Unit = None,
    operating_point: options.OperatingPoint = None,
    prevalence: options.Prevalence = None,
    text_column: options.TextColumn = None,
    id_column: options.IdColumn = None,
    encoding: options.Encoding = "utf-8",
    patient_column: Annotated[str | None, Option(help="The column of patients.", rich_help_panel=_THREADS)] = None,
    time_column: Annotated[str | None, Option(help="The column of times.", rich_help_panel=_THREADS)] = None,
    thread_column: Annotated[str | None, Option(help="The column of thread ids.", rich_help_panel=_THREADS)] = None,
    sender_column: Annotated[str | None, Option(help="The column of senders.", rich_help_panel=_THREADS)] = None,
    staff: Annotated[
        list[str] | None, Option(help="A sender who is staff. Repeat it for several.", rich_help_panel=_THREADS)
    ] = None,
    thread_rule: Annotated[
        ThreadRule, Option(help="Which patient message decides a thread.", rich_help_panel=_THREADS)
    ] = ThreadRule.any,
    time_format: Annotated[
        str | None, Option(help="How times are written, such as %m/%d/%Y %H:%M.", rich_help_panel=_THREADS)
    ] = None,
) -> None:
    """Flag the texts that report a low. With no output, show the flagged rows."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    from rich.console import Console

    from hypospacy.reports.terminal import Shortlist, progress_bar, summary_lines
    from hypospacy.scanning.inbox import Inbox
    from hypospacy.scanning.job import run_scan
    from hypospacy.scanning.outputs import note_nlp_table, readings_table
    from hypospacy.scanning.scanner import Scanner
    from hypospacy.scanning.threads import threads_table

    first_only = thread_rule is ThreadRule.first
    if first_only and not threads:
        raise HypospacyError("--thread-rule is for the table of threads. Name one with --threads.")
    named = {"text": text_column, "id": id_column, "patient": patient_column, "time": time_column}
    named |= {"thread": thread_column, "sender": sender_column}
    inbox = Inbox(source, named, encoding=encoding, staff=staff or ())
    scanner = Scanner(
        mode.value,
        pipeline=pipeline,
        rules=rules,
        unit=unit,
        operating_point=operating_point,
        prevalence=prevalence,
        types=types,
        diabetes=diabetes,
    )
    outputs = [_output(path, inbox, scanner, keep_columns) for path in output or ()]
    if readings:
        outputs.append(readings_table(readings, inbox, scanner))
    if note_nlp:
        outputs.append(note_nlp_table(note_nlp, inbox, scanner))
    if threads:
        outputs.append(threads_table(threads, inbox, scanner, first_only=first_only, time_format=time_format))

    status = Console(stderr=True)
    site_lines = [_vet_site_rules(rules, pipeline, mode, status)] if rules else []
    shortlist, started = Shortlist(), monotonic()
    with progress_bar(status, inbox.length) as advance:
        watchers = [advance] if outputs else [advance, shortlist.add]
        summary = run_scan(inbox, scanner, outputs, jobs=jobs, resume=resume, watchers=watchers)
    if shortlist.entries:
        shortlist.show(Console())
    written = [f"Wrote {one.path}" for one in outputs if one.is_file]
    status.out(*summary_lines(summary, monotonic() - started), *site_lines, *written, sep="\n", highlight=False)
    if summary.first_errors:
        raise Exit(ROWS_FAILED)


def _vet_site_rules(rules: Path, pipeline: Path | None, mode: Mode, status: "Console") -> str:
    """Warn of missed severe cases now, and return a line for the summary. The author has the last word."""
    from hypospacy.authoring.severe import severe_warning

    used = f"Used the site rules in {rules}."
    # The keyword baseline is not held to the severe cases.
    if mode is not Mode.keyword and (warning := severe_warning(rules, pipeline, model=mode is Mode.hybrid)):
        status.out(f"Warning: {warning}", highlight=False)
        return f"{used} They miss severe cases: see the warning above."
    return used


def _output(path: Path, inbox: "Inbox", scanner: "Scanner", keep_columns: bool) -> "Output":
    from hypospacy.reports.worklist import worklist_page
    from hypospacy.scanning.outputs import doc_bin, results_table

    if path.suffix.lower() in (".html", ".htm"):
        return worklist_page(path, "the input" if inbox.is_stream else inbox.path.resolve().name, scanner.stamp)
    if path.suffix.lower() == ".spacy":
        return doc_bin(path, scanner)
    return results_table(path, inbox, scanner, keep_columns=keep_columns)
