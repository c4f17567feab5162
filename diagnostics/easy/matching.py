"""When a system's chunk or relation is the reference's: the campaign's five equalities, one to one."""

from collections.abc import Callable, Sequence

from parseprobe.diagnostics.easy.model import Chunk, Ref, Relation

Annotation = Chunk | Relation

EQUALITIES: dict[str, Callable[[int, int, int], bool]] = {
    "exact": lambda shared, reference, system: shared == reference == system,
    "fuzzy": lambda shared, reference, system: system - shared <= 1,
    "inclusion": lambda shared, reference, system: shared == system,
    "barycenter": lambda shared, reference, system: 8 * shared > reference + system,
    "intersection": lambda shared, reference, system: True,
}
"""Tests on the sizes of R ∩ H, R and H, for spans that share a form: else any lone form would be fuzzily equal."""
DEFAULT_EQUALITY = "intersection"


def same_span(reference: Ref, system: Ref, equality: str) -> bool:
    shared = min(reference.end, system.end) - max(reference.start, system.start)
    if shared <= 0:
        return reference.start == reference.end and reference == system
    return EQUALITIES[equality](shared, reference.end - reference.start, system.end - system.start)


def is_equal(reference: Annotation, system: Annotation, equality: str) -> bool:
    """Whether they have the same type and, role by role, equal spans. Flags do not count."""
    return reference.type == system.type and all(
        same_span(ours, theirs, equality) for ours, theirs in zip(reference.arguments, system.arguments, strict=True)
    )


def match(reference: Sequence[Annotation], system: Sequence[Annotation], equality: str) -> dict[int, int]:
    """A largest one-to-one matching, as the system's index for each matched index of the reference."""
    return match_each(reference, system, [equality])[0]


def match_each(
    reference: Sequence[Annotation], system: Sequence[Annotation], equalities: Sequence[str]
) -> list[dict[int, int]]:
    """`match` under each of the `equalities`."""
    by_form: dict[tuple[str, int], list[int]] = {}
    for index, annotation in enumerate(system):
        for form in _forms(annotation):
            by_form.setdefault((annotation.type, form), []).append(index)
    edges: list[dict[int, list[int]]] = [{} for _ in equalities]
    for index, ours in enumerate(reference):
        for other in sorted({other for form in _forms(ours) for other in by_form.get((ours.type, form), ())}):
            theirs = system[other]
            identical = ours.arguments == theirs.arguments
            if identical or is_equal(ours, theirs, "intersection"):
                for equality, found in zip(equalities, edges, strict=True):
                    if identical:
                        found.setdefault(index, []).insert(0, other)
                    elif is_equal(ours, theirs, equality):
                        found.setdefault(index, []).append(other)
    return [_largest_matching(found) for found in edges]


def _forms(annotation: Annotation) -> range:
    first = annotation.arguments[0]
    return range(first.start, first.end) or range(-1, 0)


def _largest_matching(edges: dict[int, list[int]]) -> dict[int, int]:
    """By augmenting paths. A greedy choice could score a lenient equality below a strict one."""
    chosen: dict[int, int] = {}
    owners: dict[int, int] = {}
    for start, options in edges.items():
        if options[0] not in owners:
            chosen[start], owners[options[0]] = options[0], start
            continue
        reached_from: dict[int, int] = {}
        queue, free = [start], None
        for index in queue:
            fresh = [option for option in edges[index] if option not in reached_from]
            reached_from.update(dict.fromkeys(fresh, index))
            if (free := next((option for option in fresh if option not in owners), None)) is not None:
                break
            queue += [owners[option] for option in fresh]
        while free is not None:
            index = owners[free] = reached_from[free]
            given_up = chosen.get(index)
            chosen[index] = free
            free = given_up
    return chosen
