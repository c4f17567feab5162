"""Options that several commands share."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

Command = Callable[..., Any]


class OutputPath(click.Path):
    """Where a command writes. No two outputs are one file, and in `--html --json a.json` the name was forgotten."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        name = os.fspath(value)
        if not name or name.startswith("-"):
            self.fail(f'"{name}" is no name for an output. Name a file.', param, ctx)
        if ctx and param and (os.path.isfile(name) or not os.path.exists(name)):
            writers = ctx.meta.setdefault("outputs", {})
            if (other := writers.setdefault(os.path.realpath(name), param)) is not param:
                self.fail(f"{other.opts[-1]} writes {name} too. Name another file.", param, ctx)
        return super().convert(value, param, ctx)


OUTPUT_FILE = OutputPath(dir_okay=False, path_type=Path)


class ReportFile(OutputPath):
    """Where a report goes. In `--html a.yaml b.yaml` the name was forgotten, and a.yaml must not be lost."""

    INPUTS = ".yaml .yml .toml .json .jsonl .txt .csv .tsv .conllu .conll .conllx .mrg .tree .xml .gz .udpipe .py"

    def __init__(self, suffix: str) -> None:
        super().__init__(dir_okay=False, path_type=Path)
        self.suffix = suffix

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        path = Path(value)
        if path.suffix.lower() in set(self.INPUTS.split()) - {self.suffix} and path.is_file():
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
