"""`parseprobe schemes`."""

from collections.abc import Sequence
from pathlib import Path

import click

from parseprobe.cli.options import ReportFile


@click.command("schemes", short_help="List the schemes, print one, or check one on gold parses.")
@click.argument("scheme", required=False)
@click.option("--gold", multiple=True, metavar="TREEBANK", help="Right parses in SCHEME. Repeatable.")
@click.option("--reference", multiple=True, metavar="TREEBANK", help="The same sentences in another. Repeatable.")
@click.option("--reference-scheme", metavar="SCHEME", help="The reference's labels. By default the likeliest.")
@click.option("--lang", metavar="L", help="The treebanks' language.")
@click.option("--worst", type=click.IntRange(0), default=5, metavar="N", help="Failures to print: 5.")
@click.option("--html", type=ReportFile(".html"), help="Write the check's report, with every failure.")
def command(
    scheme: str | None,
    gold: tuple[str, ...],
    reference: tuple[str, ...],
    reference_scheme: str | None,
    lang: str | None,
    worst: int,
    html: Path | None,
) -> None:
    """List the bundled schemes, or print the tables of SCHEME, which is a name or a YAML file.

    With --gold, --reference and --lang, check SCHEME instead: items are mined from the reference and judged on the
    gold. Both are right, so a failure is the scheme's fault, or a point on which the two treebanks disagree.
    """
    if scheme and gold and reference and lang:
        _check(scheme, gold, reference, reference_scheme, lang, worst, html)
    elif gold or reference or reference_scheme or lang or html:
        needed = {"SCHEME": scheme, "--gold": gold, "--reference": reference, "--lang": lang}
        raise click.UsageError(f"A check also needs {', '.join(name for name in needed if not needed[name])}.")
    elif scheme:
        _print_scheme(scheme)
    else:
        _print_list()


def _print_list() -> None:
    from parseprobe.adapters.schemes import bundled_names
    from parseprobe.adapters.schemes.description import describe_scheme

    schemes = map(describe_scheme, bundled_names())
    _print_table(("scheme", "reads", "what it is"), [(one.name, one.reads, one.description) for one in schemes])
    click.echo("\nNext: parseprobe schemes NAME")


def _print_scheme(name: str) -> None:
    from parseprobe.adapters.schemes.description import describe_scheme
    from parseprobe.reports.grid import Line, print_lines

    scheme = describe_scheme(name)
    settings = [Line(f"{key}: {', '.join(names)}") for key, names in scheme.settings.items()]
    print_lines([Line(f"{scheme.name} reads {scheme.reads}. {scheme.description}".strip()), *settings])
    for section in scheme.sections:
        click.echo(f"\n{section.key}:")
        _print_table(section.heading, section.rows)
    click.echo("\nA relation with ? is only possible; a +mark informs the rules.")


def _print_table(heading: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    from rich import box
    from rich.table import Column, Table

    from parseprobe.reports.console import make_console, safe
    from parseprobe.reports.terminal import print_lines

    table = Table(
        *(Column(name, overflow="fold") for name in heading), box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False
    )
    for row in rows:
        table.add_row(*map(safe, row))
    print_lines(make_console(), table)


def _check(
    scheme: str,
    gold: Sequence[str],
    reference: Sequence[str],
    reference_scheme: str | None,
    lang: str,
    worst: int,
    html: Path | None,
) -> None:
    from parseprobe.diagnostics.profile.wording import count
    from parseprobe.mining import check_scheme
    from parseprobe.reporting import report
    from parseprobe.reports.terminal import print_run

    checked = check_scheme(scheme, gold, reference, lang=lang, reference_scheme=reference_scheme)
    if html:
        report(checked.run, html)
    print_run(checked.run, worst=worst)
    if checked.unpaired:
        click.echo(f"\nThe gold lacks {count(checked.unpaired, 'sentence')} of the reference.")
