"""Speaking to GitHub Actions, when that is where the gate runs."""

import os
from pathlib import Path

from parseprobe.diagnostics.regression.gate import Gate
from parseprobe.reports.annotations import annotations


def github_annotations(gate: Gate, wanted: bool | None = None) -> list[str]:
    """The lines to print. Unless `wanted` says otherwise, there are some only under GitHub Actions."""
    if not (os.environ.get("GITHUB_ACTIONS") == "true" if wanted is None else wanted):
        return []
    root = os.path.realpath(os.environ.get("GITHUB_WORKSPACE") or ".")
    return list(annotations(gate, lambda file: Path(os.path.relpath(os.path.realpath(file), root)).as_posix()))
