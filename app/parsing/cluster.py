"""Sending batches to a Dask cluster."""

import os
import sys
from concurrent.futures import CancelledError
from contextlib import suppress
from pathlib import Path
from typing import Any
from uuid import uuid4

from msgspec import DecodeError, Struct, json, msgpack

from parseprobe import __version__
from parseprobe.diagnostics.errors import InputError, Place
from parseprobe.diagnostics.results import ParserInfo
from parseprobe.parsing import remote
from parseprobe.parsing.executor import Lane
from parseprobe.parsing.options import ParserSpec
from parseprobe.parsing.recovery import Batch, Report

_CONNECT_SECONDS = 10
_FEWEST_LANES = 4
_RESUBMISSIONS = 3


class _SchedulerFile(Struct):
    address: str


class Cluster:
    """Dask itself runs a batch again when the worker that had it dies."""

    def __init__(self, address: str, spec: ParserSpec, info: ParserInfo, timeout: float) -> None:
        self._address = address
        self._client = _connect(address)
        self._job = remote.Job(uuid4().hex, __version__, spec, info, timeout)
        if not self._client.nthreads():
            print(f"Waiting for workers to join {address}…", file=sys.stderr)

    def default_jobs(self, worthwhile: int) -> int:
        """Two batches for each thread: none waits for the network, and an adaptive cluster sees a reason to grow."""
        try:
            threads: int = sum(self._client.nthreads().values())
        except Exception as error:  # its class depends on how far the client has got in closing
            raise self._lost(error) from error
        return max(_FEWEST_LANES, 2 * threads)

    def open_lane(self, jobs: int) -> Lane:
        return self._solve

    def close(self) -> None:
        with suppress(Exception):  # the cluster may be gone; idle parsers end by themselves
            if self._client.status == "running":
                self._client.sync(self._release, callback_timeout=_CONNECT_SECONDS)
        with suppress(TimeoutError):
            self._client.close()

    async def _release(self) -> None:
        await self._client.run(remote.release, self._job.name, on_error="ignore")

    def _solve(self, batch: Batch, report: Report) -> None:
        reply = msgpack.decode(self._ask(msgpack.encode((self._job, batch))), type=remote.Reply)
        if reply.problems:
            raise InputError(reply.problems)
        for index, analysis in reply.answers:
            report(index, analysis)

    def _ask(self, request: bytes, resubmissions: int = _RESUBMISSIONS) -> bytes:
        from distributed import KilledWorker

        try:
            reply: bytes = self._client.submit(remote.answer, request, pure=False).result()
        except KilledWorker as error:
            # Dask blames a task after three deaths, but a parser runs in its own process and cannot be the cause.
            if resubmissions:
                return self._ask(request, resubmissions - 1)
            raise InputError(f"the workers of {self._address} keep dying", mend="See their logs.") from error
        except Exception as error:
            if isinstance(error, CancelledError | OSError) or self._client.status != "running":
                raise self._lost(error) from error
            mend = f"The scheduler and every worker need parseprobe {__version__}, and the same Python and Dask."
            raise InputError(f"the cluster cannot run the parser: {error}", mend=mend) from error
        return reply

    def _lost(self, error: Exception) -> InputError:
        mend = "Run the command again once it is back: cached parses are not made twice."
        return InputError(f"lost the cluster at {self._address} ({type(error).__name__})", mend=mend)


def _connect(address: str) -> Any:
    try:
        from distributed import Client
        from distributed.comm import resolve_address
    except ImportError:
        raise InputError("--cluster needs Dask", mend="pip install distributed") from None
    if address.endswith(".json") or os.path.isfile(address):
        address = _read_scheduler_file(address)
    try:
        resolve_address(address)  # a client that fails on a malformed address takes long to close, and does so loudly
        return Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        mend = "Give the address that `dask scheduler` prints, such as tcp://HOST:8786, or its scheduler file."
        raise InputError(f"cannot reach a Dask scheduler at {address}: {error}", mend=mend) from None


def _read_scheduler_file(path: str) -> str:
    """Dask's own reading waits for ever for a file that is not there."""
    try:
        return json.decode(Path(path).read_bytes(), type=_SchedulerFile).address
    except FileNotFoundError:
        raise InputError("there is no such scheduler file", Place(path)) from None
    except DecodeError as error:
        raise InputError(f"not a Dask scheduler file: {error}", Place(path)) from None
