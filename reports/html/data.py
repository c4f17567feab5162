"""What the page's script reads: an index to filter on, and the items in chunks that it unpacks when they are opened."""

from collections.abc import Iterator

from markupsafe import Markup

from parseprobe.diagnostics.items import Item
from parseprobe.diagnostics.profile.history import History
from parseprobe.diagnostics.profile.tallies import Row, pair_of, results_by_parser, row_key
from parseprobe.diagnostics.results import CAUSES, Result
from parseprobe.reports.html.links import Links
from parseprobe.reports.html.page import pack

CHUNK = 250
"""Items to a chunk: enough to compress well, few enough to unpack unnoticed."""


def chunks(history: History) -> Iterator[Markup]:
    """For each item: itself, each parser's result, and each parser's earlier item and result. None where none."""
    run = history.current
    current = list(results_by_parser(run).values())
    earlier = [_earlier(history, parser.name) for parser in run.parsers]
    for start in range(0, len(run.items), CHUNK):
        yield pack(
            [
                (item, [results.get(item.id) for results in current], [results.get(item.id) for results in earlier])
                for item in run.items[start : start + CHUNK]
            ]
        )


def _earlier(history: History, parser: str) -> dict[str, tuple[Item, Result]]:
    if len(history.timelines[parser]) < 2:
        return {}
    run = history.timelines[parser][-2]
    items = {item.id: item for item in run.items}
    return {result.item: (items[result.item], result) for result in run.results}


def index(history: History, table: Row, links: Links) -> Markup:
    """Columns with an entry for each item, and what the script needs to know of the run."""
    run = history.current
    parsers = []
    for parser, results in zip(run.parsers, results_by_parser(run).values(), strict=True):
        column = [results.get(item.id) for item in run.items]
        *before, latest = history.timelines[parser.name]
        parsers.append(
            {
                "info": parser,
                "input": latest.input,
                "version": latest.version,
                "earlier": before[-1].created if before else None,
                "verdicts": [
                    result and ("possible" if result.rests_on_possible else result.verdict) for result in column
                ],
                "causes": [result.causes[0] if result and result.causes else "" for result in column],
                "messages": [result.message if result else "" for result in column],
            }
        )
    pairs: dict[object, int] = {None: 0}
    return pack(
        {
            "chunk": CHUNK,
            "causes": CAUSES,
            "phenomena": [(row.key, row.name, depth) for depth, row in table.walk()],
            "selections": links.selections,
            "parsers": parsers,
            "ids": [item.id for item in run.items],
            "texts": [item.text for item in run.items],
            "rows": [row_key(item) for item in run.items],
            "pairs": [pairs.setdefault(pair_of(item), len(pairs)) for item in run.items],
        }
    )
