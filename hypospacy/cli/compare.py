"""`hypospacy compare`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from hypospacy.cli import options
from hypospacy.cli.output import print_table, protect_input
from hypospacy.errors import HypospacyError

_REPORT = Path("report.html")


def compare(
    data: Annotated[Path, Argument(help="A table of texts, with or without labels.", show_default=False)],
    pipelines: Annotated[list[Path] | None, Argument(help="Saved pipelines to add.", show_default=False)] = None,
    output: Annotated[Path, Option("--output", "-o", help="The page. Two CSV files go beside it.")] = _REPORT,
    by: Annotated[str | None, Option(help="A column by which to break the results down.")] = None,
    keep_seen: Annotated[bool, Option("--keep-seen", help="Score rows that a model was trained on, too.")] = False,
    most_texts: Annotated[int, Option(min=0, help="How many disagreements to show.")] = 500,
    seed: options.Seed = 0,
    pipeline: options.Pipeline = None,
    rules: options.Rules = None,
    unit: options.Unit = None,
    operating_point: options.OperatingPoint = None,
    prevalence: options.Prevalence = None,
    text_column: options.TextColumn = None,
    id_column: options.IdColumn = None,
    label_column: options.LabelColumn = None,
    group_column: options.GroupColumn = None,
    encoding: options.Encoding = "utf-8",
) -> None:
    """Compare the keyword baseline, the rules, the model alone, the hybrid and your own pipelines."""
    from hypospacy.evaluation import METRICS, comparison
    from hypospacy.io import read_texts, write_table
    from hypospacy.io.atomic import replacing
    from hypospacy.pipeline import open_pipeline
    from hypospacy.reports.comparison import comparison_page, notes_on

    if output.suffix.lower() not in (".html", ".htm"):
        raise HypospacyError(f"The report is a web page, so end the name {output} in .html.")
    results_file, rows_file = (output.with_name(f"{output.stem}-{kind}.csv") for kind in ("results", "predictions"))
    protect_input(data, output, results_file, rows_file)
    rows = read_texts(
        data,
        text_column=text_column,
        id_column=id_column,
        label_column=label_column,
        group_column=group_column,
        encoding=encoding,
    )
    if by is not None and by not in rows:
        raise HypospacyError(f"There is no column {by!r} to break the results down by.")
    if by is not None and "label" not in rows:
        raise HypospacyError(
            "--by breaks down results against labels, and there are none. Name them with --label-column."
        )
    nlp = open_pipeline(pipeline, rules=rules, unit=unit, operating_point=operating_point, prevalence=prevalence)
    # The slash keeps a folder called "model" apart from the system of that name.
    others = {f"{folder}/": open_pipeline(folder) for folder in pipelines or ()}
    result = comparison.compare(
        rows, nlp, others, group="group" if group_column else None, keep_seen=keep_seen, seed=seed
    )

    page = comparison_page(result, data.name, by=by, most_texts=most_texts)
    with replacing(output) as draft:
        draft.write_text(page, encoding="utf-8")
    has_labels = len(result.scored) > 0
    table = result.results if has_labels else result.agreement()
    write_table(table.reset_index(), results_file)
    write_table(result.by_row(), rows_file)
    typer.echo("\n".join(notes_on(result)) + "\n")
    print_table(table, METRICS if has_labels else None)
    typer.echo(f"\nSaved {output}, {results_file.name} and {rows_file.name}")
