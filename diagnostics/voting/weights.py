"""What is learned of each parser on a gold corpus: its precision by type and genre."""

import zlib
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from parseprobe.diagnostics.text import pairing_key

_PRIOR = 10
"""A precision is drawn towards the next more general one, as if that had been seen this many times."""
_TELLING_CHARACTERS = 20

Counts = dict[str, dict[str, tuple[int, int]]]
"""By genre and then by type: how many proposals were right, and how many were made."""


class Record(Struct):
    """One parser's counts for each metric."""

    name: str
    counts: dict[str, Counts] = {}

    def add(self, metric: str, genre: str, proposals: Iterable[tuple[str, bool]]) -> None:
        """Count proposals, each given as its type and whether it is right."""
        types = self.counts.setdefault(metric, {}).setdefault(genre, {})
        for name, is_right in proposals:
            right, made = types.get(name, (0, 0))
            types[name] = right + is_right, made + 1

    def precision(self, metric: str, genre: str, name: str | None) -> float:
        """On a type in a genre, or on all its types for None. Little evidence gives way to that of all genres."""
        genres = self.counts.get(metric, {})
        estimate = _smoothed((pair for types in genres.values() for pair in types.values()), 0.5)
        if name is None:
            return _smoothed(genres.get(genre, {}).values(), estimate)
        estimate = _smoothed((types[name] for types in genres.values() if name in types), estimate)
        return _smoothed([genres.get(genre, {}).get(name, (0, 0))], estimate)


class Weights(Struct, kw_only=True):
    """A weights file. `sentences` holds a fingerprint of each that was learned from, so that none is scored."""

    format: Literal[1]
    gold: str
    systems: list[Record]
    sentences: list[int]


def fingerprint(tokens: Iterable[str]) -> int | None:
    """A number for a sentence's text, however it is tokenised. A short text, which any corpus may hold, has none."""
    text = pairing_key("".join(tokens))
    return zlib.crc32(text.encode()) if len(text) >= _TELLING_CHARACTERS else None


def _smoothed(counts: Iterable[tuple[int, int]], prior: float) -> float:
    right, made = map(sum, zip((0, 0), *counts, strict=True))
    return (right + _PRIOR * prior) / (made + _PRIOR)
