"""Comparing runs."""

from os import PathLike

from parseprobe.diagnostics.collector import collector_paused
from parseprobe.diagnostics.errors import InputError
from parseprobe.diagnostics.regression.comparison import Comparison, compare_runs
from parseprobe.diagnostics.results import Run
from parseprobe.files import StrPath
from parseprobe.runfile import load_run


@collector_paused()
def compare(*runs: Run | StrPath) -> Comparison:
    """Compare runs or run files, as `parseprobe compare` does. The first parser of the first is the reference."""
    loaded = [run if isinstance(run, Run) else load_run(run) for run in runs]
    if sum(len(run.parsers) for run in loaded) < 2:
        raise InputError("there is only one parser to compare", mend="Give two runs, or a run of several parsers.")
    names = [str(run) if isinstance(run, str | PathLike) else f"run {number}" for number, run in enumerate(runs, 1)]
    comparison = compare_runs(loaded, names)
    if not comparison.contrasts:
        raise InputError("the runs have no judged item in common", mend="\n".join(comparison.notes))
    return comparison
