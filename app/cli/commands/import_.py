"""`parseprobe import`."""

import click

from parseprobe.cli.options import OutputPath


@click.command("import", short_help="Make suites from other formats.")
@click.argument("sources", nargs=-1, required=True, metavar="SOURCE...")
@click.option("-o", "--output", required=True, type=OutputPath(), metavar="DIR", help="The folder for the suite files.")
@click.option("--lang", metavar="L", help="The language of items that name none, such as en.")
@click.option("--phenomenon", metavar="NAME", help="For items that name none. Default: the source's name.")
@click.option(
    "--format",
    type=click.Choice(["tsdb", "csv", "tsv", "sentences", "blimp"]),
    help="Default: a folder with a relations file is tsdb, .txt is sentences and .jsonl is blimp.",
)
@click.option("--force", is_flag=True, help="Replace suite files that are already there.")
def command(
    sources: tuple[str, ...], output: str, lang: str | None, phenomenon: str | None, format: str | None, force: bool
) -> None:
    """Make suites from [incr tsdb()], spreadsheets, sentence lists or BLiMP."""
    import shlex
    from collections import Counter
    from pathlib import Path

    from parseprobe.authoring.exchange import REMARKS_FILE, import_suites
    from parseprobe.diagnostics.profile.wording import count

    imported = import_suites(sources, output, lang=lang, phenomenon=phenomenon, format=format, force=force)
    items = [item for suite in imported.suites for item in suite.items]
    judgements = Counter(item.grammatical for item in items)
    click.echo(
        f"Wrote {count(len(items), 'item')} to {count(len(imported.files), 'file')} in {output}: "
        f"{judgements[True]:,} grammatical, {judgements[False]:,} ungrammatical; "
        f"{count(sum(len(item.checks) for item in items), 'check')}."
    )
    if imported.remarks:
        for reason, number in sorted(Counter(remark.reason for remark in imported.remarks).items()):
            click.echo(f"{number:>7,}  {reason}")
        click.echo(f"Each is named in {Path(output, REMARKS_FILE)}.")
    click.echo(f"Next: parseprobe run {shlex.quote(output)}")
