"""Time `hypospacy rules check`, `diff` and `stats` as an author runs them: whole processes, imports included."""

import json
import resource
import subprocess
import sys
import time
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

EXAMPLES = Path(__file__).parents[1] / "examples"


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def report(name: str, code: str, *arguments: object) -> None:
    cpu, wall = cpu_seconds(), time.perf_counter()
    subprocess.run([sys.executable, "-c", code, *map(str, arguments)], check=True, stdout=subprocess.DEVNULL)
    print(f"{name:<28}{cpu_seconds() - cpu:6.1f} s CPU{time.perf_counter() - wall:7.1f} s wall")


def main(messages: Path = EXAMPLES / "model-written.jsonl") -> None:
    with messages.open(encoding="utf-8") as lines:
        rows = [{"text": row["text"], "label": row["label"]} for row in map(json.loads, lines)]
    command, site = "from hypospacy.cli import app; app()", EXAMPLES / "site-rules"
    with TemporaryDirectory() as folder:
        data = Path(folder) / "messages.jsonl"
        report("loading the pipeline alone", "import spacy; spacy.load('hypospacy')")
        report("check", command, "rules", "check", site)
        for name, count in (("diff", 5000), ("stats", 1000)):
            data.write_text("\n".join(map(json.dumps, islice(cycle(rows), count))), encoding="utf-8")
            report(f"{name}, {count:,} texts", command, "rules", name, data, "--rules", site)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
