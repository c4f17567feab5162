"""Relations in plain words."""

from collections.abc import Iterable

from parseprobe.diagnostics.judging.binding import Binding
from parseprobe.diagnostics.results import Arc

# What a word is, and the preposition that leads to its head.
_PHRASES = {
    "subject": ("the subject", "of"),
    "auxiliary": ("an auxiliary", "of"),
    "object": ("the object", "of"),
    "complement": ("a complement", "of"),
    "agent": ("the agent", "of"),
    "attribute": ("the attribute", "of"),
    "modifier": ("a modifier", "of"),
    "complementizer": ("the complementizer", "of"),
    "coordination": ("coordinated", "with"),
    "coordinator": ("the conjunction", "before"),
    "apposition": ("in apposition", "to"),
    "juxtaposition": ("juxtaposed", "with"),
    "determiner": ("the determiner", "of"),
    "particle": ("the particle", "of"),
    "vocative": ("a vocative", "on"),
    "remnant": ("a remnant", "with"),
    "attaches": ("attached", "to"),
    "root": ("the root", ""),
}


def role(relations: Iterable[str], head: str = "") -> str:
    """`the object or a complement`, followed by `of "ate"` if a quoted head is given."""
    phrases = [_PHRASES.get(name) or (f"labelled {name}", "on") for name in relations]
    if not head:
        return " or ".join(noun for noun, _ in phrases)
    if len({preposition for _, preposition in phrases}) > 1:
        return " or ".join(f"{noun} {preposition} {head}" for noun, preposition in phrases)
    return f"{' or '.join(noun for noun, _ in phrases)} {phrases[0][1]} {head}"


def describe(arcs: list[Arc], binding: Binding) -> str:
    """`"noon" is the agent of "signed"`, from the relations between two words, certain ones first."""
    first = arcs[0]
    names = [first.relation] if first.certain else [arc.relation for arc in arcs]
    head = binding.quote(first.head) if first.head else ""
    label = f" (as {first.via.partition(';')[0]})" if names == ["attaches"] and first.via else ""
    return f"{binding.quote(first.dependent)} is {role(names, head)}{label}"
