"""What only EASY's scores have: the five equalities side by side, and the surface of genre by relation."""

from collections.abc import Iterator

import numpy as np
from msgspec import Struct

from parseprobe.diagnostics.easy.matching import EQUALITIES
from parseprobe.diagnostics.easy.model import ROLES
from parseprobe.diagnostics.metrics.ledger import Numbers
from parseprobe.diagnostics.metrics.scores import Figure, Match, Scores, SystemScores
from parseprobe.diagnostics.metrics.summary import figure_of
from parseprobe.diagnostics.vocabulary import CHUNK_TYPES
from parseprobe.reports.grid import Line, grid, side_by_side
from parseprobe.reports.scores.wording import number

ALL = "all"
_TYPES = {"relations": tuple(ROLES), "chunks": CHUNK_TYPES}


class Surface(Struct):
    """A system's figures on `metric` by genre and type. The first genre, "", and the first type, `ALL`, sum up."""

    metric: str
    genres: list[str]
    types: list[str]
    cells: dict[tuple[str, str], Figure]


def surfaces(system: SystemScores) -> list[Surface]:
    """That of relations, then that of chunks; none for scores that are not EASY's."""
    found = []
    for metric, types in _TYPES.items():
        totals: dict[tuple[str, str], Numbers] = {}
        for group in system.breakdowns.get("surface", []):
            genre, _, kind = group.name.rpartition("/")
            if isinstance(figure := group.metrics.get(metric), Match):
                for key in ((genre, kind), (genre, ALL), ("", kind), ("", ALL)):
                    totals[key] = totals.get(key, 0) + np.array([figure.correct, figure.gold, figure.system])
        if totals:
            cells = {key: figure_of(metric, sums) for key, sums in totals.items()}
            found.append(Surface(metric, sorted({genre for genre, _ in cells}), [ALL, *types], cells))
    return found


def equality_lines(scores: Scores) -> Iterator[Line]:
    for index, system in enumerate(scores.systems):
        groups = {group.name: group.metrics for group in system.breakdowns.get("equality", [])}
        rows = [
            [f"{metric} {title}", *(number(getattr(groups[name][metric], part)) for name in EQUALITIES)]
            for metric in system.metrics
            if groups and all(metric in figures for figures in groups.values())
            for title, part in (("precision", "precision"), ("recall", "recall"), ("F1", "f1"))
        ]
        yield from [Line("")] * bool(index)
        yield from grid([system.name, *EQUALITIES], rows, bold=f"{scores.headline} F1")


def surface_lines(scores: Scores, width: int) -> Iterator[Line]:
    found = [(system.name, surface) for system in scores.systems for surface in surfaces(system)]
    for index, (name, surface) in enumerate(found):
        rows = [
            [
                kind,
                *(
                    number(cell.value if (cell := surface.cells.get((genre, kind))) else None)
                    for genre in surface.genres
                ),
            ]
            for kind in surface.types
        ]
        heading = [f"{name}: {surface.metric} F1", *(genre or ALL for genre in surface.genres)]
        yield from [Line("")] * bool(index)
        yield from side_by_side(heading, rows, 1, width, ALL)
