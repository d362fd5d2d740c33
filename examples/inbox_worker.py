"""A worker that watches an inbox for months. Here the inbox is a file; yours is a queue or a database.

python examples/inbox_worker.py
"""

import csv
from pathlib import Path

from hypospacy import Scanner


def arriving_messages():
    with (Path(__file__).parent / "inbox.csv").open(encoding="utf-8", newline="") as file:
        yield from csv.DictReader(file)


def route(result):
    if result["flagged"] is None:  # no decision: another language, no text or an error
        return "a person must read it"
    if not result["flagged"]:
        return "routine"
    return "call now" if result["ongoing"] or result["level"] == 3 else "nurse's worklist"


def main():
    scanner = Scanner()  # once: it keeps its own memory bounded, and no text makes it raise
    for message in arriving_messages():
        print(message["id"], route(scanner(message["text"])))  # log the id, never the text


if __name__ == "__main__":
    main()
