"""Which parsers can be used here, and how to get the others."""

from msgspec import Struct

from parseprobe.adapters.parsers import adapter, kinds
from parseprobe.diagnostics.errors import InputError


class Availability(Struct):
    """An adapter. `ready` holds specs that work as they stand; `missing` says why none can, and `mend` what to do."""

    usage: str
    summary: str
    ready: list[str] = []
    missing: str = ""
    mend: str = ""


def available_parsers() -> list[Availability]:
    """Every adapter, ours and other packages'. No parser is imported."""
    return [_examine(kind) for kind in kinds()]


def _examine(kind: str) -> Availability:
    found = Availability(kind, "")
    try:
        chosen = adapter(kind)
        found.usage, found.summary = chosen.usage(kind), chosen.summary
        found.ready = [f"{kind}:{argument}" for argument in chosen.installed()]
        if not chosen.argument_name:
            found.ready.insert(0, kind)
    except InputError as error:
        found.missing, found.mend = error.problems[0].message, error.problems[0].mend
    return found
