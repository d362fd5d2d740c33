"""The command line. Each command imports its heavy modules when it runs, so that `--help` is instant."""

from typing import Any

import typer
from typer.core import TyperGroup

from hypospacy.cli import compare, explain, rules, sample, scan, study, train
from hypospacy.errors import HypospacyError

USAGE_ERROR = 2


class _Commands(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except (HypospacyError, OSError) as error:
            if isinstance(error, BrokenPipeError):
                raise
            typer.echo(f"Error: {error}", err=True)
            raise typer.Exit(USAGE_ERROR) from None


# Typer's own tracebacks would print local variables, and those hold patients' text.
app = typer.Typer(cls=_Commands, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command()(scan.scan)
app.command()(explain.explain)
app.add_typer(rules.app, name="rules")
app.command()(train.train)
app.command()(compare.compare)
app.add_typer(study.app, name="study")
app.command()(sample.sample)


@app.callback()
def main() -> None:
    """Find hypoglycemia incidents in patient messages and clinical notes."""
