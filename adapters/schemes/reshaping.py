"""The marks and rules that only some schemes need, beside those that all share."""

from collections.abc import Callable, Iterable

from parseprobe.adapters.schemes.conversion import Possible
from parseprobe.diagnostics import graph as model
from parseprobe.diagnostics.graph import Graph, Node, Role
from parseprobe.diagnostics.rules import structure
from parseprobe.diagnostics.rules.coordination import conjuncts

MARKS = model.MARKS | {
    "conjunct": "a conjunct that depends on its conjunction",
    "extraposed": "in a tree, a phrase after the verb that may belong to the subject",
    "fronted": "in a tree, a phrase moved to the front of its clause, which may belong to a lower verb",
    "of-a-noun": "a fronted phrase that may belong to the subject or object, as *dont* does",
    "subordinate": "the verb of a clause that depends on its complementizer",
}
_PUNCTUATION = Role({}, frozenset({"punctuation"}))


def conjunctions_head(graph: Graph) -> None:
    """A conjunction heads the conjunct or clause after it, which takes its place."""
    for node in graph.nodes:
        conjunction = node.head
        if conjunction is None or node.marks.isdisjoint(("conjunct", "subordinate")):
            continue
        if "coordinator" in conjunction.relations or "punctuation" in conjunction.marks:
            continue
        role = Role({"coordinator" if "conjunct" in node.marks else "complementizer": True})
        for child in list(conjunction.children):
            if child is not node and "fixed" not in child.marks:
                child.hang(node)
                if "conjunct" in child.marks:
                    child.marks -= {"conjunct"}
        label = node.via
        node.replace(conjunction, _PUNCTUATION if conjunction.tag == "PUNCT" else role, conjunction.via)
        node.via += f" + {label}"


def further_relations(graph: Graph) -> None:
    """A word may have further heads, in the DEPS column. Each is a possible reading."""
    for node, head, role, via in graph.extra:
        for relation in role.relations:
            node.link(head, relation, False, via)


OWN_RULES: dict[str, Callable[[Graph], None]] = {
    "conjunctions-head": conjunctions_head,
    "further-relations": further_relations,
}
RULES = OWN_RULES | structure.STRUCTURAL_RULES
"""Every rule that a scheme can switch on, in the order in which they apply."""


def allow_readings(nodes: list[Node], readings: Iterable[Possible]) -> None:
    """Record the readings that a tree or linkage leaves open. They go to a preposition's noun, not to itself."""
    for dependent, head, relations, reason in readings:
        node, other = content_word(nodes[dependent]), content_word(nodes[head])
        if node is not other:
            node.allow(other, " ".join(relations) or "attaches", reason)
            node.other_heads += (other,)


def content_word(node: Node) -> Node:
    while inner := node.marked("prepositional-object") or node.marked("subordinate"):
        node = inner[0]
    return node


def open_compound_prepositions(graph: Graph) -> None:
    """*Dans_le_cadre_de X*, *compared to X*: other schemes take a word of the preposition for the head."""
    rule = "one preposition of several words"
    for node in graph.nodes:
        noun = node.head
        if (
            noun
            and "preposition" in node.marks
            and ("_" in node.form.strip("_") or node.marked("fixed") or node.is_verb)
        ):
            noun.allow(node, "modifier", rule)
            for head, links in list(noun.links.items()):
                node.allow(head, " ".join(links), rule)


def keep_within_conjunct(node: Node) -> None:
    """A dependent inside the bracket of one conjunct is not shared with the others."""
    others = [head for head in node.other_heads if node.head and head in conjuncts(node.head)]
    for word in conjuncts(node) if others else ():
        for head in others:
            word.links[head] = {name: link for name, link in word.links.get(head, {}).items() if link.certain}
    node.other_heads = tuple(head for head in node.other_heads if head not in others)
