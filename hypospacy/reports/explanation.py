"""Everything that the pipeline made of one text, for a terminal."""

import re
from collections.abc import Iterable, Sequence

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text
from spacy.tokens import Doc, Span

from hypospacy.annotations import CATEGORY, GLUCOSE, IGNORED, MENTIONS, Glucose

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")  # a message must not drive the terminal


def explanation(doc: Doc) -> RenderableType:
    readings = [(span.text, *_reading(span._.glucose), _cues(span)) for span in doc.spans[GLUCOSE]]
    mentions = [
        (span.text, span.label_.lower(), span.id_, _cues(span)) for span in (*doc.spans[MENTIONS], *doc.spans[IGNORED])
    ]
    parts: list[RenderableType] = [Panel(_highlighted(doc))]
    if readings:
        parts.append(_table(("Reading", "Unit", "Meaning", "Context"), readings))
    if mentions:
        parts.append(_table(("Mention", "Kind", "Rule", "Context"), mentions))
    if not (readings or mentions):
        parts.append(Text("The rules found no mention and no glucose reading in this text."))
    parts.append(_table(("Verdict", "Result", "Detail"), _verdicts(doc)))
    parts += [Text(f"- {reason}") for reason in doc._.hypo.reasons]
    return Group(*parts)


def _highlighted(doc: Doc) -> Text:
    text = Text(_CONTROL.sub(" ", doc.text))
    for span in (*doc.spans[MENTIONS], *doc.spans[GLUCOSE]):
        text.stylize("cyan", span.start_char, span.end_char)
        for cue in span._.cues:
            text.stylize("yellow italic", cue.start_char, cue.end_char)
    for span in doc._.hypo.evidence:
        text.stylize("bold red underline", span.start_char, span.end_char)
    return text


def _reading(glucose: Glucose) -> tuple[str, str]:
    unit = f"{glucose.unit} (inferred)" if glucose.unit and glucose.unit_inferred else glucose.unit or ""
    meaning = [
        "unit unclear" if glucose.low is None else glucose.zone,
        f"level {glucose.level}" if glucose.level else "",
        "" if glucose.qualifier == "exact" else glucose.qualifier,
        "" if glucose.measured else "not measured",
    ]
    return unit, ", ".join(filter(None, meaning))


def _cues(span: Span) -> str:
    text = span.doc.text if span._.cues else ""
    return "\n".join(f'{cue.attribute}: "{text[cue.start_char : cue.end_char]}" ({cue.rule_id})' for cue in span._.cues)


def _verdicts(doc: Doc) -> list[tuple[str, str, str]]:
    hypo = doc._.hypo

    def result(flagged: bool) -> str:
        return "flagged" if flagged else "not flagged" if hypo.assessed else "not assessed: not English"

    rows = [
        ("keyword", result(hypo.by_keyword), f"score {hypo.keyword_score} of 3"),
        ("rules", result(hypo.by_rules), f"ADA level {hypo.level}" if hypo.level else ""),
    ]
    if CATEGORY in doc.cats:
        rows.append(("hybrid", result(hypo.flagged), f"score {doc.cats[CATEGORY]:.2f}"))
    return rows


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> Table:
    table = Table(*headings)
    for row in rows:
        table.add_row(*(Text(_CONTROL.sub(" ", cell)) for cell in row))
    return table
