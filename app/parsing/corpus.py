"""Parsing a whole corpus, in flat memory."""

import os
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import chain, tee
from pathlib import Path
from typing import BinaryIO

from msgspec import Struct
from msgspec.structs import replace

from parseprobe.config import load_config
from parseprobe.diagnostics.analysis import Analysis
from parseprobe.diagnostics.errors import InputError, Place, Problem, suggest
from parseprobe.diagnostics.results import ParserInfo
from parseprobe.diagnostics.text import base_language
from parseprobe.files import StrPath, refuse_input, write_pieces
from parseprobe.parsing.engine import Engine
from parseprobe.parsing.options import ParserSpec
from parseprobe.parsing.sources import Entry, read_entries, rereadable
from parseprobe.parsing.writers import WRITERS, Job, Parsed
from parseprobe.probing import InputMode, resolve_parsers
from parseprobe.reports.console import progress

_ERRORS_KEPT = 5
_LOOK_AHEAD = 10_000


class ParsedCorpus(Struct):
    """What `parse` wrote. `rejected` counts sentences with no complete analysis, and `errors` those it failed on."""

    parser: ParserInfo
    sentences: int = 0
    words: int = 0
    rejected: int = 0
    errors: int = 0
    first_errors: list[tuple[str, str]] = []
    """Sentence ids, each with the parser's last words."""


def parse(
    source: StrPath,
    output: StrPath | BinaryIO,
    *,
    lang: str | None = None,
    parser: str | ParserSpec | None = None,
    to: str | None = None,
    scheme: str | None = None,
    input: InputMode = "text",
    jobs: int | None = None,
    timeout: float | None = None,
    cache: bool | None = None,
    cluster: str | None = None,
) -> ParsedCorpus:
    """Parse `source`, one sentence a line or a treebank's text, into `output`, in order.

    `to` is "conllu", "trees", "easy" or "passage": by default what the output's suffix says, or else what the parser
    gives. The last two need the parser's `scheme`, which is told from its labels by default. A folder of treebanks is
    parsed into a folder. `lang` may be left out for a parser that has only one, and for EASY. Whatever else is
    left out comes from the configuration.
    """
    for value, choices in ((to or "conllu", WRITERS), (input, ("text", "tokens"))):
        if value not in choices:
            raise InputError(f'"{value}" is not a choice here', mend=suggest(value, choices))
    config = load_config()
    given = {"jobs": jobs, "timeout": timeout, "cache": cache, "cluster": cluster}
    execution = replace(config.execution, **{name: value for name, value in given.items() if value is not None})
    spec, *others = resolve_parsers(parser or (), scheme, config)
    if others:
        raise InputError("several parsers are configured", mend=f"Choose one with -p: {', '.join(config.parsers)}.")
    files = _files(os.fspath(source), output, to)
    with Engine(spec, execution) as engine, ExitStack() as stack:
        paths = [stack.enter_context(rereadable(name)) for name, _, _ in files]
        totals = [_count(path, name) for path, (name, _, _) in zip(paths, files, strict=True)]
        language = _language(lang, files[0][2], engine.info)
        summary = ParsedCorpus(engine.info)
        advance = stack.enter_context(progress(f"Parsing with {engine.info.name}", sum(totals)))

        def tallied(path: str, total: int) -> Iterator[tuple[Entry, Analysis]]:
            entries, ahead = tee(read_entries(path))
            analyses = engine.parse(language, (entry.given(input == "tokens") for entry in ahead), total)
            for entry, analysis in zip(entries, analyses, strict=True):
                _tally(summary, entry, analysis)
                advance()
                yield entry, _with_multiwords(entry, analysis) if input == "tokens" else analysis

        for (name, target, asked), path, total in zip(files, paths, totals, strict=True):
            chosen, parsed = (asked, tallied(path, total)) if asked else _own_format(tallied(path, total), engine.info)
            job = Job(name, engine.info, engine.info.scheme, spec.directory)
            write_pieces(target, WRITERS[chosen].write(parsed, job))
    return summary


