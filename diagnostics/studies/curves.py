"""A learning curve: what a parser scores as its training data grows."""

from msgspec import Struct

from parseprobe.diagnostics.metrics.scores import Comparison, Figure
from parseprobe.diagnostics.profile.tallies import tabulate
from parseprobe.diagnostics.results import Run

ALL_ITEMS = "all items"


class Rate(Struct):
    """The percentage of the `judged` items that passed, with its 95% interval."""

    score: float | None
    passed: int
    judged: int
    interval: tuple[float, float] | None

    @property
    def value(self) -> float | None:
        return self.score


class Measure(Struct):
    """One model's scores on the test set, of which it `parsed` so many sentences, and on each phenomenon."""

    metrics: dict[str, Figure]
    parsed: int
    phenomena: dict[str, Rate] = {}


class Point(Struct):
    """A `share` of the treebank, in percent. With self-training, `added` counts the parses that joined it, and
    `changes` has the self-trained model's scores minus the first one's."""

    share: float
    sentences: int
    words: int
    trained: Measure
    self_trained: Measure | None = None
    added: int = 0
    changes: list[Comparison] = []


class Curve(Struct, kw_only=True):
    format: int = 1
    train: str
    test: str
    test_sentences: int
    raw: str | None
    trainer: str
    seed: int
    signature: str
    points: list[Point]
    notes: list[str]


def phenomenon_rates(run: Run) -> dict[str, Rate]:
    """The pass rates of a run's one parser: on all items, then on each phenomenon by name."""
    table = tabulate(run)
    rows = {ALL_ITEMS: table} | {row.name: row for row in sorted(table.children, key=lambda row: row.name)}
    tallies = {name: row.tallies[run.parsers[0].name] for name, row in rows.items()}
    return {name: Rate(tally.rate, tally.passed, tally.judged, tally.interval) for name, tally in tallies.items()}
