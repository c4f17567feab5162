"""A block of a treebank as arrays: what the readers give and the metrics take.

Rows of all sentences lie end to end, and `*_bounds[n]` is the first row of sentence n. A sentence that could not be
read has no rows, and its problem is in `faults`.
"""

from dataclasses import dataclass

from parseprobe.diagnostics.errors import Place, Problem
from parseprobe.diagnostics.metrics.columns import Column, Flags, Ints

NO_HEAD = -1
TRACE = "-NONE-"


@dataclass
class Table:
    """`source` holds each sentence as written, with its comments; `line` is where its first word or bracket is."""

    file: str
    source: Column
    line: Ints
    faults: dict[int, Problem]
    word_bounds: Ints
    form: Column

    def __len__(self) -> int:
        return len(self.line)

    def place(self, sentence: int) -> Place:
        return Place(self.file, int(self.line[sentence]))


@dataclass
class WordTable(Table):
    """Dependencies. `head` counts from 1 within the sentence; `token` is the row of the word's token."""

    lemma: Column
    upos: Column
    xpos: Column
    feats: Column
    head: Ints
    label: Column
    deps: Column
    token: Ints
    in_multiword: Flags
    token_bounds: Ints
    token_form: Column


@dataclass
class TreeTable(Table):
    """Trees. Words include traces. Phrases are in preorder, span words `start` to `end`, and a root has `depth` 0."""

    tag: Column
    word_depth: Ints
    phrase_bounds: Ints
    label: Column
    start: Ints
    end: Ints
    depth: Ints
