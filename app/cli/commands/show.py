"""`parseprobe show`."""

import sys
from typing import Any

import click

from parseprobe.cli import Exit
from parseprobe.cli.execution import execution_options
from parseprobe.cli.options import parser_options


@click.command("show", short_help="Print parsers' trees and relations for a sentence.")
@click.argument("sentences", nargs=-1, required=True, metavar="SENTENCE...")
@parser_options
@click.option("--lang", metavar="L", help="The language. By default the parser's own, or else en.")
@execution_options
def command(execution: dict[str, Any], **options: Any) -> None:
    """Print each parser's tree for a sentence, and its relations as checks ready to paste."""
    from parseprobe.reports.readings import print_readings
    from parseprobe.showing import show

    readings = show(**options, **execution)
    print_readings(readings)
    if any(reading.analysis.error is not None for reading in readings):
        sys.exit(Exit.PARSER_ERROR)
