"""What the terminal reports of all studies share."""

import shutil
from collections.abc import Iterable, Mapping

from rich.cells import cell_len

from parseprobe.reports.grid import Line, print_lines


def print_sections(*sections: Iterable[Line], stderr: bool = False) -> None:
    """Print the sections that are not empty, with a blank line between them."""
    blocks = [lines for section in sections if (lines := list(section))]
    print_lines([line for block in blocks for line in (Line(""), *block)][1:], stderr)


def width() -> int:
    return shutil.get_terminal_size().columns


def fitting(pieces: Iterable[str], room: int, between: str = ", ") -> str:
    """As many pieces as fit, and at least one, with an ellipsis for the others."""
    text = ""
    for piece in pieces:
        if text and cell_len(text + between + piece) + len(between) + 1 > room:
            return f"{text}{between}…"
        text += between * bool(text) + piece
    return text


def counted(counts: Mapping[str, int]) -> list[str]:
    """Each name with its count, commonest first."""
    return [f"{name} {times:,}" for name, times in sorted(counts.items(), key=lambda entry: -entry[1])]
