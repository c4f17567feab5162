"""A ruling in plain text, the same in pytest, JUnit and annotations."""

from parseprobe.diagnostics.regression.gate import Ruling
from parseprobe.reports.console import safe


def label(ruling: Ruling) -> str:
    """The change, and what it means for the gate where its name does not say: "new and failing"."""
    if ruling.change in ("new", "edited") and ruling.verdict == "fail":
        return f"{ruling.change} and failing" if ruling.failures else f"{ruling.change}, and still a known failure"
    return ruling.change or "failing"


def summary(ruling: Ruling) -> str:
    """One line: why the item fails, is expected to, or is skipped."""
    failures = ruling.failures or ruling.known
    what = f"{failures[0].cause}: {ruling.message}" if failures and ruling.change != "unstable" else ruling.message
    openings = {
        "known": "known failure",
        "tolerated": "within the budget" if ruling.change else "left to a floor",
        "quarantined": "in quarantine",
        "skipped": "unsupported",
    }
    opening = openings.get(ruling.standing) or label(ruling)
    line = f"{opening}: {what if ruling.blocks else ruling.reason or what}"
    return " ".join(safe(line).split())


def findings(ruling: Ruling) -> list[str]:
    """A line for each thing that is wrong with the item, and that the baseline does not record."""
    if ruling.failures and ruling.change != "unstable":
        return [f"{failure.check}: {failure.cause}: {failure.message}" for failure in ruling.failures]
    return [ruling.message] if ruling.message and not ruling.known else []


def details(ruling: Ruling) -> str:
    """The sentence, what was expected against what was found, the cause and the item's place."""
    lines = [ruling.text, ""]
    for failure in (*ruling.failures, *ruling.known):
        known = " (a known failure)" * (failure in ruling.known)
        lines += [f"  expected: {failure.check}{known}", f"  found:    {failure.message}"]
        lines += [f"  cause:    {failure.cause}", ""]
    if ruling.change == "unstable" or ruling.verdict != "fail":
        lines += [f"  {ruling.message}", ""]
    place = f"{ruling.place.file}:{ruling.place.line}: " if ruling.place else ""
    return safe("\n".join([*lines, f"{place}{label(ruling)} with {ruling.parser}"]))
