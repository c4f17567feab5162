"""The terminal: one console, users' text made harmless, and a progress bar. Rich is imported only when it draws."""

import io
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from rich.console import Console

# Control characters but the line feed, line separators, bidirectional overrides and lone surrogates.
_UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class Advance(Protocol):
    def __call__(self, n: int = 1) -> None: ...


def make_console(*, stderr: bool = False, width: int | None = None, colour: bool | None = None) -> "Console":
    """A console that takes no string for markup or emoji codes. Style with `rich.text.Text`."""
    from rich.console import Console

    stream = sys.stderr if stderr else sys.stdout
    if isinstance(stream, io.TextIOWrapper) and "utf" not in stream.encoding.lower():
        stream.reconfigure(errors="backslashreplace")
    return Console(stderr=stderr, width=width, force_terminal=colour, markup=False, emoji=False, highlight=False)


def safe(text: str) -> str:
    """`text` with whatever a terminal would obey spelled out, as in `\\x1b`. Line feeds stay; a tab is a space."""
    return _UNSAFE.sub(lambda match: ascii(match[0])[1:-1], text.replace("\t", " ").replace("\r\n", "\n"))


@contextmanager
def progress(description: str, total: int | None) -> Iterator[Advance]:
    """Yields `advance(n=1)`. Where stderr is a terminal it moves a bar there, which goes when the block ends."""
    if not sys.stderr.isatty():
        yield lambda n=1: None
        return

    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(*columns, console=make_console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(safe(description), total=total)
        yield lambda n=1: bar.advance(task, n)
