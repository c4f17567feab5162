"""A parser's neutral tree, restated over EASY's forms and with EASY's idea of which words are prepositions."""

from msgspec.structs import replace

from parseprobe.diagnostics.analysis import Word
from parseprobe.diagnostics.easy import french
from parseprobe.diagnostics.graph import Graph, Node, Role
from parseprobe.diagnostics.rules.structure import PREPOSITION

FIXED = Role({}, frozenset({"fixed"}))
QUANTIFIER = Role({"modifier": True}, frozenset({"quantifier"}))
_COMPLEMENTIZER = Role({"complementizer": True})


def regroup(graph: Graph, forms: list[str], covered: list[range]) -> list[Node]:
    """A node for each form, given the forms that each of the graph's words covers. The graph is left as it is.

    Two marks are added: `prepositional` for a form that holds its own preposition (*auquel*, *en vigueur*), and
    `quantifier` for the likes of *beaucoup de*.
    """
    places = [max(indices, key=lambda index: len(forms[index]), default=None) for indices in covered]
    members: list[list[Node]] = [[] for _ in forms]
    for node, place in zip(graph.nodes, places, strict=True):
        if place is not None:
            members[place].append(node)
    # The word whose place in the tree each of the parser's words takes, where that is not its own.
    heirs: dict[Node, Node] = {}
    leaders = [_leader(words, heirs) for words in members]
    nodes = [
        _node(index, forms[index], members[index], leader, heirs.get(leader, leader)) if leader else _blank(index, form)
        for index, (form, leader) in enumerate(zip(forms, leaders, strict=True))
    ]
    successors = {old: new for new, old in heirs.items()}
    for node, leader in zip(nodes, leaders, strict=True):
        if leader:
            heads = (successors.get(head, head) for head in heirs.get(leader, leader).ancestors())
            found = (place for head in heads if (place := places[head.index]) not in (None, node.index))
            if (place := next(found, None)) is not None:
                node.hang(nodes[place])
            elif not leader.is_left_out:
                node.relations = {"root": True}
    for indices, place in zip(covered, places, strict=True):
        for index in indices:
            if place is not None and not members[index] and nodes[index].head is None:
                nodes[index].relations, nodes[index].marks = FIXED
                nodes[index].hang(nodes[place])
    Graph([], nodes, graph.language).cut_cycles()
    for node in nodes:
        _mend_tag(node)
    for node in nodes[:-1]:
        _open_phrase(node, nodes[node.index + 1])
    return nodes


def _blank(index: int, form: str) -> Node:
    return Node(index, Word(form), "", Role({}), "")


def _leader(words: list[Node], heirs: dict[Node, Node]) -> Node | None:
    """Which of the parser's words in one form gives that form its role."""
    if len(words) < 2:
        return words[0] if words else None
    tops = [word for word in words if word.head not in words]
    openers = [word for word in tops if is_function_word(word) and word.head and word.head.index > words[-1].index]
    top = min(tops, key=lambda word: ("punctuation" in word.marks, word in openers, len(list(word.ancestors()))))
    if not openers:
        return top
    opener = next((word for word in openers if "determiner" not in word.relations), openers[0])
    if top not in openers and opener.head and top in opener.head.ancestors():
        heirs[opener.head] = top  # *lors de* X: X takes the place of *lors*
    return opener


def is_function_word(node: Node) -> bool:
    return "preposition" in node.marks or not node.relations.keys().isdisjoint(("complementizer", "determiner"))


def _node(index: int, form: str, words: list[Node], leader: Node, place: Node) -> Node:
    spelled = " ".join(form.replace("_", " ").split()).replace("' ", "'") or form
    node = Node(index, replace(leader.word, form=spelled), leader.tag, Role(place.relations, place.marks), place.via)
    first, _, rest = node.form.rpartition(" ")
    if rest in french.DE and first in (*french.QUANTIFIERS, "la plupart") and is_function_word(node):
        node.relations, node.marks = QUANTIFIER
    elif len(words) > 1 and "preposition" in words[0].marks and words[0].head is leader:
        node.marks |= {"prepositional"}
    return node


def _mend_tag(node: Node) -> None:
    if not any(map(str.isalnum, node.form)) and node.form not in ("%", "°", "€", "$"):
        node.tag = "PUNCT"
    elif node.form in french.INTERJECTIONS:
        node.tag = "INTJ"
    elif node.form in french.PRESENTATIVES:
        node.tag = "VERB"
    elif node.form in french.SUBORDINATORS and not node.marked("fixed"):
        node.tag = "SCONJ"
        if node.head and node.head.head and node.head.index > node.index:
            node.relations, node.marks = _COMPLEMENTIZER
    elif node.form in french.CONJUNCTIONS and node.form != "or":
        node.tag = "CCONJ"
    elif node.tag in ("", "X", "SYM", "PUNCT"):
        node.tag = "ADP" if "preposition" in node.marks else "NOUN"


def _open_phrase(node: Node, following: Node) -> None:
    """*Lors de* X, *beaucoup de* X: the parser's head is only the start of X's chunk."""
    phrase = following.head
    if phrase is None or phrase.head is not node or not is_function_word(following) or phrase.index < following.index:
        return
    if node.form in french.QUANTIFIERS and following.form in french.DE and phrase.is_nominal:
        role = QUANTIFIER
    elif (
        node.form in french.PREPOSITION_OPENERS
        and following.tag in ("ADP", "DET")
        and not node.dependents("determiner")
    ):
        role = _COMPLEMENTIZER if phrase.is_verb else PREPOSITION
        node.tag = "ADP"
        node.marks |= {"oblique"}
    else:
        return
    for child in list(node.children):
        if child is not phrase and not ("modifier" in child.relations and child.index == node.index - 1):
            child.hang(phrase)
    phrase.replace(node, role, node.via)
    following.relations, following.marks = FIXED
    following.hang(node)
