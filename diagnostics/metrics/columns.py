"""Columns of strings that stay in the bytes of their file, and the array idioms that go with them."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]
Keys = NDArray[np.uint64]

PADDING = b" " * 8
"""Follows the bytes under a column, so that eight can be read from any position."""

_MASKS = np.array([(1 << 8 * size) - 1 for size in range(9)], np.uint64)
_MIXER = np.uint64(0x9E3779B97F4A7C15)
_LONG = 128


class Column:
    """The strings `data[start:end]`. Only the distinct ones are ever decoded."""

    def __init__(self, data: bytes, start: Ints, end: Ints) -> None:
        self.data, self.start, self.end = data, start, end

    def __len__(self) -> int:
        return len(self.start)

    def __getitem__(self, rows: slice | Ints | Flags) -> "Column":
        return Column(self.data, self.start[rows], self.end[rows])

    def text(self, row: int) -> str:
        return self.data[self.start[row] : self.end[row]].decode()

    def texts(self) -> list[str]:
        data = self.data
        return [data[start:end].decode() for start, end in zip(self.start.tolist(), self.end.tolist(), strict=True)]

    def joined(self) -> bytes:
        """All the strings, end to end."""
        return np.frombuffer(self.data, np.uint8)[ranges(self.start, self.end - self.start)].tobytes()

    @cached_property
    def keys(self) -> Keys:
        """A number that is equal for equal strings: the bytes themselves up to eight, a 64-bit hash beyond."""
        eights = np.ndarray((len(self.data) - 7,), "<u8", self.data, strides=(1,))
        size = self.end - self.start
        keys: Keys = eights[self.start]
        keys &= _MASKS.take(size, mode="clip")
        rows = np.flatnonzero(size > 8)
        for done in range(8, _LONG, 8):
            if not len(rows):
                return keys
            left = size[rows] - done
            keys[rows] = mix(keys[rows], eights[self.start[rows] + done] & _MASKS.take(left, mode="clip"))
            rows = rows[left > 8]
        keys[rows] = [hash(text) % 2**64 for text in self[rows].texts()]
        return keys

    @cached_property
    def distinct(self) -> tuple[list[str], Ints]:
        """The distinct strings, and each row's index among them."""
        keys, rows = self.keys, np.arange(len(self))
        bits = min(13, len(self).bit_length() + 4)
        slots = ((keys * _MIXER) >> np.uint64(64 - bits)).view(np.int64)
        table = np.empty(1 << bits, np.int64)
        table[slots] = rows
        example = table.take(slots)
        clashes = np.flatnonzero(keys.take(example) != keys)
        if len(clashes):
            _, first, inverse = np.unique(keys[clashes], return_index=True, return_inverse=True)
            example[clashes] = clashes[first][inverse]
        examples = np.flatnonzero(example == rows)
        rows[examples] = np.arange(len(examples))
        return self[examples].texts(), rows.take(example)

    def flags(self, test: Callable[[str], object]) -> Flags:
        """Which rows pass a test."""
        names, codes = self.distinct
        passes = np.array([bool(test(name)) for name in names], bool)
        return passes.take(codes) if passes.any() else np.zeros(len(codes), bool)

    def map(self, function: Callable[[str], object], dtype: DTypeLike = np.int64) -> NDArray[Any]:
        """`function` of each row, called once for each distinct string."""
        names, codes = self.distinct
        return np.array([function(name) for name in names], dtype).take(codes, axis=0)


def mix(first: NDArray[Any], second: NDArray[Any]) -> Keys:
    """A 64-bit hash of each pair."""
    mixed = first.astype(np.uint64) * _MIXER
    mixed ^= mixed >> np.uint64(32)
    mixed *= _MIXER
    mixed ^= mixed >> np.uint64(29)
    mixed += second.astype(np.uint64)
    return mixed


def offsets(sizes: NDArray[Any]) -> Ints:
    """Where each of consecutive groups starts, and then where the last one ends."""
    result = np.zeros(len(sizes) + 1, np.int64)
    np.cumsum(sizes, out=result[1:])
    return result


def owners(bounds: Ints) -> Ints:
    """The group of each row, given the groups' `offsets`."""
    return np.repeat(np.arange(len(bounds) - 1), bounds[1:] - bounds[:-1])


def ranges(starts: Ints, sizes: Ints) -> Ints:
    """The concatenation of `range(start, start + size)` for each pair."""
    bounds = offsets(sizes)
    return np.arange(bounds[-1]) + np.repeat(starts - bounds[:-1], sizes)


def sums(values: NDArray[Any], bounds: Ints) -> Ints:
    """The sum of each group of whole numbers, given the groups' `offsets`."""
    if values.dtype == bool and values.all():
        return np.diff(bounds)
    starts = bounds[:-1]
    totals = np.add.reduceat(np.append(values[: bounds[-1]], values.dtype.type(0)), starts, dtype=np.int64)
    return np.where(starts < bounds[1:], totals, 0)
