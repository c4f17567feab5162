import sys
from typing import Any, Literal

import click

from parseprobe.cli import Exit
from parseprobe.cli.execution import execution_options


@click.command("parse")
@click.argument("source", metavar="INPUT")
@click.option("-o", "--output", metavar="FILE", help="Where to write; standard output by default.")
@click.option("--lang", metavar="L", help="The corpus's language, such as en.")
@click.option("-p", "--parser", metavar="SPEC", help="The parser; `parseprobe parsers` lists them.")
@click.option(
    "--to",
    metavar="FORMAT",
    help="conllu, trees, easy or passage. By default, as FILE's suffix says or the parser gives.",
)
@click.option("--scheme", help="The parser's labels, for easy and passage; known from the labels by default.")
@click.option(
    "--input",
    "mode",
    type=click.Choice(["text", "tokens"]),
    default="text",
    help="With tokens, the parser gets the treebank's words, or each line split at its spaces.",
)
@execution_options
def command(
    source: str,
    output: str | None,
    lang: str | None,
    parser: str | None,
    to: str | None,
    scheme: str | None,
    mode: Literal["text", "tokens"],
    execution: dict[str, Any],
) -> None:
    """Parse a corpus into CoNLL-U, trees, or EASY or PASSAGE XML.

    INPUT holds one sentence a line, or is a treebank whose text is parsed. It may be gzip, or - for standard input.
    A folder of treebanks is parsed into the folder that -o names.
    """
    from parseprobe.diagnostics.profile.wording import count
    from parseprobe.parsing.corpus import parse
    from parseprobe.reports.console import safe

    target = output if output and output != "-" else sys.stdout.buffer
    done = parse(source, target, lang=lang, parser=parser, to=to, scheme=scheme, input=mode, **execution)
    sys.stdout.flush()
    notes = [f"{done.rejected:,} without a complete parse"] * bool(done.rejected)
    notes += [count(done.errors, "error")] * bool(done.errors)
    summary = ", ".join([count(done.sentences, "sentence"), count(done.words, "word"), *notes])
    click.echo(safe(f"{done.parser.name}: {summary}"), err=True)
    for sentence, error in done.first_errors:
        click.echo(safe(f"  sentence {sentence}: {error}"), err=True)
    sys.exit(Exit.PARSER_ERROR if done.errors else Exit.FINE)
