"""Progress bars that the caller may not want."""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from typing import TypeVar

from parseprobe.reports.console import Advance, progress

T = TypeVar("T")


def progress_if(wanted: bool, description: str, total: int | None) -> AbstractContextManager[Advance]:
    return progress(description, total) if wanted else nullcontext(lambda n=1: None)


def watched(things: Iterable[T], description: str, wanted: bool) -> Iterator[T]:
    """The same things, counted on a bar as they pass."""
    with progress_if(wanted, description, None) as advance:
        for thing in things:
            yield thing
            advance()
