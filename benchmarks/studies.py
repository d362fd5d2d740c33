"""Run the HypoDetect study on the labelled corpus, and time it.

python benchmarks/studies.py CORPUS OUT full|quick|held-out|grid-search [--jobs 2]
"""

import argparse
import resource
import subprocess
import sys
import time
from pathlib import Path

import pandas as pd
from imblearn.pipeline import Pipeline
from sklearn.model_selection import GridSearchCV, PredefinedSplit
from sklearn.pipeline import FeatureUnion

from hypospacy.evaluation import CrossValidation, holdout, make_folds
from hypospacy.studies.hypodetect_systems import GRIDS, PAPER, make_features, make_system

POSITIVES, NEGATIVES = 114, 2886  # the paper's 3,000 messages, 3.8% positive


def papers_sample(train):
    parts = (train[train["label"] == label].sample(n, random_state=0) for label, n in ((1, POSITIVES), (0, NEGATIVES)))
    return pd.concat(parts).sample(frac=1, random_state=0, ignore_index=True)


def time_command(arguments):
    start = time.perf_counter()
    command = [sys.executable, "-c", "from hypospacy.cli import app; app()", "study", "hypodetect"]
    subprocess.run([*command, *map(str, arguments)], check=True)
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    print(f"{time.perf_counter() - start:.0f} s on the clock, {used.ru_utime + used.ru_stime:.0f} s of CPU")
    print(f"{used.ru_maxrss / 1024:.0f} MB in the largest process")


def against_grid_search(data, unlabelled):
    """One outer fold of the three class-weighted systems. Both sides are given the trained topics and vectors."""
    features = make_features(PAPER, unlabelled, None)
    systems = {name: make_system(name, "weights", PAPER) for name in GRIDS}
    tested = make_folds(data["label"]) == 0
    start = time.process_time()
    ours = CrossValidation(data["text"], data["label"], holdout(tested), features=features).run(systems)
    middle = time.process_time()
    known, inner = data[~tested], PredefinedSplit(make_folds(data["label"][~tested]))
    for name, system in systems.items():
        pipeline = Pipeline([("features", FeatureUnion(list(features.items()))), *system.estimator.estimator.steps])
        search = GridSearchCV(pipeline, GRIDS[name], scoring="f1", cv=inner).fit(known["text"], known["label"])
        same = (search.predict(data["text"][tested]) == ours[ours["system"] == name]["predicted"]).mean()
        print(f"{name}: the same decision on {same:.1%} of the test rows")
    fast, plain = middle - start, time.process_time() - middle
    print(f"ours {fast:.0f} s of CPU, GridSearchCV {plain:.0f} s: {plain / fast:.1f} times faster")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="the folder with messages.jsonl and unlabelled.jsonl.gz")
    parser.add_argument("out", type=Path)
    parser.add_argument("run", choices=["full", "quick", "held-out", "grid-search"])
    parser.add_argument("--jobs", default="1")
    options = parser.parse_args()
    messages = pd.read_json(options.corpus / "messages.jsonl", lines=True, dtype={"id": str})
    train, test = (messages[messages["split"] == split] for split in ("train", "test"))
    unlabelled = options.corpus / "unlabelled.jsonl.gz"
    if options.run == "grid-search":
        # The time to apply topics and vectors hardly depends on how much text they learned from.
        return against_grid_search(papers_sample(train), pd.read_json(unlabelled, lines=True)["text"][::10])

    def saved(table, name):
        options.out.mkdir(parents=True, exist_ok=True)
        table.to_json(options.out / name, orient="records", lines=True)
        return options.out / name

    extra = {"full": [], "quick": ["--quick"], "held-out": ["--test", saved(test, "test.jsonl")]}[options.run]
    data = saved(train, "train.jsonl") if options.run == "held-out" else saved(papers_sample(train), "sample.jsonl")
    time_command([data, "-o", options.out / options.run, "--unlabelled", unlabelled, "--jobs", options.jobs, *extra])


if __name__ == "__main__":
    main()
