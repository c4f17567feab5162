"""Where batches are parsed: the interface, and worker processes on this machine."""

import os
import threading
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from typing import Any, Protocol

from parseprobe.parsing.recovery import Batch, Report, solve
from parseprobe.parsing.worker import Worker

_MOST_DEFAULT_JOBS = 8


class Executor(Protocol):
    def widen(self, jobs: int | None, worthwhile: int) -> int:
        """Get ready for `jobs` batches at once or, without it, for as many as are worthwhile. Give that number."""

    def submit(self, batch: Batch, report: Report, finish: Callable[[BaseException | None], None]) -> Callable[[], Any]:
        """Start a batch, and give the function that cancels it. The callbacks are called from another thread."""

    def close(self) -> None:
        """End every worker, busy or not."""


class LocalExecutor:
    """One thread for each worker process. They are daemons, so an engine left open never holds up Python's exit."""

    def __init__(self, spec: str, directory: str, timeout: float) -> None:
        self._settings = spec, directory, timeout
        self._workers: list[Worker] = []
        self._waiting: SimpleQueue[tuple[Batch, Report, Future[None]] | None] = SimpleQueue()

    def widen(self, jobs: int | None, worthwhile: int) -> int:
        jobs = jobs or min(worthwhile, cores(), _MOST_DEFAULT_JOBS)
        while len(self._workers) < jobs:
            self._workers.append(worker := Worker(*self._settings, one_thread=jobs > 1))
            threading.Thread(target=self._serve, args=[worker], daemon=True).start()
        return jobs

    def submit(self, batch: Batch, report: Report, finish: Callable[[BaseException | None], None]) -> Callable[[], Any]:
        future: Future[None] = Future()
        future.add_done_callback(lambda done: done.cancelled() or finish(done.exception()))
        self._waiting.put((batch, report, future))
        return future.cancel

    def close(self) -> None:
        for worker in self._workers:
            self._waiting.put(None)
            worker.close()

    def _serve(self, worker: Worker) -> None:
        while task := self._waiting.get():
            batch, report, future = task
            if future.set_running_or_notify_cancel():
                try:
                    solve(worker, batch, report)
                except Exception as error:
                    future.set_exception(error)
                else:
                    future.set_result(None)


def cores() -> int:
    """The cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
