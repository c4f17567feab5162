"""Finds phenomena in an analysis, whatever its scheme and language. They are named as the bundled suites are."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from parseprobe.diagnostics.graph import Graph
from parseprobe.diagnostics.phenomena import clauses, clitics, phrases
from parseprobe.diagnostics.phenomena.instance import Fact, Instance

__all__ = ["CORE", "PHENOMENA", "Fact", "Instance", "detect"]


class Phenomenon(NamedTuple):
    description: str
    find: Callable[[Graph], Iterator[Instance]]


PHENOMENA = {
    "coordination": Phenomenon("Conjuncts and their conjunction.", phrases.coordination),
    "apposition": Phenomenon("Two phrases for one thing.", phrases.apposition),
    "clitics": Phenomenon("Weak words that lean on a neighbour.", clitics.clitics),
    "passive-agent": Phenomenon("The doer in a passive, against phrases that look like one.", clauses.passive_agent),
    "pp-attachment": Phenomenon("A prepositional phrase with more than one place to hang.", phrases.pp_attachment),
    "relative-clauses": Phenomenon("A relative clause, its noun and its pronoun.", clauses.relative_clauses),
    "attributes": Phenomenon("A predicate and its verb.", clauses.attributes),
    "complementation": Phenomenon("Complement clauses, second objects and particles.", clauses.complementation),
    "negation": Phenomenon("A negation and the verb that it denies.", clauses.negation),
}
CORE = ("coordination", "apposition", "clitics", "passive-agent", "pp-attachment")


def detect(graph: Graph, phenomena: Iterable[str] = PHENOMENA) -> list[Instance]:
    """Every instance of the named phenomena."""
    return [instance for name in phenomena for instance in PHENOMENA[name].find(graph)]
