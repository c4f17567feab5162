"""`parseprobe compare`."""

import sys
from pathlib import Path

import click

from parseprobe.cli.options import ReportFile

_LISTED = 5


@click.command("compare", short_help="Say what changed between saved runs, and whether it is chance.")
@click.argument("runs", nargs=-1, required=True, metavar="A.json B.json...")
@click.option("--all", "everything", is_flag=True, help=f"List every fixed and broken item, not {_LISTED} of each.")
@click.option("--json", "json_file", type=ReportFile(".json"), help="Write the figures and the items.")
@click.option("--markdown", "markdown_file", type=ReportFile(".md"), help="Write a summary for a pull request.")
def command(runs: tuple[str, ...], everything: bool, json_file: Path | None, markdown_file: Path | None) -> None:
    """Compare runs saved by `parseprobe run --json` with the first, phenomenon by phenomenon.

    Only the items that all of them judged count. A difference does not change the exit status.
    """
    import msgspec

    from parseprobe.files import write_file
    from parseprobe.regression.comparing import compare
    from parseprobe.reports.comparison import print_comparison

    if json_file and _is_run_file(json_file):
        raise click.BadParameter(f"it would replace the run file {json_file}. Name another file.", param_hint="--json")
    comparison = compare(*runs)
    if json_file:
        write_file(json_file, msgspec.json.encode(comparison) + b"\n")
    if markdown_file:
        from parseprobe.reports.markdown import comparison_markdown

        write_file(markdown_file, comparison_markdown(comparison))
    print_comparison(comparison, items=sys.maxsize if everything else _LISTED)


def _is_run_file(path: Path) -> bool:
    from parseprobe.diagnostics.errors import InputError
    from parseprobe.runfile import load_run

    try:
        return path.is_file() and bool(load_run(path))
    except InputError:
        return False
