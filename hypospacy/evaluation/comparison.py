"""Keywords, rules, model, hybrid and any other pipelines, on the same rows."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

import numpy as np
import pandas as pd
from sklearn.metrics import cohen_kappa_score
from spacy.language import Language

from hypospacy.errors import HypospacyError
from hypospacy.evaluation.folds import groups_of
from hypospacy.evaluation.metrics import summarize
from hypospacy.evaluation.significance import intervals, mcnemar, paired_bootstrap
from hypospacy.evaluation.verdicts import SYSTEMS, as_predictions, judge
from hypospacy.learning.fingerprints import fingerprint

SCORED, SEEN, NOT_ASSESSED, NO_LABEL = "scored", "in training data", "not assessed", "no label"


@dataclass
class Comparison:
    rows: pd.DataFrame
    """The data, numbered from 0."""
    status: pd.Series
    """For each row: scored, or why not (in training data, not assessed, no label)."""
    predictions: pd.DataFrame
    """For every assessed row, whether or not it is scored."""
    verdicts: dict[str, pd.DataFrame]
    """What each pipeline said of each row, with its evidence and reasons."""
    seen: dict[str, int]
    """How many rows each model was trained on."""
    seed: int = 0

    @cached_property
    def scored(self) -> pd.DataFrame:
        """The predictions that are checked against labels. Empty when there are none."""
        return self.predictions[self.predictions["row"].map(self.status) == SCORED].astype({"label": int})

    @cached_property
    def decisions(self) -> pd.DataFrame:
        """A column of 0 and 1 for each system."""
        return self.predictions.pivot(index="row", columns="system", values="predicted")[self.systems]

    @property
    def systems(self) -> list[str]:
        return list(self.predictions["system"].unique())

    @cached_property
    def results(self) -> pd.DataFrame:
        """Each system's metrics, with 95% bootstrap intervals."""
        return intervals(self.scored, seed=self.seed)

    def results_by(self, column: str) -> pd.DataFrame:
        """Metrics within each value of one of the data's columns."""
        values = self.rows[column].astype(object).fillna("").map(str)
        scored = self.scored.assign(value=self.scored["row"].map(values))
        counts = scored.groupby(["value", "system"])["label"].agg(rows="size", positives="sum")
        table = summarize(scored, ["value", "system"]).join(counts)
        return table.sort_index(level="value", sort_remaining=False)

    def tests(self) -> pd.DataFrame:
        """For each pair: the later system's gain in F1 with its paired bootstrap, and McNemar's test."""
        table = {}
        for second, first in combinations(self.systems, 2):
            f1 = paired_bootstrap(self.scored, first, second, seed=self.seed).loc["f1"].add_prefix("f1_")
            table[first, second] = {**f1, **mcnemar(self.scored, first, second)}
        return _by_pair(table).rename(columns={"p": "mcnemar_p"})

    def agreement(self) -> pd.DataFrame:
        """For each pair: who flags what, the share of rows on which they agree, and Cohen's kappa."""
        table = {}
        for second, first in combinations(self.systems, 2):
            ours, theirs = self.decisions[first] == 1, self.decisions[second] == 1
            table[first, second] = {
                "both": (ours & theirs).sum(),
                "only_first": (ours & ~theirs).sum(),
                "only_second": (~ours & theirs).sum(),
                "agreement": (ours == theirs).mean(),
                "kappa": cohen_kappa_score(ours, theirs) if len({*ours, *theirs}) > 1 else np.nan,
            }
        return _by_pair(table)

    def disagreements(self) -> pd.DataFrame:
        """The decisions where systems differ. Rows where only the keywords stand apart come last."""
        split = self.decisions[self.decisions.nunique(axis=1) > 1]
        others_agree = split.drop(columns="keywords").nunique(axis=1) == 1
        return split.iloc[np.argsort(others_agree, kind="stable")]

    def by_row(self) -> pd.DataFrame:
        """A line for each row of the data, with each system's decision and score, and no text."""
        scores = self.predictions.pivot(index="row", columns="system", values="score").dropna(axis=1, how="all")
        table = self.rows.filter(["id", "label"]).assign(status=self.status)
        return table.join(self.decisions.astype("Int64")).join(scores.add_suffix("_score"), rsuffix="_")


def compare(
    data: pd.DataFrame,
    nlp: Language,
    others: Mapping[str, Language] | None = None,
    *,
    group: str | None = None,
    keep_seen: bool = False,
    seed: int = 0,
    progress: bool = True,
) -> Comparison:
    """Compare on the column `text`, against `label` where there is one. Intervals resample by the column `group`.

    A row that any of the models was trained on is scored for none of the systems, unless `keep_seen`.
    """
    rows, others = data.reset_index(drop=True), others or {}
    if taken := others.keys() & {*SYSTEMS, "id", "label", "status"}:
        raise HypospacyError(f"The name '{taken.pop()}' is taken. Give that pipeline another.")
    pipelines = {"hybrid": nlp, **others}
    verdicts = {name: judge(pipeline, rows["text"], progress) for name, pipeline in pipelines.items()}
    assessed = pd.concat([table["assessed"] for table in verdicts.values()], axis=1).all(axis=1)
    if not assessed.any():
        raise HypospacyError("No text could be assessed: each is empty or not English. Check --text-column.")
    hashes = [fingerprint(text) for text in rows["text"]]
    seen = pd.DataFrame({name: _trained_on(pipeline, hashes) for name, pipeline in pipelines.items()})
    labels = rows.get("label", pd.Series(None, rows.index)).astype("Int64")
    left_out = [~assessed, labels.isna(), seen.any(axis=1) & (not keep_seen)]
    status = pd.Series(np.select(left_out, [NOT_ASSESSED, NO_LABEL, SEEN], SCORED))

    ours = SYSTEMS if nlp.has_pipe("hypo_textcat") else ("keywords", "rules")
    parts = [as_predictions(verdicts["hybrid"][assessed], name) for name in ours]
    parts += [as_predictions(verdicts[name][assessed], "hybrid").assign(system=name) for name in others]
    predictions = pd.concat(parts, ignore_index=True)
    predictions["label"] = predictions["row"].map(labels)
    if group is not None:
        predictions["group"] = predictions["row"].map(groups_of(rows, group))
    seen_counts = {name: int(count) for name, count in seen.sum().items() if count}
    return Comparison(rows, status, predictions, verdicts, seen_counts, seed)


def _trained_on(nlp: Language, hashes: list[int]) -> list[bool]:
    known = getattr(nlp.get_pipe("hypo_textcat"), "trained_on", ()) if nlp.has_pipe("hypo_textcat") else ()
    return [one in known for one in hashes]


def _by_pair(table: Mapping[tuple[str, str], Mapping[str, float]]) -> pd.DataFrame:
    return pd.DataFrame.from_dict(table, orient="index").rename_axis(["first", "second"])
