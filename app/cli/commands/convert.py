"""`parseprobe convert`."""

import sys
from pathlib import Path

import click

from parseprobe.cli.options import OUTPUT_FILE


@click.command("convert", short_help="Convert a treebank to another format.")
@click.argument("source")
@click.option("-o", "--output", type=OUTPUT_FILE, help="Write here, not to standard output. A .gz name is packed.")
@click.option("--to", metavar="FORMAT", help="By default, what the output's suffix says, or conllu.")
@click.option("--scheme", help="The head rules for trees: ptb, ftb or a YAML file; known from the labels by default.")
def command(source: str, output: Path | None, to: str | None, scheme: str | None) -> None:
    """Convert SOURCE, a file or folder of CoNLL-U, CoNLL-X or trees, to one of these formats.

    \b
    conllu      trees become dependencies through head rules
    conllx      the same, with words only
    trees       one tree a line
    flat-trees  only the phrases of Gaizauskas's flat key
    text        one sentence a line
    """
    from parseprobe.converting import convert, converted

    if output:
        convert(source, output, to=to, scheme=scheme)
    else:
        sys.stdout.buffer.writelines(piece.encode() for piece in converted(source, to or "conllu", scheme))
