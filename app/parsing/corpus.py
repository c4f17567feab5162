"""Parsing a whole corpus, in flat memory."""

import gzip
import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from itertools import chain, tee
from pathlib import Path
from typing import BinaryIO

from msgspec import Struct
from msgspec.structs import replace

from parseprobe.config import load_config
from parseprobe.diagnostics.analysis import Analysis
from parseprobe.diagnostics.errors import InputError, Place, Problem, suggest
from parseprobe.diagnostics.results import ParserInfo
from parseprobe.files import StrPath, replacing
from parseprobe.parsing.engine import Engine
from parseprobe.parsing.options import ParserSpec
from parseprobe.parsing.sources import Entry, read_entries, rereadable
from parseprobe.parsing.writers import WRITERS, Parsed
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
    language: str | None = None,
    parser: str | ParserSpec | None = None,
    to: str | None = None,
    input: InputMode = "text",
    jobs: int | None = None,
    timeout: float | None = None,
    cache: bool | None = None,
    cluster: str | None = None,
) -> ParsedCorpus:
    """Parse `source`, one sentence a line or a treebank's text, into `output`, in order.

    `to` is "conllu" or "trees": by default what the output's suffix says, or else what the parser gives. `language` may
    be left out for a parser that has only one. Whatever else is left out comes from the configuration.
    """
    for value, choices in ((to or "conllu", WRITERS), (input, ("text", "tokens"))):
        if value not in choices:
            raise InputError(f'"{value}" is not a choice here', mend=suggest(value, choices))
    config = load_config()
    given = {"jobs": jobs, "timeout": timeout, "cache": cache, "cluster": cluster}
    execution = replace(config.execution, **{name: value for name, value in given.items() if value is not None})
    spec, *others = resolve_parsers(parser or (), None, config)
    if others:
        raise InputError("several parsers are configured", mend=f"Choose one with -p: {', '.join(config.parsers)}.")
    name = os.fspath(output) if isinstance(output, str | os.PathLike) else ""
    _check_output(name, os.fspath(source))
    with Engine(spec, execution) as engine, rereadable(os.fspath(source)) as path:
        language = language or _only_language(engine.info)
        total = _count(path, os.fspath(source))
        entries, ahead = tee(read_entries(path))
        analyses = engine.parse(language, (entry.given(input == "tokens") for entry in ahead), total)
        summary = ParsedCorpus(engine.info)
        with progress(f"Parsing with {engine.info.name}", total) as advance:

            def tallied() -> Iterator[tuple[Entry, Analysis]]:
                for entry, analysis in zip(entries, analyses, strict=True):
                    _tally(summary, entry, analysis)
                    advance()
                    yield entry, _with_multiwords(entry, analysis) if input == "tokens" else analysis

            to, parsed = _choose_format(to, name, tallied(), engine.info)
            _write(WRITERS[to].write(parsed, engine.info), output)
    return summary


def _check_output(name: str, source: str) -> None:
    if os.path.isdir(name):
        raise InputError("the output is a folder", Place(name), "Give a file's name.")
    if os.path.isfile(name) and os.path.isfile(source) and os.path.samefile(name, source):
        raise InputError("the output would replace the input", Place(name), "Give another name.")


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


def _choose_format(
    to: str | None, name: str, parsed: Iterator[tuple[Entry, Analysis]], parser: ParserInfo
) -> tuple[str, Parsed]:
    stem = name.lower().removesuffix(".gz")
    to = to or next((key for key, writer in WRITERS.items() if stem.endswith(writer.suffixes)), None)
    if to:
        return to, parsed
    seen = []
    for entry, analysis in parsed:
        seen.append((entry, analysis))
        if analysis.sentences or len(seen) == _LOOK_AHEAD:
            break
    sentences = seen[-1][1].sentences
    has_trees = sentences[0].tree is not None if sentences else parser.scheme in ("ptb", "ftb")
    return "trees" if has_trees else "conllu", chain(seen, parsed)


def _write(pieces: Iterable[str], output: StrPath | BinaryIO) -> None:
    if not isinstance(output, str | os.PathLike):
        output.writelines(piece.encode() for piece in pieces)
        return
    target = Path(output)
    if target.exists() and not target.is_file():
        with target.open("wb") as device:
            _write(pieces, device)
        return
    target.parent.mkdir(parents=True, exist_ok=True)
    # A file without a name, so that a run that is killed leaves no draft behind.
    with tempfile.TemporaryFile(dir=target.parent) as draft:
        with gzip.GzipFile("", "wb", 6, draft, mtime=0) if target.suffix == ".gz" else nullcontext(draft) as stream:
            for piece in pieces:
                stream.write(piece.encode())
        draft.seek(0)
        with replacing(target) as final:
            shutil.copyfileobj(draft, final)
