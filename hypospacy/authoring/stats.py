"""How often each rule has an effect, and on what texts."""

from collections import Counter

import pandas as pd
from spacy.language import Language

from hypospacy.authoring.tracing import Tracer

_MOST_SHIPPED = 10


def rule_stats(texts: pd.DataFrame, nlp: Language) -> pd.DataFrame:
    """A row for each rule: the site's first, then by `hits`. With labels, `precision` is the positives' share."""
    tracer = Tracer(nlp)
    fired = [tracer.fired(doc) for doc in nlp.pipe(texts["text"])]
    hits = Counter(rule_id for rule_ids in fired for rule_id in rule_ids)
    stats = pd.DataFrame(
        {
            "rule": rule_id,
            "type": entry.location[0],
            "shipped": entry.file.source.shipped,
            "place": str(entry.place()),
            "hits": hits[rule_id],
        }
        for rule_id, entry in tracer.rulebook.entries.items()
    )
    if "label" in texts:
        labelled = [pair for pair in zip(fired, texts["label"], strict=True) if pd.notna(pair[1])]
        counts = Counter((rule_id, label) for rule_ids, label in labelled for rule_id in rule_ids)
        for column, label in (("positives", 1), ("negatives", 0)):
            stats[column] = [counts[rule_id, label] for rule_id in stats["rule"]]
        stats["precision"] = stats["positives"] / (stats["positives"] + stats["negatives"])
    return stats.sort_values(["shipped", "hits", "rule"], ascending=[True, False, True], ignore_index=True)


def describe_stats(stats: pd.DataFrame, in_full: bool = False) -> str:
    """A site's rules in full. Beside them the shipped ones are cut short, unless `in_full`."""
    own, shipped = stats[~stats["shipped"]], stats[stats["shipped"]]
    if own.empty:
        return _in_full(shipped)
    return f"Your rules\n{_in_full(own)}\n\nShipped rules\n{_in_full(shipped) if in_full else _in_short(shipped)}"


def _in_full(stats: pd.DataFrame) -> str:
    idle = stats[stats["hits"] == 0]
    names = "".join(f"\n  {row.rule} ({row.place})" for row in idle.itertuples())
    return f"{_table(stats)}\n\n{len(idle)} of {len(stats)} rules never fired.{names}"


def _in_short(stats: pd.DataFrame) -> str:
    more, idle = (stats["hits"].iloc[_MOST_SHIPPED:] > 0).sum(), (stats["hits"] == 0).sum()
    return f"{_table(stats.head(_MOST_SHIPPED))}\n\n{more} more fired, and {idle} never did. Add --all to list them."


def _table(stats: pd.DataFrame) -> str:
    firing = stats[stats["hits"] > 0].drop(columns=["shipped", "place"])
    if firing.empty:
        return "No rule fired."
    return str(firing.to_string(index=False, na_rep="", float_format="{:.2f}".format))
