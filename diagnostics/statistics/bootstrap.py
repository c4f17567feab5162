"""The paired bootstrap over sentences, and agreement between rankings."""

from collections.abc import Sequence
from itertools import combinations
from math import sqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

_SEED = 1991
_MAX_UNITS = 1000
_ROUND = 250


def resampled_sums(tables: Sequence[NDArray[Any]], resamples: int) -> list[NDArray[np.float64]]:
    """For tables with a column per sentence, each row's sum over every resample. All tables share the resamples.

    Many sentences are first dealt at random into 1,000 piles, which are then resampled: their sums vary as the
    sentences' do, and the cost no longer grows with the corpus.
    """
    random = np.random.default_rng(_SEED)
    sentences = tables[0].shape[1]
    units = min(sentences, _MAX_UNITS)
    pile = random.permutation(sentences) % units
    piles = np.array([np.bincount(pile, row, units) for table in tables for row in table])
    rounds = []
    for done in range(0, resamples, _ROUND):
        size = min(_ROUND, resamples - done)
        draws = random.integers(units, size=(size, units)) + units * np.arange(size)[:, None]
        rounds.append(piles @ np.bincount(draws.ravel(), minlength=size * units).reshape(size, units).T.astype(float))
    return np.split(np.hstack(rounds), np.cumsum([len(table) for table in tables[:-1]], dtype=int))


def percentile_interval(resampled: NDArray[np.float64]) -> tuple[float, float] | None:
    """The middle 95% of the resampled values that are defined."""
    values = np.sort(resampled[~np.isnan(resampled)])
    tail = len(values) // 40
    return (float(values[tail]), float(values[-1 - tail])) if len(values) else None


def paired_p(difference: float, resampled: NDArray[np.float64], differing: int) -> float:
    """The two-sided p-value of a difference, given its resampled values and how many sentences contribute to it.

    The bootstrap is overconfident on a handful of sentences, so p is never below the chance that all of them would
    favour one system.
    """
    values = resampled[~np.isnan(resampled)]
    as_extreme = int(np.count_nonzero(np.abs(values - difference) >= abs(difference) - 1e-9))
    return min(1.0, max((as_extreme + 1) / (len(values) + 1), 0.5 ** (differing - 1)))


def kendall_tau(first: Sequence[float], second: Sequence[float]) -> float | None:
    """Kendall's tau-b, or None if either ranking is one tie."""
    signs = [[(a > b) - (a < b) for a, b in combinations(values, 2)] for values in (first, second)]
    untied = sum(map(abs, signs[0])) * sum(map(abs, signs[1]))
    return sum(a * b for a, b in zip(*signs, strict=True)) / sqrt(untied) if untied else None
