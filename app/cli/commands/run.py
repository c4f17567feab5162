"""`parseprobe run`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from parseprobe.cli import Exit
from parseprobe.cli.execution import execution_options
from parseprobe.cli.options import OUTPUT_FILE, parser_options, selection_options

if TYPE_CHECKING:
    from parseprobe.diagnostics.results import Run


@click.command("run", short_help="Diagnose parsers, phenomenon by phenomenon.")
@selection_options
@parser_options
@click.option("--json", "json_file", type=OUTPUT_FILE, help="Write the run file.")
@click.option("--html", "html_file", type=OUTPUT_FILE, help="Write the report, as one page.")
@click.option("--worst", type=click.IntRange(min=0), default=5, metavar="N", help="Failures to list (5 by default).")
@execution_options
def command(
    json_file: Path | None, html_file: Path | None, worst: int, execution: dict[str, Any], **options: Any
) -> None:
    """Run suites through parsers, and say which constructions each gets wrong and why.

    A SUITE is a file, a folder or a bundled name such as en/coordination. With none named or configured, the bundled
    suites run. Failed items do not change the exit status; `parseprobe test` is the gate.
    """
    from parseprobe.files import write_file
    from parseprobe.reports.terminal import print_run
    from parseprobe.runfile import save_run
    from parseprobe.runner import run

    done = run(**options, **execution, progress=True)
    if json_file:
        save_run(done, json_file)
    if html_file:
        from parseprobe.reports.html import render_html

        write_file(html_file, render_html([done]))
    print_run(done, worst=worst, next_command=_next_command(done, options, html_file))
    if any(result.verdict == "error" for result in done.results):
        sys.exit(Exit.PARSER_ERROR)


def _next_command(run: "Run", options: dict[str, Any], html_file: Path | None) -> str:
    """The same run with a report or, once there is one, a closer look at a failure."""
    import shlex

    def flags(*names: tuple[str, str]) -> list[str]:
        given = [(flag, options[name]) for flag, name in names if options[name]]
        return [
            word
            for flag, value in given
            for one in ([value] if isinstance(value, str) else value)
            for word in (flag, one)
        ]

    parsers = flags(("-p", "parsers"), ("--scheme", "scheme"))
    if not html_file:
        selection = flags(("--lang", "lang"), ("-k", "keyword"), ("--item", "items"))
        mode = ["--input", run.input] * (run.input != "text")
        return shlex.join(
            ["parseprobe", "run", *options["suites"], *parsers, *selection, *mode, "--html", "report.html"]
        )
    return shlex.join(["python", "-m", "webbrowser", html_file.absolute().as_uri()])
