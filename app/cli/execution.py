"""The options of every command that runs a parser."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

import click

_OPTIONS = [
    click.option(
        "-j",
        "--jobs",
        type=click.IntRange(min=1),
        metavar="N",
        help="Parser processes. By default, chosen from the cores and the size of the work.",
    ),
    click.option(
        "--timeout",
        type=click.FloatRange(min=0, min_open=True),
        metavar="SECONDS",
        help="The longest that the parser may take over one sentence (60 by default).",
    ),
    click.option("--no-cache", is_flag=True, help="Neither read nor keep cached parses."),
    click.option("--cluster", metavar="ADDRESS", help="Parse on the Dask cluster at this address or scheduler file."),
]


def execution_options(function: Callable[..., Any]) -> Callable[..., Any]:
    """Add --jobs, --timeout, --no-cache and --cluster.

    The command gets one argument, `execution`: a dict of those fields of `Execution` that the user gave, to lay over
    the configuration's.
    """

    @wraps(function)
    def command(*arguments: Any, no_cache: bool, **options: Any) -> Any:
        given = {name: options.pop(name) for name in ("jobs", "timeout", "cluster")}
        given["cache"] = False if no_cache else None
        execution = {name: value for name, value in given.items() if value is not None}
        with _orderly_termination():
            return function(*arguments, execution=execution, **options)

    for option in reversed(_OPTIONS):
        command = option(command)
    return command


@contextmanager
def _orderly_termination() -> Iterator[None]:
    """Let `kill`, and a batch system's time limit, unwind as Ctrl-C does, so that the latest parses are kept."""
    import signal
    import threading

    if threading.current_thread() is not threading.main_thread():
        yield
        return
    previous = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, previous)
