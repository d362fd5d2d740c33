"""Pick the texts to label next, and measure how well two labellers agree."""

import tomllib
from collections.abc import Collection, Iterable

import numpy as np
import pandas as pd
from sklearn.metrics import cohen_kappa_score
from spacy.language import Language

from hypospacy.errors import HypospacyError
from hypospacy.evaluation.verdicts import judge
from hypospacy.io.rows import as_label, as_text
from hypospacy.learning.fingerprints import fingerprint
from hypospacy.learning.vectors import simple_words
from hypospacy.pipeline import open_pipeline
from hypospacy.rulebook.files import SHIPPED

STRATEGIES = ("random", "keywords", "uncertain", "disagree")
ENRICHMENT = SHIPPED / "studies" / "enrichment.toml"


def sample(
    data: pd.DataFrame,
    count: int,
    strategy: str = "random",
    *,
    exclude: Iterable[str] = (),
    nlp: Language | None = None,
    seed: int = 0,
    progress: bool = True,
) -> pd.DataFrame:
    """Up to `count` rows of `data` in random order, with the column `stratum` and an empty `label`.

    It passes over empty texts, copies, rows that have a label, and the texts in `exclude`.
    """
    if strategy not in STRATEGIES:
        raise HypospacyError(f"There is no strategy '{strategy}'. Choose from {', '.join(STRATEGIES)}.")
    labelled = data["text"][data["label"].notna()] if "label" in data else ()
    done = {fingerprint(text) for text in ("", *exclude, *labelled)}
    hashes = [fingerprint(text) for text in data["text"]]
    fresh = np.array([one not in done for one in hashes]) & ~pd.Index(hashes).duplicated()
    pool = data[fresh].sample(frac=1, random_state=seed).reset_index(drop=True)
    if pool.empty:
        raise HypospacyError("There is nothing left to pick: every text is empty, labelled or excluded.")
    if strategy == "random":
        strata = pd.Series("random", pool.index[:count])
    elif strategy == "keywords":
        strata = _by_keywords(pool["text"], count)
    else:
        strata = pd.Series(strategy, _by_model(nlp or open_pipeline(), pool["text"], strategy, progress)[:count])
    if strata.empty:
        raise HypospacyError(f"No text is left that fits the strategy '{strategy}'. Choose another.")
    picked = pool.loc[strata.index].assign(label=None, stratum=strata)
    return picked.sample(frac=1, random_state=seed, ignore_index=True)


def _by_keywords(texts: pd.Series, count: int) -> pd.Series:
    """Chen et al. 2019: a third at random, a third with a keyword, and a third with "sugar" as well."""
    lists = tomllib.loads(ENRICHMENT.read_text(encoding="utf-8"))
    keywords, sugar = {form for forms in lists["keywords"].values() for form in forms}, set(lists["sugar"])
    words = texts.map(lambda text: set(simple_words(text)))
    keyword = ~words.map(keywords.isdisjoint)
    strata = {"random": texts.notna(), "sugar and keyword": keyword & ~words.map(sugar.isdisjoint), "keyword": keyword}
    picked: dict[int, str] = {}
    for number, (name, fits) in enumerate(strata.items()):
        free = texts.index[fits].difference(list(picked))
        quota = (count + number) // len(strata)  # so that the three add up to `count`
        picked |= dict.fromkeys(free[:quota], name)
    picked |= dict.fromkeys(texts.index.difference(list(picked))[: count - len(picked)], "other")
    return pd.Series(picked, dtype=str)


def _by_model(nlp: Language, texts: Collection[str], strategy: str, progress: bool) -> pd.Index:
    if not nlp.has_pipe("hypo_textcat"):
        raise HypospacyError(f"The strategy '{strategy}' needs a pipeline with a model.")
    verdicts = judge(nlp, texts, progress).query("assessed")
    if strategy == "disagree":
        return verdicts.index[verdicts["by_rules"] != verdicts["by_model"]]
    return (verdicts["score"] - 0.5).abs().sort_values(kind="stable").index


def kappa(first: Iterable[object], second: Iterable[object]) -> dict[str, float]:
    """Agreement on the rows that both labelled. Labels are yes and no, or whole-number grades."""
    grades = np.array([[_grade(value) for value in pair] for pair in zip(first, second, strict=True)]).reshape(-1, 2)
    ours, theirs = grades[~np.isnan(grades).any(axis=1)].astype(int).T
    used = {*ours, *theirs}
    if len(used) < 2:
        raise HypospacyError("Kappa needs rows that both columns label, with at least two different labels among them.")
    scale = range(min(used), max(used) + 1)
    weights = {"kappa": None, "linear_kappa": "linear", "quadratic_kappa": "quadratic"}
    kappas = {name: float(cohen_kappa_score(ours, theirs, labels=scale, weights=how)) for name, how in weights.items()}
    return {"rows": len(ours), "agreement": float((ours == theirs).mean()), **kappas}


def _grade(value: object) -> float:
    written = "" if pd.isna(value) else as_text(value).strip().removesuffix(".0")
    if not written:
        return np.nan
    grade = int(written) if written.isdecimal() and len(written) <= 2 else as_label(written)
    if grade is None:
        raise HypospacyError("Kappa needs labels of yes and no, or whole-number grades from 0 to 99.")
    return grade
