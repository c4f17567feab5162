"""Parts of a corpus: a split for training and testing, and the sentences with words that training never saw."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct


class Part(Struct):
    """`repeated` counts its sentences whose text is also in the training part."""

    name: str
    file: str
    sentences: int = 0
    words: int = 0
    repeated: int = 0


class Split(Struct, kw_only=True):
    format: int = 1
    corpus: str
    parts: list[Part]


def deal(sizes: Sequence[int], wanted: Sequence[int], seed: int | None) -> list[int]:
    """The part of each unit, whose `sizes` are in sentences: each of the `wanted` sizes is filled in turn, as nearly as
    whole units allow, and a last part takes the rest. With a `seed`, units are taken in random order."""
    order = list(range(len(sizes)))
    if seed is not None:
        Random(seed).shuffle(order)
    parts, part, filled = [0] * len(sizes), 0, 0
    for unit in order:
        while part < len(wanted) and (not wanted[part] or (filled and filled + sizes[unit] / 2 > wanted[part])):
            part, filled = part + 1, 0
        parts[unit] = part
        filled += sizes[unit]
    return parts


class Unseen(Struct, kw_only=True):
    """`found` of the corpus's `sentences` have an unseen word, and `written` of those were kept. Words were compared
    `by` lemma or form. `words` has the unseen ones, commonest first, and `known` counts those that training has."""

    format: int = 1
    corpus: str
    word_class: str
    by: str
    known: int
    sentences: int
    found: int
    written: int
    mean_length: float
    mean_length_found: float | None
    words: dict[str, int]
