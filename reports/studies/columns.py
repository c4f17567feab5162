"""One sentence's tags in several tagsets, side by side."""

from collections.abc import Mapping, Sequence

from parseprobe.reports.grid import grid


def aligned_columns(words: Sequence[str], tags: Mapping[str, Sequence[str]]) -> str:
    """A line for each word and a column for each model, then a blank line."""
    lines = grid(["", *tags], list(zip(words, *tags.values(), strict=True)), left=range(len(tags) + 1))
    return "".join(f"{line.text}\n" for line in lines) + "\n"
