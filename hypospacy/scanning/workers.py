"""Spread batches of texts over processes, in order and without reading far ahead."""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from multiprocessing import parent_process
from threading import Thread
from typing import Any, TypeVar

from hypospacy.errors import HypospacyError

T = TypeVar("T")
R = TypeVar("R")

BATCH_TEXTS = 256
BATCH_CHARACTERS = 250_000
_BATCHES_AHEAD = 3  # for each worker, so that none waits while a slow batch holds up the line

_work: Callable[[Any], Any]


def batches(texts: Iterable[T]) -> Iterator[list[T]]:
    batch: list[T] = []
    characters = 0
    for text in texts:
        batch.append(text)
        characters += len(text) if isinstance(text, str) else 0
        if len(batch) == BATCH_TEXTS or characters >= BATCH_CHARACTERS:
            yield batch
            batch, characters = [], 0
    if batch:
        yield batch


def map_in_order(work: Callable[[T], R], tasks: Iterable[T], jobs: int) -> Iterator[R]:
    """Like `Executor.map`, which would read all the tasks at once."""
    if jobs == 1:
        yield from map(work, tasks)
        return
    pool = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(work,))
    pending: deque[Future[R]] = deque()
    try:
        for task in tasks:
            pending.append(pool.submit(_run, task))
            if len(pending) >= _BATCHES_AHEAD * jobs:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenExecutor:
        raise HypospacyError("A worker process died, perhaps for lack of memory. Try fewer --jobs.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """The workers of a killed parent would otherwise wait for ever."""
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _run(task: Any) -> Any:
    return _work(task)
