"""How often each rule has an effect, and on what texts."""

from collections import Counter

import pandas
from spacy.language import Language

from hypospacy.authoring.tracing import Tracer


def rule_stats(texts: pandas.DataFrame, nlp: Language) -> pandas.DataFrame:
    """A row for each rule, most `hits` first. With labels, `precision` is the positives' share of its texts."""
    tracer = Tracer(nlp)
    fired = [tracer.fired(doc) for doc in nlp.pipe(texts["text"])]
    hits = Counter(rule_id for rule_ids in fired for rule_id in rule_ids)
    stats = pandas.DataFrame(
        {"rule": rule_id, "type": entry.location[0], "place": str(entry.place()), "hits": hits[rule_id]}
        for rule_id, entry in tracer.rulebook.entries.items()
    )
    if "label" in texts:
        labelled = [pair for pair in zip(fired, texts["label"], strict=True) if pandas.notna(pair[1])]
        counts = Counter((rule_id, label) for rule_ids, label in labelled for rule_id in rule_ids)
        for column, label in (("positives", 1), ("negatives", 0)):
            stats[column] = [counts[rule_id, label] for rule_id in stats["rule"]]
        stats["precision"] = stats["positives"] / (stats["positives"] + stats["negatives"])
    return stats.sort_values(["hits", "rule"], ascending=[False, True], ignore_index=True)


def describe_stats(stats: pandas.DataFrame) -> str:
    firing, idle = stats[stats["hits"] > 0], stats[stats["hits"] == 0]
    table = firing.drop(columns="place").to_string(index=False, na_rep="", float_format="{:.2f}".format)
    names = "".join(f"\n  {row.rule} ({row.place})" for row in idle.itertuples())
    return f"{table if len(firing) else 'No rule fired.'}\n\n{len(idle)} of {len(stats)} rules never fired.{names}"
