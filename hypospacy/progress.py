"""Progress bars for long steps."""

from collections.abc import Iterable
from multiprocessing import parent_process
from threading import Lock
from typing import Any

from rich.console import Console
from rich.progress import track

_THE_BAR = Lock()


def show_progress(steps: Iterable[Any], title: str, total: int, shown: bool = True) -> Iterable[Any]:
    """The same steps, with a progress bar on a terminal. Inside another bar, or a worker, it draws none."""
    console = Console(stderr=True)
    if not (shown and console.is_terminal and parent_process() is None and _THE_BAR.acquire(blocking=False)):
        yield from steps
        return
    try:
        yield from track(steps, title, total, console=console, transient=True)
    finally:
        _THE_BAR.release()
