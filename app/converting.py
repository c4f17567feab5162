"""`parseprobe.convert`: a treebank from one format to another."""

import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from parseprobe.adapters.formats import conllu, trees
from parseprobe.diagnostics.analysis import Sentence
from parseprobe.diagnostics.errors import InputError, Place, suggest
from parseprobe.diagnostics.text import unescape
from parseprobe.files import StrPath, replacing
from parseprobe.scoring.sources import Source, open_sources

_SUFFIXES = {
    ".conllu": "conllu",
    ".conll": "conllx",
    ".conllx": "conllx",
    ".mrg": "trees",
    ".tree": "trees",
    ".txt": "text",
}


def convert(
    source: StrPath, output: StrPath | None = None, *, to: str | None = None, scheme: str | None = None
) -> str | None:
    """Write a file or folder of parses to `output` in the format `to`, or return the text if there is no `output`.

    By default, the format goes by the output's suffix, or is CoNLL-U. `scheme` names the head rules for trees.
    """
    name = os.fspath(output or "").lower()
    pieces = converted(source, to or _SUFFIXES.get(Path(name.removesuffix(".gz")).suffix, "conllu"), scheme)
    if output is None:
        return "".join(pieces)
    with replacing(output) as stream:
        if name.endswith(".gz"):
            import gzip

            with gzip.GzipFile("", "wb", 6, stream, mtime=0) as packed:
                packed.writelines(piece.encode() for piece in pieces)
        else:
            stream.writelines(piece.encode() for piece in pieces)
    return None


def converted(source: StrPath, to: str, scheme: str | None = None) -> Iterator[str]:
    """The text of `convert`, piece by piece."""
    if to not in TARGETS:
        raise InputError(f"{to} is not a format to convert to", mend=suggest(to, TARGETS))
    with open_sources(source) as files:
        for file in files:
            yield from TARGETS[to](file, scheme)


class HeadRules:
    """The head rules of the named scheme or, without a name, of the one that a `sample` of trees is in."""

    def __init__(self, name: str | None, sample: Sequence[Sentence], file: str) -> None:
        from parseprobe.adapters.schemes import likely_scheme, load_scheme

        self._scheme = (
            load_scheme(name) if name else likely_scheme([sentence for sentence in sample[:500] if sentence.tree])
        )
        if self._scheme.reads != "trees" and any(sentence.tree for sentence in sample[:500]):
            message = f"the scheme {name} has no head rules" if name else "no scheme has the labels of these trees"
            raise InputError(message, Place(file), "Give --scheme ptb, ftb or a YAML file that extends one of them.")

    def apply(self, sentence: Sentence) -> Sentence:
        return self._scheme.dependencies(sentence) if sentence.tree else sentence


def _batches(source: Source) -> Iterator[list[Sentence]]:
    if source.format == "xml":
        raise InputError("XML cannot be converted to this format", Place(source.name))
    module = trees if source.format == "trees" else conllu
    with source.reader(module.scan) as reader:
        for table in reader:
            if table.faults:
                raise InputError(list(table.faults.values())[:10])
            yield [module.view(table, index) for index in range(len(table))]


def _dependencies(source: Source, scheme: str | None) -> Iterator[Sentence]:
    rules = None
    for batch in _batches(source):
        if source.format == "trees":
            rules = rules or HeadRules(scheme, batch, source.name)
        yield from map(rules.apply, batch) if rules else batch


def _to_conllu(source: Source, scheme: str | None) -> Iterator[str]:
    return map(conllu.write_conllu, _dependencies(source, scheme))


def _to_conllx(source: Source, scheme: str | None) -> Iterator[str]:
    for sentence in _dependencies(source, scheme):
        for word in sentence.words:
            word.deps = word.misc = ""
        yield conllu.write_conllu(Sentence(sentence.words))


def _require_trees(source: Source) -> None:
    if source.format != "trees":
        raise InputError(
            "only trees can be written as trees", Place(source.name), "Dependencies do not say what the phrases are."
        )


def _to_trees(source: Source, _: str | None) -> Iterator[str]:
    _require_trees(source)
    return (trees.write_tree(sentence) for batch in _batches(source) for sentence in batch)


def _to_flat_trees(source: Source, _: str | None) -> Iterator[str]:
    from parseprobe.diagnostics.metrics.normalizing import flatten

    _require_trees(source)
    with source.reader(trees.scan) as reader:
        for table in reader:
            if table.faults:
                raise InputError(list(table.faults.values())[:10])
            flat = flatten(table)
            yield from (trees.write_tree(trees.view(flat, index)) for index in range(len(flat)))


def _to_text(source: Source, _: str | None) -> Iterator[str]:
    for batch in _batches(source):
        yield from ((sentence.text or _spelled(sentence)) + "\n" for sentence in batch)


def _spelled(sentence: Sentence) -> str:
    misc = {token.first - 1: token.misc for token in sentence.multiwords}
    parts = (
        (unescape(form) if sentence.tree else form)
        + " " * ("SpaceAfter=No" not in misc.get(start, sentence.words[start].misc))
        for form, start, _ in sentence.tokens()
    )
    return "".join(parts).rstrip()


TARGETS: dict[str, Callable[[Source, str | None], Iterator[str]]] = {
    "conllu": _to_conllu,
    "conllx": _to_conllx,
    "trees": _to_trees,
    "flat-trees": _to_flat_trees,
    "text": _to_text,
}
