"""`parseprobe show`."""

import sys
from pathlib import Path
from typing import Any

import click

from parseprobe.cli import Exit
from parseprobe.cli.execution import execution_options
from parseprobe.cli.options import ReportFile, parser_options


@click.command("show", short_help="Print parsers' trees and relations for a sentence.")
@click.argument("sentences", nargs=-1, required=True, metavar="SENTENCE...")
@parser_options
@click.option("--lang", metavar="L", help="The language. By default the parser's own, or else en.")
@click.option(
    "--notation",
    type=click.Choice(["checks", "peas"]),
    default="checks",
    help="Write the relations as checks (the default) or, for French, as the chunks and relations of PEAS.",
)
@click.option(
    "--html",
    "html_file",
    type=ReportFile(".html"),
    help="Write a MultiTreebank: the analyses side by side, and the EAGLES layers of each scheme.",
)
@execution_options
def command(html_file: Path | None, execution: dict[str, Any], **options: Any) -> None:
    """Print each parser's tree for a sentence, and its relations as checks ready to paste."""
    from parseprobe.reports.readings import print_readings
    from parseprobe.showing import show

    readings = show(**options, **execution)
    if html_file:
        from parseprobe.files import write_file
        from parseprobe.reports.studies.html import render_multitreebank

        write_file(html_file, render_multitreebank(readings))
    print_readings(readings)
    if any(reading.analysis.error is not None for reading in readings):
        sys.exit(Exit.PARSER_ERROR)
