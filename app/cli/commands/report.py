"""`parseprobe report`."""

from pathlib import Path

import click

from parseprobe.cli.options import ReportFile


@click.command("report", short_help="Write the HTML report on saved runs.")
@click.argument("runs", nargs=-1, required=True, metavar="RUN.json...", type=click.Path(path_type=Path))
@click.option(
    "--html", "html_file", type=ReportFile(".html"), default="report.html", show_default=True, help="The page."
)
def command(runs: tuple[Path, ...], html_file: Path) -> None:
    """Write one page, which works offline, on runs saved with `parseprobe run --json`.

    Parsers stand side by side. Of several runs of one parser the newest is shown, with what changed since the one
    before and the trend over all of them.
    """
    from parseprobe.reporting import report
    from parseprobe.reports.console import safe

    report(runs, html_file)
    click.echo(safe(f"Wrote {html_file}"), err=True)