def _files(source: str, output: StrPath | BinaryIO, to: str | None) -> list[tuple[str, StrPath | BinaryIO, str | None]]:
    """Each file to parse, with its output and the format that is asked for."""
    name = os.fspath(output) if isinstance(output, str | os.PathLike) else ""
    if not os.path.isdir(source):
        if os.path.isdir(name):
            raise InputError("the output is a folder", Place(name), "Give a file's name.")
        refuse_input(name, source)
        stem = name.lower().removesuffix(".gz")
        return [(source, output, to or next((key for key in WRITERS if stem.endswith(WRITERS[key].suffixes)), None))]
    from parseprobe.scoring.sources import files_under, stem_of

    if not name or not to or os.path.isfile(name):
        raise InputError("this is a folder", Place(source), "Parse it into another: add -o FOLDER and --to FORMAT.")
    refuse_input(name, source)
    targets: dict[Path, Path] = {}
    for file in files_under(Path(source)):
        target = Path(name, file.relative_to(source)).with_name(stem_of(file) + (*WRITERS[to].suffixes, ".xml")[0])
        if targets.setdefault(target, file) != file:
            raise InputError(f"this file and {targets[target]} share a name", Place(str(file)), "Move one away.")
        refuse_input(target, file)
    return [(str(file), target, to) for target, file in targets.items()]


def _language(given: str | None, to: str | None, parser: ParserInfo) -> str:
    if to not in ("easy", "passage"):
        return given or _only_language(parser)
    if given and base_language(given) != "fr":
        raise InputError(f"EASY is an annotation of French, not of {given}", mend="Write another format with --to.")
    return given or "fr"


def _only_language(parser: ParserInfo) -> str:
    if not parser.languages or len(parser.languages) > 1:
        choices = " or ".join(f"--lang {language}" for language in parser.languages or ["LANGUAGE"])
        raise InputError("the corpus's language is not given", mend=f"Add {choices}.")
    return parser.languages[0]


def _count(path: str, source: str) -> int:
    """Read the corpus through once, so that a fault in its last line shows before hours of parsing."""
    try:
        total = sum(1 for _ in read_entries(path))
    except InputError as error:
        raise InputError(_in_file(problem, source) for problem in error.problems) from None
    if not total:
        raise InputError("there is no sentence to parse", Place(source))
    return total


def _in_file(problem: Problem, file: str) -> Problem:
    return replace(problem, place=replace(problem.place, file=file)) if problem.place else problem


def _tally(summary: ParsedCorpus, entry: Entry, analysis: Analysis) -> None:
    summary.sentences += 1
    summary.words += sum(len(sentence.words) for sentence in analysis.sentences)
    summary.rejected += not analysis.readings
    if analysis.error is not None:
        summary.errors += 1
        if len(summary.first_errors) < _ERRORS_KEPT:
            summary.first_errors.append((entry.id, analysis.error))


def _with_multiwords(entry: Entry, analysis: Analysis) -> Analysis:
    """A parse of a treebank's own words gets its multiword tokens back, so that it spells the same text."""
    words = [[word.form for word in sentence.words] for sentence in analysis.sentences]
    if not entry.multiwords or words != [list(entry.tokens)]:
        return analysis
    return replace(analysis, sentences=[replace(analysis.sentences[0], multiwords=entry.multiwords)])


def _own_format(parsed: Iterator[tuple[Entry, Analysis]], parser: ParserInfo) -> tuple[str, Parsed]:
    seen = []
    for entry, analysis in parsed:
        seen.append((entry, analysis))
        if analysis.sentences or len(seen) == _LOOK_AHEAD:
            break
    sentences = seen[-1][1].sentences
    has_trees = sentences[0].tree is not None if sentences else parser.scheme in ("ptb", "ftb")
    return "trees" if has_trees else "conllu", chain(seen, parsed)
