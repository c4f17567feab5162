"""Changes to a sentence that should not change its verdict."""

import re
from collections.abc import Callable

from msgspec.structs import replace

from parseprobe.diagnostics.items import Item, Span
from parseprobe.diagnostics.results import Result

Edit = tuple[int, int, str]
"""A span of the text, and what takes its place."""


def _apostrophes(item: Item, result: Result) -> list[Edit]:
    return [(*match.span(), "’" if match[0] == "'" else "'") for match in re.finditer("['’]", item.text)]


def _final_period(item: Item, result: Result) -> list[Edit]:
    end = len(item.text)
    if item.text[-1].isalnum():
        return [(end, end, ".")]
    is_named = any(span[1] == end for check in item.checks for argument in check.arguments for span in argument)
    period = re.search(r"(?<![.\s])\s*\.$", item.text)
    return [(*period.span(), "")] if period and not is_named else []


def _initial_case(item: Item, result: Result) -> list[Edit]:
    """A name, and *I*, keep their capital: there it does matter."""
    words = [word for sentence in (result.analysis.sentences if result.analysis else []) for word in sentence.words]
    other = item.text[0].swapcase()
    is_name = bool(words) and (words[0].upos == "PROPN" or words[0].xpos.startswith(("NNP", "NPP")))
    if is_name or re.match(r"I\b", item.text) or len(other) != 1 or other == item.text[0]:
        return []
    return [(0, 1, other)]


def _spaces(item: Item, result: Result) -> list[Edit]:
    return [(match.end(), match.end(), " ") for match in re.finditer(" ", item.text)]


PERTURBATIONS: dict[str, Callable[[Item, Result], list[Edit]]] = {
    "apostrophe style": _apostrophes,
    "final punctuation": _final_period,
    "initial case": _initial_case,
    "doubled spaces": _spaces,
}


def perturb(item: Item, result: Result, name: str) -> Item | None:
    """`item` with that change, its checks naming the same words; None where the change does not apply."""
    edits = PERTURBATIONS[name](item, result)
    if not edits:
        return None

    def moved(span: Span) -> Span:
        growth = [(start, len(text) - (end - start)) for start, end, text in edits]
        return (
            span[0] + sum(grown for start, grown in growth if start <= span[0]),
            span[1] + sum(grown for start, grown in growth if start < span[1]),
        )

    changed = item.text
    for start, end, text in reversed(edits):
        changed = changed[:start] + text + changed[end:]
    checks = (
        replace(check, arguments=tuple(tuple(map(moved, argument)) for argument in check.arguments))
        for check in item.checks
    )
    return replace(item, text=changed, checks=tuple(checks))
