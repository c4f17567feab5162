"""A treebank in another variant: written to a file, or on both sides of a score."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from functools import partial

from msgspec.structs import replace

from parseprobe.adapters.formats import conllu, trees
from parseprobe.adapters.variants import load_variant
from parseprobe.diagnostics.analysis import Sentence
from parseprobe.diagnostics.errors import InputError, Place
from parseprobe.diagnostics.studies.variants import Changes, Variant
from parseprobe.files import write_pieces
from parseprobe.parsing.sources import spelled
from parseprobe.scoring.sources import Source
from parseprobe.studies.corpora import Output, Paths, lines_above, open_corpus
from parseprobe.studies.watched import watched


def retag(treebank: Paths, variant: str | Sequence[str], output: Output, *, progress: bool = False) -> Changes:
    """Write a treebank in a variant, which is a bundled name or a YAML file, to a file or a binary stream."""
    loaded = load_variant(variant)
    changes = Changes(variant=loaded.name)
    with open_corpus(treebank) as corpus:
        corpus.require_treebank()
        corpus.require_other(output)

        def pieces() -> Iterator[str]:
            for passage in watched(corpus.passages(), "Retagging sentences", progress):
                loaded.apply(sentence := passage.view(), changes)
                if sentence.text and [word.form for word in sentence.words] != passage.forms:
                    sentence.text = spelled(replace(sentence, text=None))  # the text must be what the tokens spell
                is_tree = corpus.format == "trees"
                yield passage.comments + trees.write_tree(sentence) if is_tree else conllu.write_conllu(sentence)

        write_pieces(output, pieces())
    return changes


def in_variant(source: Source, variant: Variant, changes: Changes) -> AbstractContextManager[Source]:
    """A file to score, in a variant. What cannot be read stays as it is, for the scorer to flag on the same line."""
    if source.format not in ("conllu", "trees"):
        raise InputError("a tagset variant applies only to dependencies and trees", Place(source.name))
    return source.rewritten(_rewritten(source, variant, changes), source.format)


def _rewritten(source: Source, variant: Variant, changes: Changes) -> Iterator[str]:
    is_trees = source.format == "trees"
    module = trees if is_trees else conllu
    with source.reader(partial(trees.scan, blank_lines=True) if is_trees else module.scan) as reader:
        for table in reader:
            for index, written in enumerate(table.source.texts()):
                if index in table.faults or not (sentence := module.view(table, index)).words:
                    yield written
                    continue
                variant.apply(sentence, changes)
                yield _in_place_of(written, sentence) if is_trees else conllu.write_conllu(sentence)


def _in_place_of(written: str, sentence: Sentence) -> str:
    """A tree over as many lines as it was `written` on."""
    above = lines_above(written)
    breaks = written.count("\n", len(above)) - 1
    return above + trees.write_tree(sentence).removesuffix(")\n") + "\n " * breaks + ")\n"
