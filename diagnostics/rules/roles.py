"""Sharpens or widens a word's relations to its own head, where a label alone does not settle them."""

import re

from parseprobe.diagnostics.graph import Graph, Node
from parseprobe.diagnostics.rules.coordination import conjuncts
from parseprobe.diagnostics.rules.lexicon import Lexicon

_GOVERNED = frozenset({"oblique", "clause", "predicate", "indirect"})
_NOT_NOMINATIVE = re.compile(r"Case=(?!.*Nom)|Reflex=Yes")
_SIDE_BY_SIDE = frozenset({"coordination", "apposition", "juxtaposition"})


def refine(graph: Graph, words: Lexicon) -> None:
    for node in graph.nodes:
        head = node.head
        if head is None or "punctuation" in node.marks:
            continue
        if node.marks:
            _by_mark(node, head, words)
        if "object" in node.relations or "complement" in node.relations:
            _object_or_complement(node, head, words)
        elif "modifier" in node.relations:
            _modifier_too(node, head, words)
        elif _is_function_word_with_content(node, words):
            _allow(node, "modifier")
        elif not _SIDE_BY_SIDE.isdisjoint(node.relations):
            _joined_by_punctuation(graph, node, head)
        if node.form in words.linking_adverbs and head.is_verb and head.extent()[0] == node.index:
            _allow(node, "modifier", "complementizer", "coordinator")  # *so come early*
        elif node.tag == "ADJ" and head.form in words.depictive_verbs and _is_bare_predicate(node, head):
            _allow(node, "attribute", "modifier")  # *served it cold*
        if node.form in words.correlatives and node.index < head.index and head.dependents("coordination"):
            _allow(node, "modifier" if "coordinator" in node.relations else "coordinator")


def _allow(node: Node, *relations: str) -> None:
    node.relations = dict.fromkeys(relations, False) | node.relations


def _is_bare_predicate(node: Node, verb: Node) -> bool:
    is_clause = node.dependents("subject") or node.dependents("complementizer")
    return node.index > verb.index and not is_clause and not node.relations.keys().isdisjoint(("attribute", "modifier"))


def _is_function_word_with_content(node: Node, words: Lexicon) -> bool:
    if "determiner" in node.relations:
        return node.form in words.quantifiers or node.form in words.possessives
    return "complementizer" in node.relations and node.form in words.subordinating_adverbs


def _by_mark(node: Node, head: Node, words: Lexicon) -> None:
    marks = node.marks
    if "expletive" in marks:
        if node.form in words.never_subjects:
            node.relations, node.marks = {"object": False, "complement": False}, marks - {"expletive"}
        elif not words.marks_dative and _follows_subject_and_verb(node, head):
            node.relations, node.marks = {"object": True}, marks - {"expletive"}  # *made it clear that…*
        elif not words.dummy_subjects and node.word.label.lower() == "expl":
            # UD gives the bare label to empty objects and doubled clitics too: *er hat es eilig*, *le di*.
            node.relations = {"object": False, "complement": False}
            if not _follows_subject_and_verb(node, head) and not _NOT_NOMINATIVE.search(node.word.feats):
                _allow(node, "subject")
    elif "preposition" in marks and head.is_verb:
        node.relations = {"complementizer": True}
    elif "preposition" in marks and node.form in words.contractions:
        node.relations = {"determiner": True}  # *du*, where the parser does not split it
    elif "possessor" in marks and node.tag in ("PRON", "DET"):
        _allow(node, "determiner")
    elif "predicate" in marks and head.is_verb:
        if node.tag and not node.is_verb and not _is_infinitive(node, words):
            node.relations = {"attribute": True}
        elif node.is_verb and node.verb_form != "Inf" and not node.dependents("complementizer"):
            _allow(node, "attribute")  # *seems broken*
            if node.form.endswith("ing"):
                _allow(node, "modifier")  # *spent the day reading*
        if node.is_verb:
            _allow(node, "object", "complement")
    if "oblique" in marks and any(child.form in words.predicative_prepositions for child in node.marked("preposition")):
        _allow(node, "attribute")  # *regards him as a friend*
    if "oblique" in marks and node.index < head.index and _asks_for_agent(node, head, words):
        _allow(node, "agent")
    if head.tag and not head.is_verb and not _GOVERNED.isdisjoint(marks) and "subject" not in node.relations:
        node.relations = node.relations | {"modifier": "agent" not in node.relations}


