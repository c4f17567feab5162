"""Parsing a batch so that a fault costs only the sentence that causes it."""

from collections import deque
from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from parseprobe.adapters.parsers.base import Input, line
from parseprobe.diagnostics.analysis import Analysis
from parseprobe.diagnostics.errors import InputError
from parseprobe.parsing.worker import Fault, Worker

Report = Callable[[int, Analysis], None]

_STRIKES = 12
"""A parser on trial is given up after this many errors and no parse. A timeout, being slow, counts for two more."""


class Batch(Struct):
    """Inputs for one worker.

    `search` says how to find the input behind a fault: it is the "next" unanswered one, or is sought among "singles" or
    by "halves". A `trial` is a parser's first work, sampled from all that waits.
    """

    language: str
    inputs: list[Input]
    search: Literal["next", "singles", "halves"]
    trial: bool = False


def solve(worker: Worker, batch: Batch, report: Report) -> None:
    """Report an analysis, or else an error, for each input. InputError says that the parser failed its trial."""
    _Search(worker, batch, report).run()


class _Search:
    def __init__(self, worker: Worker, batch: Batch, report: Report) -> None:
        self._worker, self._batch, self._report = worker, batch, report
        self._answered: set[int] = set()
        self._on_trial = batch.trial
        self._strikes = 0
        self._errors: list[tuple[Input, str]] = []

    def run(self) -> None:
        groups = deque([list(range(len(self._batch.inputs)))])
        while groups:
            groups += filter(None, self._attempt(groups.popleft()))
            if self._on_trial and self._strikes >= _STRIKES and self._errors and len(self._batch.inputs) > 1:
                given, error = self._errors[0]
                message = f"{self._worker.spec} failed on every sentence tried, so the run was stopped"
                raise InputError(message, mend=f'On "{line(given)[:200]}": {error}')

    def _attempt(self, group: list[int]) -> list[list[int]]:
        """Parse a group, and give those to try next."""
        inputs = [self._batch.inputs[index] for index in group]
        fault = self._worker.parse(self._batch.language, inputs, lambda at, found: self._settle(group[at], found))
        missing = [index for index in group if index not in self._answered]
        if fault is None or not missing:
            return []
        self._strikes += 2 * (fault.kind == "timeout")
        if len(group) == 1 or fault.kind == "skip":
            return self._blame(missing, fault)
        suspect, rest = missing[:1], _spread(missing[1:]) if self._on_trial else missing[1:]
        if self._batch.search == "next" and fault.kind == "timeout":
            return [*self._blame(suspect, fault), rest]
        # A crash may come from outside, or from what went before: only a sentence that fails alone is to blame.
        if self._batch.search == "next" or len(missing) < len(group):
            return [suspect, rest]
        if self._batch.search == "singles":
            return [suspect, *([index] for index in rest)]
        return [suspect, rest[: len(rest) // 2], rest[len(rest) // 2 :]]

    def _blame(self, indexes: list[int], fault: Fault) -> list[list[int]]:
        for index in indexes:
            self._settle(index, Analysis(error=fault.message))
        return []

    def _settle(self, index: int, analysis: Analysis) -> None:
        self._answered.add(index)
        if analysis.error is None:
            self._on_trial = False
        else:
            self._strikes += 1
            self._errors.append((self._batch.inputs[index], analysis.error))
        self._report(index, analysis)


def _spread(indexes: list[int]) -> list[int]:
    """The same indexes, with neighbours far apart: items side by side often share what trips a parser."""
    return [indexes[at] for at in sorted(range(len(indexes)), key=lambda at: f"{at:032b}"[::-1])]
