"""Names, dates and titles, and the prepositions that right parses treat in different ways."""

from parseprobe.diagnostics.graph import Graph, Node, Twin
from parseprobe.diagnostics.rules.lexicon import Lexicon

_IN_NAMES = frozenset("-.&'\"")
_SIGNS = frozenset("$£€¥#%")


def add_readings(graph: Graph, words: Lexicon) -> None:
    wholes: dict[Node, Node] = {}
    for node in graph.nodes:
        head = node.head
        if head is None or "punctuation" in node.marks:
            continue
        if "fixed" in node.marks or _in_name(graph, node, head) or _in_figure(graph, node, head, words):
            wholes[node] = head
        elif node.is_nominal and head.is_nominal:
            _close_apposition(graph, node, head)
        if "apposition" in node.relations:
            _further_appositions(node, head)
        if node.marked("preposition"):
            _compound_preposition(graph, node, head, words)
        elif node.tag == "ADP" and "oblique" in node.marks and not node.marked("oblique"):
            _stranded(node, head, words)
    _gather_names(wholes)


def _gather_names(wholes: dict[Node, Node]) -> None:
    names: dict[Node, list[Node]] = {}
    for node, whole in wholes.items():
        while whole in wholes:
            whole = wholes[whole]
        names.setdefault(whole, [whole]).append(node)
    for members in names.values():
        for member in members:
            member.name = tuple(members)


def _is_proper(node: Node) -> bool:
    """Written as a name: with a capital, or in a script that has none."""
    form = node.word.form
    return not form.islower() and any(map(str.isalpha, form))


def _side_by_side(graph: Graph, node: Node, head: Node) -> bool:
    """Whether no preposition, conjunction or comma parts the two."""
    return not node.marked("preposition") and all(
        (other.form in _IN_NAMES or any(map(str.isalnum, other.form))) and "coordinator" not in other.relations
        for other in graph.between(node, head)
    )


def _in_name(graph: Graph, node: Node, head: Node) -> bool:
    if not _is_proper(head) or "possessor" in node.marks or not (_is_proper(node) or node.form.isdigit()):
        return False
    if "name" in node.marks:
        return not any(other.form == "," for other in graph.between(node, head))
    if head.tag != "PROPN" or "modifier" not in node.relations or not _side_by_side(graph, node, head):
        return False
    return node.tag in ("PROPN", "NUM") or "compound" in node.marks or (node.tag == "ADJ" and node.index > 0)


def _in_figure(graph: Graph, node: Node, head: Node, words: Lexicon) -> bool:
    """Whether the two are parts of one date (*5 May 1990*) or of one amount (*$ 5 million*)."""
    if not (_is_figure(node, words) and _is_figure(head, words)) or node.marked("preposition"):
        return False
    if not node.relations.keys() <= {"modifier", "determiner", "apposition", "complement"}:
        return False
    run = [node, head, *graph.between(node, head)]
    is_date = any(word.form.rstrip(".") in words.months for word in run + head.children)
    return all(_is_figure(word, words) or (is_date and word.form == ",") for word in run)


def _is_figure(node: Node, words: Lexicon) -> bool:
    return node.tag == "NUM" or node.form[:1].isdigit() or node.form in _SIGNS or node.form.rstrip(".") in words.months


def _further_appositions(node: Node, head: Node) -> None:
    """Several phrases in apposition hang on the first, or each on the one before."""
    others = head.dependents("apposition")
    if head.head and "apposition" in head.relations:
        others.append(head.head)
    for other in others:
        node.allow(other, "apposition", "one of several appositions")


def _close_apposition(graph: Graph, node: Node, head: Node) -> None:
    """*Le président Macron*, *the poet Keats*: a noun beside a name. Either may be the head."""
    if "possessor" in node.marks or not _side_by_side(graph, node, head):
        return
    title, name = (node, head) if node.index < head.index else (head, node)
    is_quoted = any(word.form == '"' for word in graph.between(title, name))
    if not (_is_proper(name) or is_quoted or (name is node and name.tag == "NUM")):
        if "apposition" in node.relations and not node.dependents("determiner"):
            node.allow(head, "modifier", "a noun beside a noun")
        return
    is_labelled_so = "modifier" in node.relations or "name" in node.marks
    if "apposition" not in node.relations and not (is_labelled_so and title.tag in ("NOUN", "PROPN")):
        return
    rule = "a title beside a name"
    node.allow(head, "apposition modifier", rule)
    graph.twins.append(Twin(node, head, rule, frozenset({"determiner"})))


def _compound_preposition(graph: Graph, noun: Node, head: Node, words: Lexicon) -> None:
    """*Près de*, *out of*, *in front of*: the word before a preposition may be part of it."""
    if noun.marked("preposition")[0].index != head.index + 1 or head.head is None:
        return
    is_listed = head.form in words.preposition_parts or head.form in words.particles
    if head.tag in ("ADP", "SCONJ") or (
        is_listed and (head.marked("preposition") or not head.dependents("determiner"))
    ):
        rule = "one preposition of several words"
        graph.twins.append(Twin(noun, head, rule))
        if head.head.is_verb and ("adverbial" in head.marks or "particle" in head.relations):
            noun.allow(head.head, "complement modifier", rule)


def _stranded(preposition: Node, head: Node, words: Lexicon) -> None:
    """*Who did she talk to?*: the fronted noun has the preposition's relations."""
    clause = [head, head.head] if head.head and "attribute" in head.relations else [head]
    fronted = [
        child
        for verb in clause
        for child in verb.children
        if child.index < verb.index
        and child.relations.keys() <= {"object", "complement", "modifier", "attribute"}
        and (child.is_nominal or child.form in words.wh_words)
        and not child.marked("preposition")
    ]
    verb = clause[-1]
    while verb.head and not verb.marks.isdisjoint(("predicate", "clause")):
        verb = verb.head
    if not fronted and "relative" in verb.marks and verb.head:
        fronted = [verb.head]  # *the man she talked to*
    for noun in fronted:
        noun.allow(head, " ".join(preposition.relations), "a stranded preposition")
