"""`parseprobe init`."""

from pathlib import Path
from typing import Any

import click

_LISTED = 6


@click.command("init", short_help="Write a configuration, a first suite and a CI job.")
@click.argument("directory", default=".", type=click.Path(file_okay=False, path_type=Path))
@click.option("-p", "--parser", metavar="SPEC", help="The parser to test (builtin by default).")
@click.option("--scheme", metavar="SCHEME", help="Its labels, if its adapter does not know them.")
@click.option("--lang", metavar="L", help="The suites' language. By default, the parser's.")
@click.option("--copy-suites", is_flag=True, help="Copy the bundled suites, so that no upgrade changes them.")
@click.option("--ci/--no-ci", default=True, help="Write a GitHub Actions job (the default).")
def command(**options: Any) -> None:
    """Set a project up for `parseprobe test`. Files that exist are left as they are."""
    from parseprobe.regression.scaffold import init

    scaffold = init(**options)
    for verb, paths in (("Wrote", scaffold.written), ("Kept", scaffold.kept)):
        for path in paths[:_LISTED]:
            click.echo(f"{verb} {path}")
        if len(paths) > _LISTED:
            click.echo(f"  and {len(paths) - _LISTED} more")
    for step in scaffold.to_do:
        click.echo(step)
    click.echo("Next, record the known failures and commit the baseline: parseprobe test --update")
