"""Plain tables for the terminal, which need rich only for their styles."""

import sys
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.cells import cell_len

from parseprobe.reports.console import make_console, safe

_PLAIN_DASHES = str.maketrans("─–", "--")


class Line(NamedTuple):
    text: str
    style: str = ""


def print_lines(lines: list[Line], stderr: bool = False) -> None:
    """Rich is for terminals only: importing it would take a fifth of a short run."""
    stream = sys.stderr if stderr else sys.stdout
    if "utf" not in stream.encoding.lower():
        lines = [Line(line.text.translate(_PLAIN_DASHES), line.style) for line in lines]
    if stream.isatty():
        console = make_console(stderr=stderr)
        for line in lines:
            console.print(safe(line.text), style=line.style, soft_wrap=True)
    else:
        text = "".join(f"{safe(line.text)}\n" for line in lines)
        stream.write(text.encode(stream.encoding, "backslashreplace").decode(stream.encoding))


def grid(
    heading: Sequence[str], rows: Sequence[Sequence[str]], left: Sequence[int] = (0,), bold: str = ""
) -> Iterator[Line]:
    """Columns of numbers, but for those in `left`. The row named `bold` stands out."""
    cells = [[safe(cell).replace("\n", " ") for cell in row] for row in (heading, *rows)]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    for index, row in enumerate(cells):
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
        line = "  ".join(cell + gaps[n] if n in left else gaps[n] + cell for n, cell in enumerate(row))
        yield Line(line.rstrip(), "bold" if not index or row[0] == bold else "")
        if not index:
            yield Line("─" * (sum(widths) + 2 * len(widths) - 2), "dim")


def side_by_side(heading: list[str], rows: list[list[str]], fixed: int, width: int, bold: str = "") -> Iterator[Line]:
    """A grid with a column per system after the `fixed` ones; those that do not fit go into further grids."""
    widths = [max(map(cell_len, column)) + 2 for column in zip(heading, *rows, strict=True)]
    start = fixed
    while start < len(heading):
        end = start + 1
        while end < len(heading) and sum(widths[:fixed]) + sum(widths[start : end + 1]) <= width + 2:
            end += 1
        if start > fixed:
            yield Line("")
        first, *others = ([*row[:fixed], *row[start:end]] for row in (heading, *rows))
        yield from grid(first, others, bold=bold)
        start = end
