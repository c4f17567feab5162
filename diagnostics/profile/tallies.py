"""Counts of verdicts for each parser, by phenomenon and subtype."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from msgspec import Struct, field

from parseprobe.diagnostics.items import Item
from parseprobe.diagnostics.results import CAUSES, Cause, Result, Run
from parseprobe.diagnostics.statistics.intervals import effective_size, wilson

PairKey = tuple[str, str, str]
"""A minimal pair's language, phenomenon and name."""

_PRECEDENCE = {cause: rank for rank, cause in enumerate(CAUSES)}


class Tally(Struct):
    """One parser's verdicts on some items. Rates are percentages, and None where nothing was judged.

    `possible` counts the passes that rest on a merely possible relation. `causes` counts each failed item once, under
    its first cause. `variants` counts the judged items of each template. `pairs` says, of each judged minimal pair
    with a member among the items, whether all its members passed.
    """

    passed: int = 0
    failed: int = 0
    errors: int = 0
    unsupported: int = 0
    possible: int = 0
    causes: Counter[Cause] = field(default_factory=Counter)
    variants: Counter[str] = field(default_factory=Counter)
    pairs: dict[PairKey, bool] = {}

    @property
    def judged(self) -> int:
        return self.passed + self.failed + self.errors

    @property
    def items(self) -> int:
        return self.judged + self.unsupported

    @property
    def rate(self) -> float | None:
        return 100 * self.passed / self.judged if self.judged else None

    @property
    def interval(self) -> tuple[float, float] | None:
        """The rate's 95% interval, with the variants of a template as one cluster."""
        if not self.judged:
            return None
        alone = [1] * (self.judged - self.variants.total())
        low, high = wilson(self.passed / self.judged, effective_size([*self.variants.values(), *alone]))
        return 100 * low, 100 * high

    @property
    def pairs_passed(self) -> int:
        return sum(self.pairs.values())

    @property
    def pair_rate(self) -> float | None:
        return 100 * self.pairs_passed / len(self.pairs) if self.pairs else None

    @property
    def main_cause(self) -> Cause | None:
        return min(self.causes, key=lambda cause: (-self.causes[cause], _PRECEDENCE[cause]), default=None)


class Row(Struct):
    """A phenomenon, with those nested in it and its subtypes as `children`, worst first; or one subtype.

    `key` is `en/clitics`, `en/clitics/dative` or, for a subtype, `en/clitics:doubled`. `name` is its last part.
    `tallies` has an entry for each parser of the run, and covers the children too, as `items` does.
    """

    key: str
    name: str
    language: str
    tallies: dict[str, Tally]
    items: list[Item]
    children: "list[Row]" = []
    is_subtype: bool = False

    @property
    def rate(self) -> float | None:
        """The pass rate of all parsers together."""
        judged = sum(tally.judged for tally in self.tallies.values())
        return 100 * sum(tally.passed for tally in self.tallies.values()) / judged if judged else None

    def walk(self, depth: int = 0) -> "Iterator[tuple[int, Row]]":
        """Each row below this one, parents first, with its depth from 0."""
        for child in self.children:
            yield depth, child
            yield from child.walk(depth + 1)


def phenomenon_key(item: Item) -> str:
    return f"{item.language}/{item.phenomenon}"


def top_key(item: Item) -> str:
    """The key of the outermost row that counts an item."""
    return f"{item.language}/{item.phenomenon.partition('/')[0]}"


def row_key(item: Item) -> str:
    """The key of the innermost row that counts an item."""
    return f"{item.language}/{item.phenomenon}:{item.subtype}" if item.subtype else phenomenon_key(item)


def cluster_of(item: Item) -> str:
    """What an item is evidence for: its template, or else itself."""
    return item.template or item.id


def pair_of(item: Item) -> PairKey | None:
    return (item.language, item.phenomenon, item.pair) if item.pair else None


def results_by_parser(run: Run) -> dict[str, dict[str, Result]]:
    """Each parser's results by item id, parsers in the run's order."""
    results: dict[str, dict[str, Result]] = {parser.name: {} for parser in run.parsers}
    for result in run.results:
        results[result.parser][result.item] = result
    return results


def tabulate(run: Run) -> Row:
    """The whole run as one row, with the key "", whose children are the phenomena, worst first."""
    results = results_by_parser(run)
    pairs = {parser: judge_pairs(run.items, own) for parser, own in results.items()}
    groups: dict[tuple[str, str, str | None], list[Item]] = defaultdict(list)
    for item in run.items:
        groups[item.language, item.phenomenon, item.subtype].append(item)

    root = Row("", "all", "", {parser: Tally() for parser in results}, [])
    rows: dict[tuple[str, bool], Row] = {}
    for (language, phenomenon, subtype), items in groups.items():
        steps = [("/", name) for name in phenomenon.split("/")] + ([(":", subtype)] if subtype else [])
        lineage, key = [root], language
        for separator, name in steps:
            key, is_subtype = key + separator + name, separator == ":"
            if (key, is_subtype) not in rows:
                empty = {parser: Tally() for parser in results}
                rows[key, is_subtype] = Row(key, name, language, empty, [], is_subtype=is_subtype)
                lineage[-1].children.append(rows[key, is_subtype])
            lineage.append(rows[key, is_subtype])
        tallies = {parser: _count(items, own, pairs[parser]) for parser, own in results.items()}
        for row in lineage:
            row.items += items
            for parser, tally in tallies.items():
                _add(row.tallies[parser], tally)
    for row in (root, *rows.values()):
        row.children.sort(key=lambda child: (child.rate is None, child.rate, child.key))
    return root


def judge_pairs(items: Iterable[Item], results: dict[str, Result]) -> dict[PairKey, bool]:
    """Whether each minimal pair passed as a whole. One with a lone or an unsupported member is not judged."""
    verdicts: dict[PairKey, list[str]] = defaultdict(list)
    for item in items:
        if pair := pair_of(item):
            verdicts[pair].append(results[item.id].verdict if item.id in results else "unsupported")
    return {
        pair: members.count("pass") == len(members)
        for pair, members in verdicts.items()
        if len(members) > 1 and "unsupported" not in members
    }


def _count(items: list[Item], results: dict[str, Result], pairs: dict[PairKey, bool]) -> Tally:
    tally = Tally()
    for item in items:
        result = results.get(item.id)
        if result is None:
            continue
        if result.verdict == "pass":
            tally.passed += 1
            tally.possible += result.rests_on_possible
        elif result.verdict == "fail":
            tally.failed += 1
            if result.causes:
                tally.causes[result.causes[0]] += 1
        elif result.verdict == "error":
            tally.errors += 1
        else:
            tally.unsupported += 1
            continue
        if item.template:
            tally.variants[item.template] += 1
        if (pair := pair_of(item)) and pair in pairs:
            tally.pairs[pair] = pairs[pair]
    return tally


def _add(total: Tally, part: Tally) -> None:
    total.passed += part.passed
    total.failed += part.failed
    total.errors += part.errors
    total.unsupported += part.unsupported
    total.possible += part.possible
    total.causes.update(part.causes)
    total.variants.update(part.variants)
    total.pairs.update(part.pairs)
