"""A parsed corpus as text. Every input leaves a record, parsed or not, so that the output lines up with its gold."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path, PurePath
from typing import NamedTuple

from msgspec.structs import replace

from parseprobe.adapters.parsers.pairing import ERROR_COMMENT
from parseprobe.diagnostics.analysis import Analysis, Sentence, Word
from parseprobe.diagnostics.easy.model import Dialect, Form, Header
from parseprobe.diagnostics.errors import InputError
from parseprobe.diagnostics.results import ParserInfo
from parseprobe.parsing.sources import Entry

Parsed = Iterable[tuple[Entry, Analysis]]


class Job(NamedTuple):
    """What was parsed, and by what. `scheme` is the parser's, if that is known; its path starts from `directory`."""

    source: str
    parser: ParserInfo
    scheme: str | None
    directory: str | Path | None


class Writer(NamedTuple):
    """An output format, and the file suffixes that ask for it."""

    write: Callable[[Parsed, Job], Iterator[str]]
    suffixes: tuple[str, ...]


def _conllu(parsed: Parsed, job: Job) -> Iterator[str]:
    from parseprobe.adapters.formats.conllu import write_conllu

    for entry, analysis in parsed:
        if any(sentence.tree for sentence in analysis.sentences):
            raise InputError(f"{job.parser.name} gives trees, not dependencies", mend="Write them with --to trees.")
        sentences = analysis.sentences or [Sentence([Word(token) for token in entry.tokens or ["_"]])]
        for part, sentence in enumerate(sentences, 1):
            comments = [f"{ERROR_COMMENT} = {analysis.error}"] if analysis.error else []
            if part == 1 and analysis.readings != 1:
                comments.append(f"readings = {analysis.readings}")
            if len(sentences) == 1:
                yield write_conllu(replace(sentence, id=entry.id, text=entry.text, comments=comments))
            else:
                text = sentence.text if sentence.text != entry.text else None
                yield write_conllu(replace(sentence, id=f"{entry.id}-{part}", text=text, comments=comments))


def _trees(parsed: Parsed, job: Job) -> Iterator[str]:
    from parseprobe.adapters.formats.trees import write_tree

    for _, analysis in parsed:
        if not all(sentence.tree for sentence in analysis.sentences):
            raise InputError(f"{job.parser.name} gives dependencies, not trees", mend="Write them with --to conllu.")
        yield " ".join(write_tree(sentence).rstrip("\n") for sentence in analysis.sentences or [Sentence([])]) + "\n"


def _xml(dialect: Dialect, parsed: Parsed, job: Job) -> Iterator[str]:
    from parseprobe.adapters.formats.easy_files import write_document
    from parseprobe.adapters.schemes import load_scheme
    from parseprobe.annotating import Parse, utterances

    parses = (
        Parse(analysis.sentences, entry.id, entry.forms)
        if entry.forms
        else Parse(analysis.sentences, f"E{number}", None if analysis.sentences else list(map(Form, entry.tokens)))
        for number, (entry, analysis) in enumerate(parsed, 1)
    )
    scheme = load_scheme(job.scheme, job.directory) if job.scheme else None
    header = Header("easy", {"fichier": PurePath(job.source).name, "id": job.parser.name})
    return write_document(utterances(parses, scheme, job.parser.name), dialect, header)


WRITERS = {
    "conllu": Writer(_conllu, (".conllu", ".conll")),
    "trees": Writer(_trees, (".mrg", ".ptb", ".tree", ".trees")),
    "easy": Writer(partial(_xml, "easy"), (".xml",)),
    "passage": Writer(partial(_xml, "passage"), ()),
}
