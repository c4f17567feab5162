"""`parseprobe check`."""

from typing import Any

import click

from parseprobe.cli import Exit
from parseprobe.cli.execution import execution_options
from parseprobe.cli.options import parser_options


@click.command("check")
@click.argument("suites", nargs=-1, metavar="[SUITE]...")
@click.option("--lang", metavar="L", help="Only the suites in this language.")
@click.option("--strict", is_flag=True, help="Exit with 1 if there is a warning.")
@click.option("--schema", is_flag=True, help="Print the JSON Schema of a suite file, for editors, and stop.")
@parser_options
@execution_options
def command(strict: bool, schema: bool, execution: dict[str, Any], **options: Any) -> None:
    """Find the mistakes in suites.

    No parser is run unless one is named with -p. Its analyses then also show arguments that look swapped, and
    sentences that exercise a second core phenomenon.
    """
    if schema:
        import json

        from parseprobe.suites.schema import json_schema

        click.echo(json.dumps(json_schema(), indent=2))
        return

    from parseprobe.authoring.checking import check
    from parseprobe.diagnostics.profile.wording import count
    from parseprobe.reports.console import safe

    checked = check(**options, **execution)
    for warning in checked.warnings:
        click.echo(safe(str(warning)))
    items = sum(len(suite.items) for suite in checked.suites)
    warnings = count(len(checked.warnings), "warning") if checked.warnings else "no warnings"
    click.echo(f"{count(items, 'item')} in {count(len(checked.suites), 'suite')}: no errors, {warnings}.")
    if strict and checked.warnings:
        raise SystemExit(Exit.GATE_FAILED)
