import click


@click.command("parsers")
def command() -> None:
    """List the parsers and schemes, and how to get more."""
    from rich.table import Table
    from rich.text import Text

    from parseprobe.adapters.schemes import bundled_schemes
    from parseprobe.diagnostics.profile.wording import listing
    from parseprobe.parsing.inventory import available_parsers
    from parseprobe.reports.console import make_console, safe
    from parseprobe.reports.terminal import print_lines

    def table(*headers: str) -> Table:
        made = Table(box=None, pad_edge=False, header_style="bold")
        made.add_column(headers[0], no_wrap=True, style="bold")
        made.add_column(headers[1], overflow="fold")
        return made

    parsers = table("-p SPEC", "parser")
    for parser in available_parsers():
        lines = [Text(safe(parser.summary))] * bool(parser.summary)
        if parser.missing:
            lines += [Text(safe(parser.missing), "yellow"), *[Text(f"  {safe(parser.mend)}")] * bool(parser.mend)]
        elif parser.ready:
            lines.append(Text(safe(f"ready: {', '.join(parser.ready)}"), "green"))
        parsers.add_row(safe(parser.usage), Text("\n").join(lines))
    schemes = table("--scheme", "reach")
    for scheme in bundled_schemes():
        reach = f"every check but {listing(scheme.lacks)}" if scheme.lacks else "every check"
        schemes.add_row(scheme.name, f"{scheme.description}\n{reach}".strip())
    print_lines(make_console(), parsers, Text(" "), schemes)
