"""`parseprobe export`."""

import click

from parseprobe.cli.options import OutputPath


@click.command("export")
@click.argument("suites", nargs=-1, metavar="[SUITE]...")
@click.option(
    "-o",
    "--output",
    required=True,
    type=OutputPath(),
    metavar="PATH",
    help="A .csv or .tsv file, or a folder for a profile.",
)
@click.option("--lang", metavar="L", help="Only the suites in this language.")
@click.option("--format", type=click.Choice(["csv", "tsv", "tsdb"]), help="Default: the output's name tells.")
@click.option("--force", is_flag=True, help="Replace a file, or write a profile into a folder that is not empty.")
def command(suites: tuple[str, ...], output: str, lang: str | None, format: str | None, force: bool) -> None:
    """Write suites as a spreadsheet or an [incr tsdb()] profile."""
    from parseprobe.authoring.exchange import export_suites
    from parseprobe.diagnostics.profile.wording import count

    exported = export_suites(suites, output, lang=lang, format=format, force=force)
    click.echo(f"Wrote {count(sum(len(suite.items) for suite in exported), 'item')} to {output}.")
