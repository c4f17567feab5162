"""`parseprobe mine`."""

from typing import Any

import click


@click.command("mine", short_help="Make suites from a treebank.")
@click.argument("treebanks", nargs=-1, required=True, metavar="TREEBANK...")
@click.option("--lang", required=True, metavar="L", help="The treebank's language, such as de.")
@click.option("-o", "--output", required=True, metavar="DIR", help="The folder for the suite files.")
@click.option("--scheme", metavar="SCHEME", help="The treebank's labels. By default the likeliest bundled scheme.")
@click.option("--phenomenon", "phenomena", multiple=True, metavar="NAME", help="Only this one. Repeatable.")
@click.option(
    "--limit", type=click.IntRange(0), default=50, metavar="N", help="Items for each phenomenon: 50. 0 is all."
)
@click.option("--max-words", type=click.IntRange(2), default=40, metavar="N", help="The longest sentence: 40 words.")
@click.option("--credit", metavar="TEXT", help="The treebank's name, authors and licence, for each item's source.")
@click.option("--force", is_flag=True, help="Replace suite files that are already there.")
def command(limit: int, **options: Any) -> None:
    """Make suites of a treebank's shortest sentences that show exactly one instance of a phenomenon."""
    import shlex

    from parseprobe.diagnostics.profile.wording import count, listing
    from parseprobe.mining import mine
    from parseprobe.reports.grid import Line, print_lines

    mined, output = mine(limit=limit or None, **options), options["output"]
    total = sum(len(suite.items) for suite in mined.suites)
    lines = [f"Wrote {count(total, 'item')} from {count(mined.sentences, 'sentence')} ({mined.scheme}) to {output}."]
    for suite in mined.suites:
        subtypes = count(len({item.subtype for item in suite.items}), "subtype")
        lines.append(f"  {suite.phenomenon:<17}{len(suite.items):>6,}  in {subtypes}")
    if mined.absent:
        lines.append(f"No sentence gave an item for {listing(mined.absent)}.")
    lines += [
        "The sentences remain under the treebank's licence.",
        f"Next: parseprobe run {shlex.quote(output)} -p PARSER",
    ]
    print_lines([Line(line) for line in lines])
