import click


@click.command("check")
@click.argument("suites", nargs=-1, metavar="[SUITE]...")
@click.option("--strict", is_flag=True, help="Exit with 1 if there is a warning.")
@click.option("--schema", is_flag=True, help="Print the JSON Schema of a suite file, for editors, and stop.")
def command(suites: tuple[str, ...], strict: bool, schema: bool) -> None:
    """Find the mistakes in suites."""
    if schema:
        import json

        from parseprobe.suites.schema import json_schema

        click.echo(json.dumps(json_schema(), indent=2))
        return

    from parseprobe.authoring.checking import check
    from parseprobe.cli import Exit
    from parseprobe.diagnostics.profile.wording import count

    checked = check(suites)
    for warning in checked.warnings:
        click.echo(warning)
    items = sum(len(suite.items) for suite in checked.suites)
    warnings = count(len(checked.warnings), "warning") if checked.warnings else "no warnings"
    click.echo(f"{count(items, 'item')} in {count(len(checked.suites), 'suite')}: no errors, {warnings}.")
    if strict and checked.warnings:
        raise SystemExit(Exit.GATE_FAILED)
