"""`hypospacy rules`: a rule author's commands."""

import gc
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from hypospacy.cli import options
from hypospacy.cli.output import protect_input

app = typer.Typer(no_args_is_help=True, help="Write, check and measure your own rules.")

_OBJECTS_BETWEEN_COLLECTIONS = 200_000

Data = Annotated[Path, Argument(help="A table or folder of texts, with or without labels.")]
Output = Annotated[Path | None, Option("--output", "-o", help="Also write the table to this file.")]


@app.callback()
def _collect_garbage_seldom(context: typer.Context) -> None:
    # These commands build many small objects beside spaCy's large heap, and Python would keep rescanning it all.
    context.call_on_close(partial(gc.set_threshold, *gc.get_threshold()))
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


@app.command()
def init(folder: Annotated[Path, Argument(help="The folder to start.")]) -> None:
    """Start a folder for your site's rules."""
    from hypospacy.authoring.site import start_site

    typer.echo(f"Edit {start_site(folder)}, then run: hypospacy rules check {folder}")


@app.command()
def check(
    folder: Annotated[Path | None, Argument(help="Your rules. Without it, the shipped ones are checked.")] = None,
    rules: Annotated[Path | None, Option(help="The same as FOLDER.")] = None,
    strict: Annotated[bool, Option("--strict", help="Fail on warnings too.")] = False,
    pipeline: options.Pipeline = None,
) -> None:
    """Validate the rules, and run their examples and the severe cases. Exits with 1 on an error."""
    if folder and rules:
        raise typer.BadParameter("Give the folder once: as FOLDER or with --rules.")
    from hypospacy.authoring.check import check_rules

    result = check_rules(folder or rules, pipeline)
    for severity, problems in (("error", result.errors), ("warning", result.warnings)):
        for problem in problems:
            typer.echo(f"{severity}: {problem}")
    if result.rules:
        typer.echo(f"Checked {result.rules} rules, {result.examples} examples and {result.severe_cases} severe cases.")
    typer.echo(f"Errors: {len(result.errors)}. Warnings: {len(result.warnings)}.")
    if result.errors or (strict and result.warnings):
        raise typer.Exit(1)


@app.command()
def diff(
    data: Data,
    rules: Annotated[Path, Option(help="The folder of rules to try.")],
    against: Annotated[Path | None, Option(help="Compare with this folder instead of the pipeline's rules.")] = None,
    show_text: Annotated[bool, Option("--show-text", help="Print each changed text.")] = False,
    output: Output = None,
    pipeline: options.Pipeline = None,
    unit: options.Unit = None,
    operating_point: options.OperatingPoint = None,
    text_column: options.TextColumn = None,
    id_column: options.IdColumn = None,
    label_column: options.LabelColumn = None,
    encoding: options.Encoding = "utf-8",
) -> None:
    """List the texts whose result your rules change, and the edit behind each."""
    from hypospacy.authoring.diff import describe_changes, diff_rules
    from hypospacy.io import read_texts, write_table
    from hypospacy.pipeline import open_pipeline

    protect_input(data, output)
    after = open_pipeline(pipeline, rules=rules, unit=unit, operating_point=operating_point)
    before = open_pipeline(pipeline, rules=against, unit=unit, operating_point=operating_point)
    texts = read_texts(data, text_column=text_column, id_column=id_column, label_column=label_column, encoding=encoding)
    changes = diff_rules(texts, before, after)
    typer.echo("\n".join(describe_changes(changes, len(texts), show_text)))
    if output:
        write_table(changes, output)


@app.command()
def stats(
    data: Data,
    in_full: Annotated[bool, Option("--all", help="List every shipped rule after your own.")] = False,
    output: Output = None,
    rules: options.Rules = None,
    pipeline: options.Pipeline = None,
    unit: options.Unit = None,
    text_column: options.TextColumn = None,
    id_column: options.IdColumn = None,
    label_column: options.LabelColumn = None,
    encoding: options.Encoding = "utf-8",
) -> None:
    """Count the texts on which each rule has an effect, and list the rules that never do."""
    from hypospacy.authoring.stats import describe_stats, rule_stats
    from hypospacy.io import read_texts, write_table
    from hypospacy.pipeline import open_pipeline

    protect_input(data, output)
    nlp = open_pipeline(pipeline, model=False, rules=rules, unit=unit)
    texts = read_texts(data, text_column=text_column, id_column=id_column, label_column=label_column, encoding=encoding)
    table = rule_stats(texts, nlp)
    typer.echo(describe_stats(table, in_full))
    if output:
        write_table(table, output)


@app.command()
def show(name: Annotated[str, Argument(help="The id of a shipped rule, or the name of a word list.")]) -> None:
    """Print a shipped word list, or a shipped rule ready to paste into your own file and change."""
    from hypospacy.authoring.site import shipped_yaml

    typer.echo(shipped_yaml(name), nl=False)


@app.command()
def schema() -> None:
    """Print the JSON Schema of a rule file, which gives editors completion."""
    from hypospacy.authoring.site import json_schema

    typer.echo(json_schema(), nl=False)
