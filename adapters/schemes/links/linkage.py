"""A linkage as the adapter writes it: each link on its right word, in `deps`, with the left wall as word 0."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from parseprobe.diagnostics.analysis import Sentence

WALL = -1
_TYPE = re.compile(r"_I|[A-Z]*")


class Link(NamedTuple):
    """Words count from 0. `name` is the type in capitals, then its subscripts: `MVp`."""

    left: int
    right: int
    name: str


def links_of(sentence: Sentence) -> list[Link]:
    arcs = [(at, arc.partition(":")) for at, word in enumerate(sentence.words) for arc in word.deps.split("|") if arc]
    return [Link(int(left) - 1, at, name) for at, (left, _, name) in arcs if left.isdecimal() and int(left) <= at]


def connectors(links: Iterable[Link], word: int) -> list[str]:
    """The word's ends of these links: `S+` where the link goes right, `S-` where it goes left."""
    return [link.name + ("+" if link.left == word else "-") for link in links if word in (link.left, link.right)]


@lru_cache(maxsize=4096)
def type_of(name: str) -> str:
    found = _TYPE.match(name)
    return found[0] if found and found[0] else name


def compile_names(names: Iterable[str]) -> re.Pattern[str]:
    """Matches the links or connectors of these types whose subscripts start so. `?` is any one subscript."""
    patterns = []
    for name in sorted(names):
        stem, sign = (name[:-1], name[-1]) if name[-1] in "+-" else (name, "")
        rest = "[A-Z]*" if stem == "_I" else "[^A-Z+-]*"
        patterns.append(re.escape(stem).replace(r"\?", "[^A-Z+-]") + rest + (re.escape(sign) or "[+-]?"))
    return re.compile(f"(?:{'|'.join(patterns)})$")
