"""What holds of a coordination holds of each conjunct, and conjuncts may share dependents."""

from itertools import combinations

from parseprobe.diagnostics.graph import Graph, Node

_NOT_SHARED = frozenset({"coordination", "coordinator", "remnant"})


def conjuncts(node: Node) -> list[Node]:
    """The conjuncts of `node`'s coordination in order, whether they are chained, nested or hang on the first."""
    members = [_top(node)]
    for member in members:
        members += member.dependents("coordination")
    return sorted(members, key=lambda member: member.index)


def _top(node: Node) -> Node:
    while node.head and "coordination" in node.relations:
        node = node.head
    return node


def coordinations(graph: Graph) -> list[list[Node]]:
    """Each coordination's conjuncts, outer ones first."""
    tops = dict.fromkeys(_top(node) for node in graph.nodes if "coordination" in node.relations)
    return [conjuncts(top) for top in sorted(tops, key=lambda top: len(list(top.ancestors())))]


def spread(graph: Graph) -> None:
    groups = coordinations(graph)
    for members in groups:
        certain = all(member.relations.get("coordination", True) for member in members)
        for first, second in combinations(members, 2):
            second.link(first, "coordination", certain, second.via)
        _share_dependents(members)
    if groups:
        _share_as_given(graph, groups)
    for members in groups:
        _give_each_conjunct(members)


def _give_each_conjunct(members: list[Node]) -> None:
    top = _top(members[0])
    for head, links in list(top.links.items()):
        if head in members or (head and top in head.ancestors()):
            continue
        for relation, link in list(links.items()):
            if relation not in _NOT_SHARED:
                for member in members:
                    member.link(head, relation, link.certain, f"{link.via}; holds of each conjunct")


def _share_dependents(members: list[Node]) -> None:
    first, last = members[0], members[-1]
    subjects: list[Node] = []
    for member in members:
        if own := member.dependents("subject"):
            subjects = own
        elif member.is_verb or member.dependents("auxiliary"):
            for subject in subjects:
                certain = subject.relations["subject"] and member.relations.get("coordination", True)
                subject.link(member, "subject", certain, f"{subject.via}; shared by conjoined verbs")
    for owner in (first, last):
        for child in owner.children:
            if first.index < child.index < last.index or "punctuation" in child.marks:
                continue
            if not _NOT_SHARED.isdisjoint(child.relations):
                continue
            across = (owner is first) == (child.index > last.index)
            for member in members:
                if member is not owner and (across or not _has_own(member, child, owner)):
                    for relation in list(child.links.get(owner, ())):
                        child.allow(member, relation, "may be shared by the conjuncts")
                    child.other_heads += (member,)


def _has_own(member: Node, shared: Node, owner: Node) -> bool:
    """Whether `member` has a dependent in the role of `shared`. Modifiers of different kinds are different roles."""
    if "subject" in shared.relations:
        return shared.index < owner.index or bool(member.dependents("subject"))  # one before is shared for certain
    if member.dependents("subject") and "auxiliary" in shared.relations:
        return True
    return any(
        child.relations.keys() == shared.relations.keys()
        and (
            "modifier" not in shared.relations
            or (child.marks == shared.marks and (child.index < member.index) == (shared.index < owner.index))
        )
        and "punctuation" not in child.marks
        for child in member.children
    )


def _share_as_given(graph: Graph, groups: list[list[Node]]) -> None:
    """Enhanced dependencies make sharing certain. They name a predicate where the tree now has its copula."""
    for dependent, head, role, via in graph.extra:
        if not _NOT_SHARED.isdisjoint(role.relations) or dependent.head is None:
            continue
        clause = head.head if head.head and "copula" in head.head.marks and "attribute" in head.relations else head
        for members in groups:
            for member in (head, clause):
                if dependent.head in members and member in members and member is not dependent.head:
                    for relation, link in list(dependent.links[dependent.head].items()):
                        dependent.link(member, relation, link.certain, f"enhanced {via}")
