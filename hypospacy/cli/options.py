"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Option

_SITE = "Site settings"
_INPUT = "Reading the input"

Pipeline = Annotated[
    Path | None, Option(help="A saved pipeline to use instead of the shipped one.", rich_help_panel=_SITE)
]
Rules = Annotated[Path | None, Option(help="A folder of your own rules.", rich_help_panel=_SITE)]
Unit = Annotated[str | None, Option(help="Your usual glucose unit: mg/dL, mmol/L or g/L.", rich_help_panel=_SITE)]
OperatingPoint = Annotated[
    str | None, Option(help="default, high-recall, or a threshold from 0 to 1.", rich_help_panel=_SITE)
]
Prevalence = Annotated[
    float | None, Option(help="The share of your texts that report a low, to calibrate scores.", rich_help_panel=_SITE)
]

TextColumn = Annotated[str | None, Option(help="The column of texts.", rich_help_panel=_INPUT)]
IdColumn = Annotated[str | None, Option(help="The column of ids.", rich_help_panel=_INPUT)]
LabelColumn = Annotated[str | None, Option(help="The column of labels.", rich_help_panel=_INPUT)]
GroupColumn = Annotated[
    str | None, Option(help="A column, such as patient, whose rows stay together.", rich_help_panel=_INPUT)
]
Encoding = Annotated[str, Option(help="The text encoding of the input, such as cp1252.", rich_help_panel=_INPUT)]

Seed = Annotated[int, Option(help="The seed of all random choices.")]
Jobs = Annotated[int, Option(min=1, help="How many cores to use.")]
