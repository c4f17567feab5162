"""GitHub Actions annotations: workflow commands that mark an item's line in a pull request."""

from collections import defaultdict
from collections.abc import Callable, Iterator

from parseprobe.diagnostics.errors import Place
from parseprobe.diagnostics.profile.wording import count
from parseprobe.diagnostics.regression.gate import Gate, Ruling
from parseprobe.diagnostics.regression.scope import BUNDLED_PREFIX
from parseprobe.reports.console import safe
from parseprobe.reports.rulings import details, label

MAX_ANNOTATIONS = 50
"""The most that GitHub keeps for a job."""


def annotations(gate: Gate, in_repository: Callable[[str], str]) -> Iterator[str]:
    """A line for each fault, and for each item that blocks or that the budget covers; one for a template's variants.

    `in_repository` gives a file's path from the repository's root.
    """
    for fault in gate.faults:
        yield f"::error title=parseprobe::{_data(fault)}"
    groups: dict[tuple[bool, str, Place | None], list[Ruling]] = defaultdict(list)
    for rulings in gate.changes.values():
        for ruling in rulings:
            if ruling.standing in ("blocking", "tolerated"):
                groups[ruling.blocks, ruling.parser, ruling.place].append(ruling)
    for first, *others in sorted(groups.values(), key=lambda group: not group[0].blocks)[:MAX_ANNOTATIONS]:
        properties = {"title": f"{label(first)}: {first.item}"}
        if first.place and not first.place.file.startswith(BUNDLED_PREFIX):
            properties = {"file": in_repository(first.place.file), "line": str(first.place.line)} | properties
        written = ",".join(f"{name}={_property(value)}" for name, value in properties.items())
        message = details(first) + f"\nand {count(len(others), 'other variant')}" * bool(others)
        yield f"::{'error' if first.blocks else 'warning'} {written}::{_data(message)}"


def _data(text: str) -> str:
    return safe(text).replace("%", "%25").replace("\n", "%0A")


def _property(text: str) -> str:
    return _data(text).replace(":", "%3A").replace(",", "%2C")
