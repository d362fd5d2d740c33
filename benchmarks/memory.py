"""Peak memory of `hypospacy scan` at 100,000 and 1,000,000 distinct messages. Needs Linux or macOS.

python benchmarks/memory.py [--sizes 100000 1000000] [-- options of scan]
"""

import argparse
import csv
import os
import random
import subprocess
import sys
from pathlib import Path
from string import ascii_lowercase
from tempfile import TemporaryDirectory

MESSAGES = (
    "Please refill {word}, order {number}.",
    "Can I see Dr {word} about bill {number}?",
    "Thank you {word}, my code is {number}.",
    "Is {word} the right form for claim {number}?",
) * 5 + ("My sugar was 48 at {word}, case {number}.",)


def write_messages(path, size):
    """Each message brings a new word and a new number, which is the worst case for spaCy's vocabulary."""
    chance = random.Random(0)
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["id", "text"])
        for row in range(size):
            word = "".join(chance.choices(ascii_lowercase, k=8)).title()
            writer.writerow([row, chance.choice(MESSAGES).format(word=word, number=10_000_000 + row)])


def measure(size, options):
    """Peak megabytes of the largest process, and CPU seconds."""
    with TemporaryDirectory() as name:
        source, output = Path(name, "messages.csv"), Path(name, "results.jsonl")
        write_messages(source, size)
        command = [sys.executable, "-c", "from hypospacy.cli import app; app()", "scan", source, "-o", output]
        _, status, usage = os.wait4(subprocess.Popen([*command, *options]).pid, 0)
        if status:
            sys.exit("The scan failed.")
    return usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6, usage.ru_utime + usage.ru_stime


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[100_000, 1_000_000])
    parser.add_argument("options", nargs="*", help="passed on to scan")
    arguments = parser.parse_args()
    peaks = []
    for size in arguments.sizes:
        peak, seconds = measure(size, arguments.options)
        peaks.append(peak)
        print(f"{size:>9,} messages: {peak:.0f} MB at peak ({peak / peaks[0] - 1:+.1%}), {seconds:.0f} s of CPU")


if __name__ == "__main__":
    main()
