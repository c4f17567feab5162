"""What runs on a Dask worker: the same worker processes as at home, kept loaded between batches."""

import os
import threading
from pathlib import Path

from msgspec import Struct, msgpack

from parseprobe import __version__
from parseprobe.diagnostics.analysis import Analysis
from parseprobe.diagnostics.errors import InputError, Problem
from parseprobe.diagnostics.results import ParserInfo
from parseprobe.parsing.model import Model
from parseprobe.parsing.options import ParserSpec
from parseprobe.parsing.recovery import Batch, solve
from parseprobe.parsing.worker import Closed, Worker

_IDLE_SECONDS = 30


class Job(Struct):
    """One run's parser, with what the client knows of it."""

    name: str
    version: str
    spec: ParserSpec
    info: ParserInfo
    timeout: float


class Reply(Struct):
    answers: list[tuple[int, Analysis]] = []
    problems: list[Problem] = []


class _Pool:
    """A job's workers on this node. They end by themselves when left idle, as they are if the client is killed."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self._directory = (
            job.spec.directory if job.spec.directory and os.path.isdir(job.spec.directory) else os.getcwd()
        )
        self._model = Model(job.spec, Path(self._directory), cache=None)
        self._idle: list[Worker] = []
        self._busy: list[Worker] = []
        self._timer: threading.Timer | None = None

    def check(self) -> None:
        """Another model's parses would be reported, and cached, as those of the client's."""
        info, wanted = self._model.info, self._job.info
        here, there = (
            (__version__, info.versions, info.fingerprint),
            (self._job.version, wanted.versions, wanted.fingerprint),
        )
        if here != there or self._model.has_changed():
            mend = "Give every node the same parseprobe, libraries and model files, and leave them unchanged meanwhile."
            raise InputError(f"{wanted.name} is not the same on a worker of the cluster as it is here", mend=mend)

    def borrow(self) -> Worker:
        if self._timer:
            self._timer.cancel()
        new = Worker(self._job.spec.spec, self._directory, self._job.timeout, one_thread=True)
        self._busy.append(self._idle.pop() if self._idle else new)
        return self._busy[-1]

    def give_back(self, worker: Worker) -> None:
        self._busy.remove(worker)
        self._idle.append(worker)
        if not self._busy:
            self._timer = threading.Timer(_IDLE_SECONDS, self._expire)
            self._timer.daemon = True
            self._timer.start()

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
        for worker in self._idle + self._busy:
            worker.close()

    def _expire(self) -> None:
        with _LOCK:
            if not self._busy and _POOLS.get(self._job.name) is self:
                _POOLS.pop(self._job.name).close()


_POOLS: dict[str, _Pool] = {}
_RELEASED: set[str] = set()
_LOCK = threading.Lock()


def answer(request: bytes) -> bytes:
    """The task: an encoded job and batch in, an encoded `Reply` out."""
    job, batch = msgpack.decode(request, type=tuple[Job, Batch])
    try:
        return msgpack.encode(Reply(_solve(job, batch)))
    except InputError as error:
        return msgpack.encode(Reply(problems=error.problems))
    except Closed:
        return msgpack.encode(Reply(problems=[Problem("the run has ended")]))


def release(name: str) -> None:
    """End a job's workers."""
    _RELEASED.add(name)
    with _LOCK:
        if pool := _POOLS.pop(name, None):
            pool.close()


def _solve(job: Job, batch: Batch) -> list[tuple[int, Analysis]]:
    with _LOCK:
        if job.name in _RELEASED:
            raise Closed
        pool = _POOLS[job.name] = _POOLS.get(job.name) or _Pool(job)
        worker = pool.borrow()
    answers: list[tuple[int, Analysis]] = []
    try:
        pool.check()
        solve(worker, batch, lambda index, analysis: answers.append((index, analysis)))
        pool.check()
    finally:
        with _LOCK:
            pool.give_back(worker)
    return answers
