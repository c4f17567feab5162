"""Confidence intervals for a pass rate."""

from collections.abc import Iterable
from math import sqrt

Z_95 = 1.959963984540054


def wilson(rate: float, size: float) -> tuple[float, float]:
    """Wilson's 95% score interval for a `rate` from 0 to 1, seen on `size` independent items."""
    spread = Z_95**2 / size
    centre = (rate + spread / 2) / (1 + spread)
    half = sqrt(spread * rate * (1 - rate) + spread**2 / 4) / (1 + spread)
    return (0.0 if rate == 0 else centre - half), (1.0 if rate == 1 else centre + half)


def effective_size(cluster_sizes: Iterable[int]) -> float:
    """How many independent items some clusters are worth, if the items of each stand or fall together (Kish).

    Clusters of one size are worth one item each. A large one among small ones is worth less, as it decides the rate.
    """
    sizes = list(cluster_sizes)
    squares = sum(size * size for size in sizes)
    return sum(sizes) ** 2 / squares if squares else 0.0
