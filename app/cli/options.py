"""Options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

Command = Callable[..., Any]
OUTPUT_FILE = click.Path(dir_okay=False, path_type=Path)


class ReportFile(click.Path):
    """Where a report goes. In `--html a.yaml b.yaml` the name was forgotten, and a.yaml must not be lost."""

    INPUTS = (".yaml", ".yml", ".toml", ".json", ".conllu", ".conll", ".mrg", ".tree", ".xml", ".gz", ".udpipe", ".py")

    def __init__(self, suffix: str) -> None:
        super().__init__(dir_okay=False, path_type=Path)
        self.suffix = suffix

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        path = Path(value)
        if path.suffix.lower() in set(self.INPUTS) - {self.suffix} and path.is_file():
            self.fail(f"it would replace {path}. Name a {self.suffix} file.", param, ctx)
        return super().convert(value, param, ctx)


def parser_options(function: Command) -> Command:
    """Add -p and --scheme, as the arguments `parsers` and `scheme`."""
    function = click.option(
        "--scheme",
        multiple=True,
        metavar="SCHEME",
        help="The parser's labels: ud, clear, ptb, ftb, link, easy or a YAML file. Give one, or one for each parser.",
    )(function)
    return click.option(
        "-p",
        "--parser",
        "parsers",
        multiple=True,
        metavar="SPEC",
        help="builtin (the default), spacy:MODEL, udpipe:PATH, stanza:LANG, link-grammar, corenlp:URL, cmd:COMMAND, "
        "python:MODULE:FUNCTION, file:PATH or a configured name. Repeatable.",
    )(function)


def selection_options(function: Command) -> Command:
    """Add SUITE…, --lang, -k, --item and --input, under the names that `parseprobe.run` takes."""
    options = [
        click.argument("suites", nargs=-1, metavar="[SUITE]..."),
        click.option("--lang", metavar="L", help="Only items in this language."),
        click.option("-k", "keyword", metavar="EXPR", help="Only items that match, as in -k 'clitics and not dative'."),
        click.option("--item", "items", multiple=True, metavar="ID", help="Only the item of this full id. Repeatable."),
        click.option(
            "--input",
            type=click.Choice(["text", "tokens"]),
            default="text",
            help="Give parsers each item's text (the default) or its `tokens`.",
        ),
    ]
    for option in reversed(options):
        function = option(function)
    return function
