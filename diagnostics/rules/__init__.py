"""The rules that every scheme shares. They turn a labelled tree into relations, certain or possible."""

from collections.abc import Container

from parseprobe.diagnostics.graph import SYMMETRIC, Graph, shared_link
from parseprobe.diagnostics.rules import clauses, coordination, copulas, nominals, roles
from parseprobe.diagnostics.rules.lexicon import lexicon
from parseprobe.diagnostics.rules.structure import STRUCTURAL_RULES


def apply_rules(graph: Graph, structural: Container[str]) -> None:
    """Reshape `graph` by the named structural rules, then fill in every node's links."""
    graph.cut_cycles()
    for name, rule in STRUCTURAL_RULES.items():
        if name in structural:
            rule(graph)
    words = lexicon(graph.language)
    roles.refine(graph, words)
    _link_tree(graph)
    copulas.add_readings(graph, words)
    clauses.add_readings(graph, words)
    nominals.add_readings(graph, words)
    # A twin may be a conjunct, and may stand for one.
    _link_twins(graph)
    coordination.spread(graph)
    _link_twins(graph)


def _link_tree(graph: Graph) -> None:
    for node in graph.nodes:
        head, via = node.head, node.via
        if head is None and not node.relations:
            continue
        links = node.links.setdefault(head, {})
        if head:
            links["attaches"] = shared_link(True, via)
        for relation, certain in node.relations.items():
            if relation in SYMMETRIC:
                node.link(head, relation, certain, via)
            else:
                links[relation] = shared_link(certain, via)


def _link_twins(graph: Graph) -> None:
    for stand_in, node, rule, takes in graph.twins:
        for head, links in list(node.links.items()):
            if head is not stand_in:
                for relation, link in list(links.items()):
                    if head is None or head.head is not node or relation in SYMMETRIC:
                        stand_in.link(head, relation, False, f"{link.via}; {rule}")
        for dependent in graph.nodes if takes else ():
            for relation, link in list(dependent.links.get(node, {}).items()):
                if relation in takes:
                    dependent.link(stand_in, relation, False, f"{link.via}; {rule}")
