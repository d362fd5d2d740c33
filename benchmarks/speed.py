"""Time hypospacy beside the baselines, for docs/speed.md: `python benchmarks/speed.py [FOLDER]`.

Times are CPU time on one core. Systems take turns on the same batches, so a busy machine slows all of them alike.
"""

import gc
import os
import random
import string
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import corpus
import pandas as pd
import typer

import hypospacy
from hypospacy.pipeline import open_pipeline

Run = Callable[[list[str]], object]

COMMAND = [sys.executable, "-c", "from hypospacy.cli import app; app()"]
ONE_CORE = os.environ | {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


def piped(**settings: object) -> Run:
    nlp = open_pipeline(**settings)
    return lambda texts: [doc._.hypo.flagged for doc in nlp.pipe(texts)]


def seconds(run: Run, texts: list[str]) -> float:
    start = time.process_time()
    run(texts)
    return time.process_time() - start


def race(title: str, systems: dict[str, Run], texts: list[str]) -> None:
    """A tenth of the texts warm up, and the rest are timed. The first system is the yardstick."""
    size = len(texts) // 10
    batches = [texts[start : start + size] for start in range(0, 10 * size, size)]
    for run in systems.values():
        run(batches[0])
    gc.collect()  # or the garbage of loading would be charged to whichever system set off its collection
    times = pd.DataFrame([{name: seconds(run, batch) for name, run in systems.items()} for batch in batches[1:]]).sum()
    print(f"\n## {title}, {9 * size} texts")
    for name, total in times.items():
        print(f"{name:<20}{total / (9 * size) * 1e6:9.0f} µs a text{times.iloc[0] / total:7.2f} times", flush=True)


def process(name: str, arguments: list[str], repeats: int = 3) -> None:
    """The best of some runs of a new process."""
    runs = []
    for _ in range(repeats):
        start = time.perf_counter()
        child = subprocess.Popen(arguments, env=ONE_CORE, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
        assert status == 0, name
        runs.append((usage.ru_utime + usage.ru_stime, time.perf_counter() - start))
    print("{:<34}{:7.2f} s CPU{:7.2f} s wall".format(name, *min(runs)), flush=True)


def throughput(folder: Path) -> None:
    peers = corpus.peers(folder)
    for name, count in (("messages.jsonl", 6000), ("notes.jsonl.gz", 1000), ("unlabelled.jsonl.gz", 10_000)):
        texts = list(corpus.table(folder, name)["text"].sample(count, random_state=0))
        race(
            name, {"tuned medspaCy": peers.medspacy_rules(True), "hybrid": piped(), "rules": piped(model=False)}, texts
        )
    texts = list(corpus.table(folder, "messages.jsonl")["text"].sample(3000, random_state=1))
    tuned, nlp = peers.medspacy_rules(True), open_pipeline()
    one_by_one = {
        "tuned medspaCy": lambda batch: [tuned([text]) for text in batch],
        "hybrid": lambda batch: [nlp(text)._.hypo.flagged for text in batch],
    }
    race("one at a time", one_by_one, texts)
    race("default medspaCy", {"default medspaCy": peers.medspacy_rules(False), "hybrid": piped()}, texts[:600])


def growth(folder: Path, scratch: Path) -> None:
    print("\n## a text 10 times longer")
    run = piped()
    notes = "\n\n".join(corpus.table(folder, "notes.jsonl.gz")["text"])
    for name, text in (
        ("notes", notes),
        ("cues", "no low if hypo but " * 3000),
        ("digits", "sugar 45 3.1, " * 4000),
    ):
        short = text[:50_000]
        run([short])
        # Ten short texts against one long, so that both pay for as much garbage collection.
        ratio = 10 * seconds(run, [short * 10] * 3) / seconds(run, [short] * 30)
        print(f"{name:<20}{ratio:7.1f} times", flush=True)

    generator, count = random.Random(0), 10 * len(open_pipeline().get_pipe("hypo_mentions").rulebook.entries)
    words = sorted({word for word in notes.lower().split() if word.strip(string.ascii_lowercase) == ""})
    rules = (
        f"  - {{id: more.{n}, kind: symptom, phrases: {' '.join(generator.sample(words, 2))}}}\n" for n in range(count)
    )
    (scratch / "rules").mkdir()
    (scratch / "rules" / "more.yaml").write_text("mentions:\n" + "".join(rules))
    texts = list(corpus.table(folder, "messages.jsonl")["text"][:3000])
    race(f"{count} more phrase rules", {"shipped": piped(), "with more": piped(rules=scratch / "rules")}, texts)


def start_up() -> None:
    print("\n## a new process")
    load = "import spacy; spacy.load('hypospacy')('My sugar was 52.')"
    process("medspacy.load and a text", [sys.executable, "-c", "import medspacy; medspacy.load()('My sugar was 52.')"])
    process("spacy.load and a text", [sys.executable, "-c", load])
    peak = f"{load}; print(*(line for line in open('/proc/self/status') if 'VmHWM' in line), end='')"
    subprocess.run([sys.executable, "-c", peak], check=True)
    process("hypospacy --help", [*COMMAND, "--help"], repeats=9)


def scanning(folder: Path, scratch: Path, count: int) -> None:
    print(f"\n## {count} messages")
    texts = corpus.table(folder, "messages.jsonl")["text"].sample(
        count, replace=True, random_state=0, ignore_index=True
    )
    texts.to_frame().to_json(scratch / "inbox.jsonl", orient="records", lines=True)
    for name, run in (("nlp.pipe", piped()), ("scan_frame", lambda batch: hypospacy.scan_frame(pd.Series(batch)))):
        print(f"{name:<34}{seconds(run, list(texts)):7.2f} s CPU", flush=True)
    for jobs in ("1", "2"):
        arguments = ["scan", str(scratch / "inbox.jsonl"), "-o", str(scratch / "out.jsonl"), "--jobs", jobs]
        process(f"scan --jobs {jobs}, with start-up", [*COMMAND, *arguments], repeats=1)


def main(folder: Annotated[Path, typer.Argument()] = corpus.DEFAULT, messages: int = 100_000) -> None:
    with TemporaryDirectory() as scratch:
        throughput(folder)
        growth(folder, Path(scratch))
        start_up()
        scanning(folder, Path(scratch), messages)


if __name__ == "__main__":
    typer.run(main)
