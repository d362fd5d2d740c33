"""A record of the results so far, from which an interrupted scan goes on."""

import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from hypospacy.errors import HypospacyError
from hypospacy.scanning.results import Result

_LINE_RESULTS = 256


class Journal:
    """A file beside the output. Its first line says what is being scanned, and how. Each other line lists results."""

    def __init__(self, output: Path, identity: dict[str, Any], *, resume: bool) -> None:
        self.path = output.with_name(f".{output.name}.resume")
        self._waiting: list[Result] = []
        self.length = 0
        if resume and self.path.exists() and self._recover(identity):
            return
        self.path.unlink(missing_ok=True)
        self.path.touch(0o600, exist_ok=False)  # evidence is a patient's words
        self._append(identity)

    def _recover(self, identity: dict[str, Any]) -> bool:
        """Keep the whole lines. False when there are none."""
        size = 0
        for line, value in self._lines():
            if size:
                self.length += len(value)
            elif changed := [name for name in identity if value.get(name) != identity[name]]:
                raise HypospacyError(
                    f"The scan cannot resume, since these have changed: {', '.join(changed)}. "
                    "Leave out --resume to start again."
                )
            size += len(line)
        os.truncate(self.path, size)
        return size > 0

    def _lines(self) -> Iterator[tuple[bytes, Any]]:
        with self.path.open("rb") as file:
            for line in file:
                try:
                    yield line, json.loads(line[: line.index(b"\n")])
                except ValueError:  # where the scan was cut off
                    return

    def replay(self) -> Iterator[Result]:
        """The results that were there at the start. Read them all before adding any."""
        return (result for _, value in self._lines() if isinstance(value, list) for result in value)

    def add(self, result: Result) -> Result:
        self._waiting.append(result)
        if len(self._waiting) == _LINE_RESULTS:
            self._append(self._waiting)
            self.length += len(self._waiting)
            self._waiting = []
        return result

    def _append(self, value: object) -> None:
        with self.path.open("a", encoding="ascii", newline="") as file:
            file.write(json.dumps(value) + "\n")

    def remove(self) -> None:
        self.path.unlink(missing_ok=True)
