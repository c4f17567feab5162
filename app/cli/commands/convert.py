"""`parseprobe convert`."""

import sys
from pathlib import Path

import click

from parseprobe.cli.options import OUTPUT_FILE


@click.command("convert", short_help="Convert a treebank to another format.")
@click.argument("source")
@click.option("-o", "--output", type=OUTPUT_FILE, help="Write here, not to standard output. A .gz name is packed.")
@click.option("--to", metavar="FORMAT", help="By default, what the output's suffix says, or conllu.")
@click.option("--scheme", help="The scheme of SOURCE, for head rules and EASY; known from the labels by default.")
def command(source: str, output: Path | None, to: str | None, scheme: str | None) -> None:
    """Convert SOURCE, a file or folder of CoNLL-U, CoNLL-X, trees, or EASY or PASSAGE XML, to one of these formats.

    \b
    conllu      trees become dependencies through head rules
    conllx      the same, with words only
    trees       one tree a line
    flat-trees  only the phrases of Gaizauskas's flat key
    text        one sentence a line
    easy        EASY XML: chunks and 14 relations, for French
    passage     the same in PASSAGE XML
    peas        the same in the notation of the PEAS paper
    """
    from parseprobe.converting import convert, converted

    if output:
        convert(source, output, to=to, scheme=scheme)
    else:
        sys.stdout.buffer.writelines(piece.encode() for piece in converted(source, to or "conllu", scheme))
