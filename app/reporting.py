"""The HTML report, from runs or from their files."""

import os
from collections.abc import Sequence

from parseprobe.diagnostics.errors import InputError, Place
from parseprobe.diagnostics.results import Run
from parseprobe.files import StrPath, write_file
from parseprobe.reports.html import render_html
from parseprobe.runfile import load_run


def report(runs: Run | StrPath | Sequence[Run | StrPath], html: StrPath | None = None) -> str:
    """The report on one or more runs or run files, as one page. It is also written to `html`, if that is given.

    Parsers stand side by side. Of several runs of one parser the newest is shown, with its changes and its trend.
    """
    if html is not None and os.fspath(html).lower().endswith(".json"):
        mend = "Name a page, as in --html report.html."
        raise InputError("the report is HTML, and would take the place of a run file", Place(os.fspath(html)), mend)
    given = [runs] if isinstance(runs, Run | str | os.PathLike) else runs
    loaded = [run if isinstance(run, Run) else load_run(run) for run in given]
    page = render_html(loaded)
    if html is not None:
        write_file(html, page)
    return page
