"""The gate's result: what became of each item since the baseline, and whether the whole passes."""

from collections import Counter
from typing import Literal

from msgspec import Struct

from parseprobe.diagnostics.errors import Place
from parseprobe.diagnostics.profile.wording import count, listing
from parseprobe.diagnostics.results import Cause, Run, Verdict

Change = Literal[
    "error",
    "failing",
    "newly failing",
    "pass to unsupported",
    "unstable",
    "new",
    "edited",
    "removed",
    "fail to unsupported",
    "partly fixed",
    "newly passing",
]
CHANGES: dict[Change, str] = {
    "error": "the parser crashed, timed out or printed something unreadable",
    "failing": "a check fails, and there is no baseline",
    "newly failing": "a check fails that the baseline does not record as failing",
    "pass to unsupported": "the item passed, and is no longer judged",
    "unstable": "repeated runs disagree",
    "new": "the baseline does not have the item",
    "edited": "the item's text or checks have changed",
    "removed": "the suites no longer have the item",
    "fail to unsupported": "the item failed, and is no longer judged",
    "partly fixed": "some of the item's known failures are gone",
    "newly passing": "the item passes, and did not before",
}
"""In the order in which reports list them."""

Standing = Literal["passed", "known", "tolerated", "quarantined", "skipped", "blocking", "removed"]
"""How an item counts. A "tolerated" failure is within the budget, or left to a floor. Only "blocking" fails."""


class Failure(Struct, frozen=True):
    """A check that failed. A forbidden one is written `forbid agent(_, signed)`."""

    check: str
    cause: Cause
    message: str = ""


class Ruling(Struct, omit_defaults=True):
    """The gate's view of one item for one parser. `phenomenon` is `en/clitics`. A removed item has no verdict.

    `failures` are those that the baseline does not record, and `known` the others. `message` says in one line what is
    wrong. `reason` is the user's, for a known failure or a quarantine.
    """

    parser: str
    item: str
    phenomenon: str
    text: str
    verdict: Verdict | None
    standing: Standing
    change: Change | None = None
    failures: list[Failure] = []
    known: list[Failure] = []
    message: str = ""
    reason: str = ""
    place: Place | None = None

    @property
    def blocks(self) -> bool:
        return self.standing == "blocking"


class Gate(Struct, kw_only=True):
    """`rulings` has one entry for each result of `run`, and one for each removed item.

    `faults` fail the gate without being any one item's: a floor missed, the budget spent, nothing judged. `notes`
    explain, as when a scheme has changed. `baseline` is the file, if there is one. `updated` says that it was asked to
    take the run's results, and `written` that this changed it.
    """

    run: Run
    rulings: list[Ruling]
    faults: list[str] = []
    notes: list[str] = []
    baseline: str | None = None
    updated: bool = False
    written: bool = False

    @property
    def passed(self) -> bool:
        return not self.faults and not any(ruling.blocks for ruling in self.rulings)

    @property
    def has_errors(self) -> bool:
        return any(ruling.change == "error" for ruling in self.rulings)

    @property
    def changes(self) -> dict[Change, list[Ruling]]:
        """The rulings of each change that occurred, gravest change first, then by phenomenon."""
        changes: dict[Change, list[Ruling]] = {change: [] for change in CHANGES}
        for ruling in self.rulings:
            if ruling.change:
                changes[ruling.change].append(ruling)
        return {
            change: sorted(rulings, key=lambda ruling: (not ruling.blocks, ruling.phenomenon))
            for change, rulings in changes.items()
            if rulings
        }

    @property
    def headline(self) -> str:
        """The outcome in one sentence, such as "Gate failed: 3 newly failing, 1 new and failing"."""
        parts = []
        for change, rulings in self.changes.items():
            if number := sum(ruling.blocks for ruling in rulings):
                words = f"{change} and failing" if change in ("new", "edited") else change
                parts.append(count(number, "error") if change == "error" else f"{number:,} {words}")
        return "Gate passed" if self.passed else f"Gate failed: {', '.join(parts)}" if parts else "Gate failed"

    @property
    def totals(self) -> str:
        """The items that do not block, by standing: "90 passed, 7 known failures and 3 unsupported"."""
        standings = Counter(ruling.standing for ruling in self.rulings)
        words: dict[Standing, str] = {
            "known": count(standings["known"], "known failure"),
            "tolerated": count(standings["tolerated"], "tolerated failure"),
            "quarantined": f"{standings['quarantined']:,} quarantined",
            "skipped": f"{standings['skipped']:,} unsupported",
        }
        return listing([f"{standings['passed']:,} passed", *(words[each] for each in words if standings[each])])
