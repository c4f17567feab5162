"""Cutting a corpus into parts for training, development and testing."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, repeat
from pathlib import Path

from parseprobe.diagnostics.errors import InputError, Place
from parseprobe.diagnostics.profile.wording import count
from parseprobe.diagnostics.studies.matching import text_key
from parseprobe.diagnostics.studies.samples import Part, Split, deal
from parseprobe.files import StrPath, write_pieces
from parseprobe.studies.corpora import Format, Paths, open_corpus

_SUFFIXES: dict[Format, str] = {"conllu": ".conllu", "trees": ".mrg", "vertical": ".vrt"}


def split(
    corpus: Paths,
    folder: StrPath,
    *,
    test: str | int = "10%",
    dev: str | int = "10%",
    seed: int | None = None,
    documents: bool = False,
) -> Split:
    """Write `test`, `dev` and `train` files to a folder. The first two sizes are shares ("10%") or sentence counts.

    The parts are taken in that order from the start of the corpus or, with a `seed`, at random. With `documents`, no
    document is cut: a file, or what a `# newdoc` or `<text>` line opens.
    """
    with open_corpus(corpus) as source:
        sizes: list[int] = []
        texts, lengths = [], []
        for passage in source.passages():
            if passage.opens_document or not documents:
                sizes.append(0)
            sizes[-1] += 1
            texts.append(hash(text_key(passage.tokens)))
            lengths.append(len(passage.forms))
        wanted = [_sentences(size, len(texts), name) for name, size in (("test", test), ("dev", dev))]
        owners = list(chain.from_iterable(map(repeat, deal(sizes, wanted, seed), sizes)))
        suffix = _SUFFIXES.get(source.format, ".txt")
        parts = {
            number: Part(name, str(Path(folder, name + suffix)))
            for number, name in enumerate(("test", "dev", "train"))
            if number == len(wanted) or wanted[number]
        }
        trained = {text for text, owner in zip(texts, owners, strict=True) if owner == len(wanted)}
        for text, length, owner in zip(texts, lengths, owners, strict=True):
            parts[owner].sentences += 1
            parts[owner].words += length
            parts[owner].repeated += owner < len(wanted) and text in trained
        for part in parts.values():
            source.require_other(part.file)
            if not part.sentences:
                message = (
                    f"nothing is left for {part.name} of {count(len(sizes), 'document' if documents else 'sentence')}"
                )
                raise InputError(
                    message, Place(source.name), "Ask for smaller parts" + ", or cut documents" * documents + "."
                )

        def pieces(number: int) -> Iterator[str]:
            return (one.written for one, owner in zip(source.passages(), owners, strict=True) if owner == number)

        for number, part in parts.items():
            write_pieces(part.file, pieces(number))
    return Split(corpus=source.name, parts=list(reversed(parts.values())))


def _sentences(size: str | int, total: int, name: str) -> int:
    text = str(size).strip()
    if text.isdecimal():
        return int(text)
    with suppress(ValueError):
        if text.endswith("%") and 0 <= (share := float(text[:-1])) <= 100:
            return max(round(total * share / 100), share > 0)
    raise InputError(f"{size} is not a size for {name}", mend="Give a share such as 10%, or a number of sentences.")
