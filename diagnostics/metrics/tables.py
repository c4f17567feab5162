"""A block of a treebank as arrays: what the readers give and the metrics take.

Rows of all sentences lie end to end, and `*_bounds[n]` is the first row of sentence n. A sentence that could not be
read has no rows, and its problem is in `faults`.
"""

from dataclasses import dataclass, replace
from typing import Any

from parseprobe.diagnostics.errors import InputError, Place, Problem
from parseprobe.diagnostics.metrics.columns import Column, Flags, Ints

NO_HEAD = -1
TRACE = "-NONE-"
MAX_WORDS = 2000
"""Of a sentence that is worked on as objects: by head rules, by the detectors of phenomena, or in a vote."""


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

    def limit_words(self, work: str, among: Flags | bool = True) -> None:
        """Refuse a sentence, `among` some, that is too long for this `work`."""
        sizes = (self.word_bounds[1:] - self.word_bounds[:-1]) * among
        if sizes.max(initial=0) > MAX_WORDS:
            message = f"this sentence has {sizes.max():,} words, and the limit for {work} is {MAX_WORDS:,}"
            raise InputError(message, self.place(int(sizes.argmax())), "Split it, or leave it out.")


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
    """Trees. Words include traces. Phrases are in preorder, span words `start` to `end`, and end at byte `closing`."""

    tag: Column
    phrase_bounds: Ints
    label: Column
    start: Ints
    end: Ints
    closing: Ints


def first_words(table: WordTable, count: int) -> WordTable:
    """The first `count` sentences."""
    words = slice(table.word_bounds[count])
    columns = ("form", "lemma", "upos", "xpos", "feats", "head", "label", "deps", "token", "in_multiword")
    return replace(
        table,
        **_first_sentences(table, count),
        **{name: getattr(table, name)[words] for name in columns},
        token_bounds=table.token_bounds[: count + 1],
        token_form=table.token_form[: table.token_bounds[count]],
    )


def first_trees(table: TreeTable, count: int) -> TreeTable:
    """The first `count` trees."""
    words, phrases = slice(table.word_bounds[count]), slice(table.phrase_bounds[count])
    return replace(
        table,
        **_first_sentences(table, count),
        **{name: getattr(table, name)[words] for name in ("form", "tag")},
        **{name: getattr(table, name)[phrases] for name in ("label", "start", "end", "closing")},
        phrase_bounds=table.phrase_bounds[: count + 1],
    )


def _first_sentences(table: Table, count: int) -> dict[str, Any]:
    return {
        "source": table.source[:count],
        "line": table.line[:count],
        "faults": {sentence: fault for sentence, fault in table.faults.items() if sentence < count},
        "word_bounds": table.word_bounds[: count + 1],
    }
