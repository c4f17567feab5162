"""The rules that a scheme switches on to reshape its tree: content words and copulas become heads."""

from collections.abc import Callable

from parseprobe.diagnostics.graph import Graph, Node, Role
from parseprobe.diagnostics.rules.coordination import conjuncts

PREPOSITION = Role({}, frozenset({"preposition"}))
_PREDICATE = Role({"attribute": True})
_OF_THE_CLAUSE = frozenset({"subject", "auxiliary", "juxtaposition", "vocative"})


def prepositions_head(graph: Graph) -> None:
    """A preposition heads its object. The object takes its place."""
    objects = [node for node in graph.nodes if "prepositional-object" in node.marks]
    # Inner phrases first: in *from under the bed*, *bed* replaces *under* and then *from*.
    for preposition in sorted(dict.fromkeys(node.head for node in objects if node.head), key=_depth, reverse=True):
        if "oblique" not in preposition.marks and (preposition.is_verb or preposition.is_nominal):
            continue
        noun = max(preposition.marked("prepositional-object"), key=lambda node: node.tag not in ("ADP", "SCONJ"))
        first = preposition.head
        if first and "coordination" in preposition.relations and _lacks_object(first):
            noun.hang(first)  # *before and after the war*
            preposition = first
        label = noun.via
        for child in list(preposition.children):
            if child is not noun and not ("coordination" in child.relations and _lacks_object(child)):
                child.hang(noun)
        noun.replace(preposition, PREPOSITION, preposition.via)
        noun.via += f" + {label}"
    for node in graph.nodes:
        for coordinator in node.dependents("coordinator"):
            for preposition in node.marked("preposition"):
                if any(preposition.index < coordinator.index < other.index for other in preposition.children):
                    coordinator.hang(preposition)


def _depth(node: Node) -> int:
    return sum(1 for _ in node.ancestors())


def _lacks_object(node: Node) -> bool:
    return node.tag in ("ADP", "SCONJ") and not node.marked("prepositional-object")


def predicates_head(graph: Graph) -> None:
    """A copula depends on its predicate. The copula takes its place, with what belongs to the clause."""
    copulas = [node for node in graph.nodes if "copula" in node.marks]
    clauses = {copula.head for copula in copulas}
    for copula in copulas:
        predicate = copula.head
        if predicate is None:
            continue
        of_a_clause = _is_outer(copula, predicate)
        inner = [child.index for child in predicate.dependents("complementizer") if child.index > copula.index]
        for child in list(predicate.children):
            if child is copula:
                continue
            if of_a_clause:
                moves = "outer" in child.marks or child.index < min(inner, default=copula.index)
            else:
                moves = _belongs_to_clause(child, copula, predicate, child in clauses)
            if moves:
                child.hang(copula)
        label = copula.via
        copula.replace(predicate, _PREDICATE, f"head of {label}")
        copula.via += f" + {label}"
        copula.marks |= {"copula"}
        clauses.add(copula)
        if of_a_clause:
            predicate.marks |= {"clause"}


def _is_outer(copula: Node, predicate: Node) -> bool:
    """Whether the predicate is a whole clause, as in *the trouble is that he left*."""
    later = [child for child in predicate.children if copula.index < child.index < predicate.index]
    if any("copula" in child.marks for child in later):
        return True
    return (predicate.is_verb and any("complementizer" in child.relations for child in later)) or (
        len(predicate.marked("outer")) > 0
    )


def _belongs_to_clause(child: Node, copula: Node, predicate: Node, has_copula: bool) -> bool:
    if not _OF_THE_CLAUSE.isdisjoint(child.relations) or not child.marks.isdisjoint(("expletive", "punctuation")):
        return True
    if "coordination" in child.relations:
        is_clause = has_copula or child.dependents("subject") or child.dependents("auxiliary")
        return bool(
            is_clause or child.dependents("remnant") or (child.is_verb and child.verb_form not in ("Part", "Ger"))
        )
    if "complementizer" in child.relations or "coordinator" in child.relations:
        return child.index < min(copula.index, predicate.index) or "complementizer" in child.relations
    return (
        (child.index < copula.index) != (predicate.index < copula.index)
        and not child.is_left_out
        and (child.index < copula.index or "adverbial" in child.marks or "oblique" in child.marks)
    )


def coordinators_on_the_left(graph: Graph) -> None:
    """A conjunction depends on a conjunct before it. It moves to the conjunct after it."""
    for node in graph.nodes:
        if "coordinator" in node.relations and node.head and node.head.index < node.index:
            after = [conjunct for conjunct in conjuncts(node.head) if conjunct.index > node.index]
            if after:
                node.hang(after[0])


STRUCTURAL_RULES: dict[str, Callable[[Graph], None]] = {
    "prepositions-head": prepositions_head,
    "predicates-head": predicates_head,
    "coordinators-on-the-left": coordinators_on_the_left,
}
"""In the order in which they apply."""
