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
    given = [runs] if isinstance(runs, Run | str | os.PathLike) else runs
    loaded = [run if isinstance(run, Run) else load_run(run) for run in given]
    if (
        html is not None
        and os.path.isfile(html)
        and any(not isinstance(run, Run) and os.path.samefile(run, html) for run in given)
    ):
        raise InputError("the report would replace a run file", Place(str(html)), "Name another, such as report.html.")
    page = render_html(loaded)
    if html is not None:
        write_file(html, page)
    return page