def _asks_for_agent(node: Node, verb: Node, words: Lexicon) -> bool:
    """*By whom was it signed?* The Penn Treebank, and so its heirs, mark no agent in a fronted wh-phrase."""
    is_asked = any(word.form in words.wh_words and word.tag != "ADV" for word in (node, *node.children))
    has_by = any(child.form in words.agent_prepositions for child in node.marked("preposition"))
    return is_asked and has_by and node.form != "when" and bool(verb.marked("passive"))


def _follows_subject_and_verb(node: Node, verb: Node) -> bool:
    return node.index > verb.index and any(subject.index < verb.index for subject in verb.dependents("subject"))


def _is_infinitive(node: Node, words: Lexicon) -> bool:
    if node.dependents("auxiliary"):
        return False
    return node.verb_form == "Inf" or any(
        child.form in words.infinitive_markers for child in node.dependents("complementizer")
    )


def _object_or_complement(node: Node, head: Node, words: Lexicon) -> None:
    if node.is_verb:
        if "agent" not in node.relations and _is_infinitive(node, words) and not node.marked("preposition"):
            _allow(node, "object", "complement")
        elif node.marked("preposition"):
            _allow(node, "complement")
    elif head.tag == "ADJ":
        _allow(node, "modifier")  # *worth a fortune*
    elif not words.marks_dative and "oblique" not in node.marks and not node.marked("preposition"):
        objects = [child for child in head.dependents("object") if child is not node]
        if any(child.marks.isdisjoint(("clause", "predicate")) for child in objects) or (
            "indirect" not in node.marks and head.marked("indirect")
        ):
            return
        may_be_addressee = node.tag in ("PRON", "PROPN") or head.form in words.addressee_verbs
        if objects or (may_be_addressee and node.index > head.index):
            _allow(node, "object", "complement")  # *told me*, *told the mayor that…*
        elif "indirect" in node.marks and head.form in words.reporting_verbs:
            _allow(node, "object")


def _modifier_too(node: Node, head: Node, words: Lexicon) -> None:
    if "adverbial" not in node.marks:
        if node.form in words.quantifiers and node.index < head.index:
            _allow(node, "determiner")
    elif node.is_verb:
        if node.verb_form in ("Ger", "Part") and node.form.endswith("ing") and node.dependents("complementizer"):
            _allow(node, "complement")  # *insisted on leaving*
    elif node.tag == "INTJ" and head.form in words.reporting_verbs and not head.dependents("object"):
        _allow(node, "object")  # *said yes*
    elif node.form in words.particles and node.index > head.index:
        _allow(node, "particle")
    elif node.form in words.subordinating_adverbs and head.head:
        _allow(node, "complementizer")


def _joined_by_punctuation(graph: Graph, node: Node, head: Node) -> None:
    """Clauses with no conjunction between them are juxtaposed, whatever the label."""
    is_fragment = "root" in head.relations and not head.is_verb
    if "juxtaposition" in node.relations:
        if node.is_nominal and head.is_nominal and not node.marked("preposition"):
            _allow(node, "apposition")  # neither is a clause
        return
    is_clause = node.is_verb or bool(node.dependents("subject"))
    if not (is_fragment or (is_clause and head.is_verb)) or not set_off(graph, node, head):
        return
    if any(member.dependents("coordinator") for member in conjuncts(node) if member.index >= node.index):
        return
    if node.dependents("complementizer"):
        return
    if node.dependents("subject"):
        node.relations = {"juxtaposition": False}
    else:
        _allow(node, "juxtaposition")


def set_off(graph: Graph, node: Node, head: Node) -> bool:
    """Whether punctuation stands at the edge of `node`'s phrase that faces `head`, or `head` interrupts it."""
    first, last = node.extent()
    if first < head.index < last and any("punctuation" in other.marks for other in graph.between(node, head)):
        return True
    beside = first - 1 if node.index > head.index else last + 1
    return 0 <= beside < len(graph.nodes) and not any(map(str.isalnum, graph.nodes[beside].form))
