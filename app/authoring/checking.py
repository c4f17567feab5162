"""Linting suites."""

from collections.abc import Sequence

from msgspec import Struct

from parseprobe.diagnostics.errors import Problem
from parseprobe.diagnostics.items import Suite
from parseprobe.suites.linting import lint
from parseprobe.suites.loading import Source, load_suites


class Checked(Struct, frozen=True):
    """Suites that load, and what looks wrong in them."""

    suites: list[Suite]
    warnings: list[Problem]


def check(sources: Sequence[Source] = ()) -> Checked:
    """Lint suites. Errors raise one InputError that lists them all."""
    suites = load_suites(sources)
    return Checked(suites, lint(suites))
