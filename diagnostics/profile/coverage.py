"""Coverage in both senses: how much of the suite a parser handles, and how much of the grammar the suite tests."""

from collections import Counter

from msgspec import Struct

from parseprobe.diagnostics.profile.tallies import Row, cluster_of, pair_of, results_by_parser
from parseprobe.diagnostics.results import Run

ENOUGH = 10
"""Independent items below which a row is too small to conclude from: 5 of 10 already spans 24% to 76%."""


class ParserCoverage(Struct):
    """What a parser made of the items that it was given, whatever their checks.

    An item is `analysed` if a parse came back, even a partial one, and `accepted` if the parser had a reading for it.
    `accepted` of `grammatical` is TSNLP's coverage, and `overgenerated` of `ungrammatical` its overgeneration; both
    say something only of a parser that `rejects`. `readings` (of accepted items) and `seconds` are means.
    """

    parser: str
    rejects: bool
    given: int = 0
    analysed: int = 0
    grammatical: int = 0
    accepted: int = 0
    ungrammatical: int = 0
    overgenerated: int = 0
    readings: float | None = None
    seconds: float | None = None

    @property
    def coverage(self) -> float | None:
        return 100 * self.accepted / self.grammatical if self.grammatical else None

    @property
    def overgeneration(self) -> float | None:
        return 100 * self.overgenerated / self.ungrammatical if self.rejects and self.ungrammatical else None


class SuiteCoverage(Struct):
    """What a row's items test. `independent` counts a template once; `relations` counts the items with each check."""

    items: int
    independent: int
    ungrammatical: int
    pairs: int
    relations: Counter[str]

    @property
    def too_few(self) -> bool:
        return self.independent < ENOUGH


def parser_coverage(run: Run) -> list[ParserCoverage]:
    starred = {item.id for item in run.items if item.grammatical is False}
    results = results_by_parser(run)
    coverages = []
    for parser in run.parsers:
        coverage = ParserCoverage(parser.name, parser.rejects)
        readings, times = [], []
        for result in results[parser.name].values():
            analysis = result.analysis
            if analysis is None and result.verdict != "error":
                continue
            accepted = False
            if analysis is not None and result.verdict != "error":
                coverage.analysed += bool(analysis.sentences)
                accepted = analysis.readings > 0
                if accepted:
                    readings.append(analysis.readings)
                if analysis.seconds is not None:
                    times.append(analysis.seconds)
            coverage.given += 1
            if result.item in starred:
                coverage.ungrammatical += 1
                coverage.overgenerated += accepted
            else:
                coverage.grammatical += 1
                coverage.accepted += accepted
        coverage.readings = sum(readings) / len(readings) if readings else None
        coverage.seconds = sum(times) / len(times) if times else None
        coverages.append(coverage)
    return coverages


def suite_coverage(row: Row) -> SuiteCoverage:
    items = row.items
    return SuiteCoverage(
        items=len(items),
        independent=len(set(map(cluster_of, items))),
        ungrammatical=sum(item.grammatical is False for item in items),
        pairs=len({pair_of(item) for item in items if item.pair}),
        relations=Counter(name for item in items for name in {n for check in item.checks for n in check.names}),
    )
