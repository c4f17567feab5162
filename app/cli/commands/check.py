import click


@click.command("check")
@click.argument("suites", nargs=-1, metavar="[SUITE]...")
def command(suites: tuple[str, ...]) -> None:
    """Find the mistakes in suites."""
    from parseprobe.authoring.checking import check

    checked = check(suites)
    items = sum(len(suite.items) for suite in checked.suites)
    click.echo(f"{items} items in {len(checked.suites)} suites, no errors")
