"""A parsed corpus as text. Every input leaves a record, parsed or not, so that the output lines up with its gold."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from parseprobe.adapters.parsers.pairing import ERROR_COMMENT
from parseprobe.diagnostics.analysis import Analysis, Sentence, Word
from parseprobe.diagnostics.errors import InputError
from parseprobe.diagnostics.results import ParserInfo
from parseprobe.parsing.sources import Entry

Parsed = Iterable[tuple[Entry, Analysis]]


class Writer(NamedTuple):
    """An output format, and the file suffixes that ask for it."""

    write: Callable[[Parsed, ParserInfo], Iterator[str]]
    suffixes: tuple[str, ...]


def _conllu(parsed: Parsed, parser: ParserInfo) -> Iterator[str]:
    from parseprobe.adapters.formats.conllu import write_conllu

    for entry, analysis in parsed:
        if any(sentence.tree for sentence in analysis.sentences):
            raise InputError(f"{parser.name} gives trees, not dependencies", mend="Write them with --to trees.")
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


def _trees(parsed: Parsed, parser: ParserInfo) -> Iterator[str]:
    from parseprobe.adapters.formats.trees import write_tree

    for _, analysis in parsed:
        if not all(sentence.tree for sentence in analysis.sentences):
            raise InputError(f"{parser.name} gives dependencies, not trees", mend="Write them with --to conllu.")
        yield " ".join(write_tree(sentence).rstrip("\n") for sentence in analysis.sentences or [Sentence([])]) + "\n"


WRITERS = {
    "conllu": Writer(_conllu, (".conllu", ".conll")),
    "trees": Writer(_trees, (".mrg", ".ptb", ".tree", ".trees")),
}
