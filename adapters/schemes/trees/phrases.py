"""A constituent while its tree is being converted."""

import re
from functools import lru_cache
from typing import NamedTuple

from parseprobe.diagnostics.analysis import Tree

_SEPARATOR = re.compile(r"(?<=.)[-=]")


class Label(NamedTuple):
    """`NP-SBJ-1` taken apart. `coindex` ties a trace to the phrase that moved."""

    category: str
    functions: frozenset[str] = frozenset()
    coindex: str = ""


@lru_cache(maxsize=4096)
def read_label(text: str) -> Label:
    if len(text) > 2 and text[0] == text[-1] == "-":
        return Label(text)
    category, *parts = _SEPARATOR.split(text.partition("##")[0] or text)
    category = category.partition("|")[0] or category  # the Penn Treebank's undecided `ADVP|PRT`
    functions = frozenset(part.partition(":")[0] for part in parts if not part.isdecimal())
    index = next((part for part in parts if part.isdecimal() and f"-{part}" in text), "")
    return Label(category, functions, index)


def bottom_up(tree: Tree) -> list[Tree]:
    """Every node after its daughters, which are in order."""
    nodes, pending = [], [tree]
    while pending:
        nodes.append(node := pending.pop())
        pending += node.children
    return nodes[::-1]


def has_function_tags(tree: Tree) -> bool:
    return any(read_label(node.label).functions for node in bottom_up(tree))


class Token:
    """A word, and the dependency that it is given. A trace is a token too, at position -1.

    `other_head` is a second word that it may depend on, where a flat phrase does not tell.
    """

    __slots__ = ("dependents", "form", "head", "is_punctuation", "label", "origin", "other_head", "position", "tag")

    def __init__(self, position: int, form: str, tag: str, is_punctuation: bool = False) -> None:
        self.position = position
        self.form = form
        self.tag = tag
        self.is_punctuation = is_punctuation
        self.head: Token | None = None
        self.other_head: Token | None = None
        self.label = "root"
        self.origin = ""
        self.dependents: list[Token] = []

    def attach(self, head: "Token", label: str, origin: str) -> None:
        if self.head:
            self.head.dependents.remove(self)
        self.head, self.label, self.origin = head, label, origin
        head.dependents.append(self)

    def governs(self, other: "Token | None") -> bool:
        while other and other is not self:
            other = other.head
        return other is self


class Phrase:
    """`span` is the first and last position of its words, punctuation aside; None if it has no other."""

    __slots__ = ("daughters", "label", "span", "token")

    def __init__(self, label: Label, token: Token, daughters: "list[Phrase]") -> None:
        self.label = label
        self.token = token
        self.daughters = daughters
        self.span: tuple[int, int] | None = None
        if spans := [daughter.span for daughter in daughters if daughter.span]:
            self.span = (spans[0][0], spans[-1][1])
        elif token.position >= 0 and not token.is_punctuation:
            self.span = (token.position, token.position)

    @property
    def is_trace(self) -> bool:
        return self.token.position < 0
