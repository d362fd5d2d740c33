"""`hypospacy sample`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from hypospacy.cli import options
from hypospacy.errors import HypospacyError

_SHEET = Path("to-label.xlsx")


def sample(
    data: Annotated[Path, Argument(help="A table of texts.", show_default=False)],
    count: Annotated[int | None, Option("--count", "-n", min=1, help="How many texts to pick.")] = None,
    output: Annotated[Path, Option("--output", "-o", help="The sheet to fill in.")] = _SHEET,
    strategy: Annotated[str, Option(help="random, keywords, uncertain or disagree.")] = "random",
    exclude: Annotated[list[Path] | None, Option(help="An earlier sheet, whose texts to pass over.")] = None,
    kappa: Annotated[
        tuple[str, str] | None, Option(metavar="A B", help="Pick nothing, and report how two label columns agree.")
    ] = None,
    seed: options.Seed = 0,
    pipeline: options.Pipeline = None,
    rules: options.Rules = None,
    unit: options.Unit = None,
    text_column: options.TextColumn = None,
    id_column: options.IdColumn = None,
    label_column: options.LabelColumn = None,
    group_column: options.GroupColumn = None,
    encoding: options.Encoding = "utf-8",
) -> None:
    """Pick the texts to label next, as a sheet that `train` reads once it is filled in."""
    from hypospacy import sampling
    from hypospacy.io import read_texts, write_table
    from hypospacy.pipeline import open_pipeline

    if kappa is not None and count is None:
        return _report_kappa(data, kappa, encoding)
    if count is None or kappa is not None:
        raise HypospacyError("Either say how many texts to pick, with -n, or name two label columns, with --kappa.")
    if output.exists():
        raise HypospacyError(f"{output} exists, and may hold labels. Choose another name with -o.")
    rows = read_texts(
        data,
        text_column=text_column,
        id_column=id_column,
        label_column=label_column,
        group_column=group_column,
        encoding=encoding,
    )
    earlier = [text for sheet in exclude or () for text in read_texts(sheet)["text"]]
    nlp = open_pipeline(pipeline, rules=rules, unit=unit)
    picked = sampling.sample(rows, count, strategy, exclude=earlier, nlp=nlp, seed=seed)
    # The other columns stay behind, since any of them could sway a labeller.
    write_table(picked[["id", "text", "label", "stratum", *(["group"] if group_column else [])]], output)
    strata = ", ".join(f"{name} {size}" for name, size in picked["stratum"].value_counts().sort_index().items())
    shortfall = f" No more of the {count} that you asked for could be found." if len(picked) < count else ""
    typer.echo(f"Saved {len(picked)} texts in {output} ({strata}).{shortfall} Put 1 or 0 in the column 'label'.")


def _report_kappa(data: Path, names: tuple[str, str], encoding: str) -> None:
    from hypospacy.io import read_table
    from hypospacy.io.columns import require_column
    from hypospacy.sampling import kappa

    table = read_table(data, encoding=encoding)
    result = kappa(*(table[require_column(list(table.columns), "label", name)] for name in names))
    typer.echo(
        "Rows with both labels: {rows}\nAgreement: {agreement:.3f}\nCohen's kappa: {kappa:.3f}\n"
        "With linear weights: {linear_kappa:.3f}\nWith quadratic weights: {quadratic_kappa:.3f}".format(**result)
    )
