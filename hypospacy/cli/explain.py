"""`hypospacy explain`."""

import sys
from typing import Annotated

from typer import Argument

from hypospacy.cli import options


def explain(
    text: Annotated[str, Argument(help="The text, or - to read it from standard input.")],
    pipeline: options.Pipeline = None,
    rules: options.Rules = None,
    unit: options.Unit = None,
    operating_point: options.OperatingPoint = None,
    prevalence: options.Prevalence = None,
) -> None:
    """Show one text's mentions, readings, context cues and the three verdicts."""
    from rich.console import Console

    from hypospacy.pipeline import open_pipeline
    from hypospacy.reports.explanation import explanation

    nlp = open_pipeline(pipeline, rules=rules, unit=unit, operating_point=operating_point, prevalence=prevalence)
    Console().print(explanation(nlp(sys.stdin.read() if text == "-" else text)))
