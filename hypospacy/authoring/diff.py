"""The texts whose result differs between two sets of rules."""

from collections.abc import Iterable, Iterator
from typing import Any

import pandas as pd
from spacy.language import Language

from hypospacy.authoring.comparison import Comparison, Result

DECISIONS = ("rules", "hybrid")
_COLUMNS = ["id", *(f"{field}_{side}" for field in Result._fields for side in ("before", "after")), "cause", "text"]


def diff_rules(texts: pd.DataFrame, before: Language, after: Language) -> pd.DataFrame:
    """A row for each changed text. With labels, `rules_outcome` and `hybrid_outcome` say "fixed", "broke" or ""."""
    comparison = Comparison(before, after)
    rows = {}
    for position, (text_id, text) in enumerate(zip(texts["id"], texts["text"], strict=True)):
        if change := comparison.change(text):
            values = [value for pair in zip(change.before, change.after, strict=True) for value in pair]
            rows[position] = [text_id, *values, ", ".join(change.causes), text]
    changes = pd.DataFrame(rows.values(), columns=_COLUMNS).astype({"level_before": "Int8", "level_after": "Int8"})
    if "label" in texts:
        changes["label"] = texts["label"].iloc[list(rows)].array
        for name in DECISIONS:
            sides = zip(changes[f"{name}_before"], changes[f"{name}_after"], changes["label"], strict=True)
            changes[f"{name}_outcome"] = [_outcome(*side) for side in sides]
    return changes


def _outcome(before: bool, after: bool, label: int) -> str:
    if before == after or pd.isna(label):
        return ""
    return "fixed" if after == bool(label) else "broke"


def describe_changes(changes: pd.DataFrame, total: int, show_text: bool = False) -> Iterable[str]:
    """A line for each change, then the totals."""
    for row in changes.to_dict("records"):
        yield f"{row['id']}: {', '.join(_differences(row))}; because of {row['cause']}"
        if show_text:
            yield f"    {row['text']!r}"
    yield f"{len(changes):,} of {total:,} texts changed."
    for name, title in zip(DECISIONS, ("Rules alone", "Hybrid"), strict=True):
        before, after = (changes[f"{name}_{side}"].astype(bool) for side in ("before", "after"))
        line = f"{title}: {(after & ~before).sum():,} newly flagged, {(before & ~after).sum():,} no longer flagged"
        if (outcomes := changes.get(f"{name}_outcome")) is not None:
            line += f"; {(outcomes == 'fixed').sum():,} fixed, {(outcomes == 'broke').sum():,} broke"
        yield line + "."


def _differences(row: dict[str, Any]) -> Iterator[str]:
    """As in "rules now flag (fixed)" and "level none to 2"."""
    for name, verb in zip(DECISIONS, ("flag", "flags"), strict=True):
        if row[f"{name}_before"] != row[f"{name}_after"]:
            change = f"{name} {'now' if row[f'{name}_after'] else 'no longer'} {verb}"
            outcome = row.get(f"{name}_outcome")
            yield f"{change} ({outcome})" if outcome else change
    if row["level_before"] != row["level_after"]:
        yield f"level {row['level_before'] or 'none'} to {row['level_after'] or 'none'}"
