"""A gold sentence against a system's, as arguments for the page's diagram script."""

from collections.abc import Iterator, Sequence
from itertools import count

from parseprobe.diagnostics.analysis import Sentence, Tree
from parseprobe.diagnostics.metrics.scores import Example
from parseprobe.diagnostics.text import unescape

Picture = dict[str, object]


def spelled(sentence: Sentence) -> str:
    return sentence.text or " ".join(unescape(form) for form, _, _ in sentence.tokens())


def pictures(example: Example) -> list[tuple[str, Picture]]:
    """Captions and diagrams: arcs over and under one row of words where both sides have the same, else one each."""
    sides = ("gold", [example.gold], example.missed, "missed"), ("system", example.system, example.wrong, "wrong")
    if example.gold.tree:
        return [
            (caption, {"tree": _marked(sentence.tree, count(), set(marked), kind)})
            for caption, sentences, marked, kind in sides
            for sentence in sentences
            if sentence.tree
        ]
    words = [[word.form for sentence in sentences for word in sentence.words] for _, sentences, _, _ in sides]
    arcs = [_arcs(sentences, set(marked), kind) for _, sentences, marked, kind in sides]
    if words[0] == words[1]:
        return [("", {"words": words[0], "above": arcs[0], "below": arcs[1], "captions": ["GOLD", "SYSTEM"]})]
    return [(side[0], {"words": forms, "above": above}) for side, forms, above in zip(sides, words, arcs, strict=True)]


def _marked(tree: Tree, numbers: Iterator[int], marked: set[int], kind: str) -> list[object]:
    if tree.form is not None:
        return [tree.label, [], unescape(tree.form), "quiet"]
    own_kind = kind if next(numbers) in marked else "quiet"
    children = [_marked(child, numbers, marked, kind) for child in tree.children]
    return [tree.label, children, None, own_kind]


def _arcs(sentences: Sequence[Sentence], marked: set[int], kind: str) -> list[Picture]:
    arcs: list[Picture] = []
    first = 0
    for sentence in sentences:
        for index, word in enumerate(sentence.words, first):
            if word.head is not None:
                head = first + word.head - 1 if word.head else None
                arcs.append(
                    {"from": head, "to": index, "label": word.label, "kind": kind if index in marked else "quiet"}
                )
        first += len(sentence.words)
    return arcs
