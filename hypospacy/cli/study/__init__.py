"""`hypospacy study`: one command a paper."""

import typer

from hypospacy.cli.study import diabetes_notes, hype, hypodetect, message_types, rebalancing

app = typer.Typer(no_args_is_help=True, help="Rerun a published study on your own data.")
app.command()(hypodetect.hypodetect)
app.command()(rebalancing.rebalancing)
app.command()(hype.hype)
app.command()(message_types.message_types)
app.command()(diabetes_notes.diabetes_notes)
