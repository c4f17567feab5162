"""Gives words the classes that they have in EASY, where schemes differ from it or from each other."""

from parseprobe.diagnostics.easy import french
from parseprobe.diagnostics.graph import Node, Role
from parseprobe.diagnostics.rules.structure import PREPOSITION

FIXED = Role({}, frozenset({"fixed"}))
QUANTIFIER = Role({"modifier": True}, frozenset({"quantifier"}))
_COMPLEMENTIZER = Role({"complementizer": True})
_ARGUMENTS = ("subject", "object", "attribute", "complement")


def recast(nodes: list[Node]) -> None:
    for node in nodes:
        _free_clause(node)
    for node in nodes:
        node.tag = _tag(node)
        opens = node.head and node.head.head and node.head.index > node.index and "fixed" not in node.marks
        if node.tag == "SCONJ" and opens and "coordinator" not in node.relations:
            node.relations, node.marks = _COMPLEMENTIZER
    for node in nodes[:-1]:
        _open_phrase(node, nodes[node.index + 1])


def is_function_word(node: Node) -> bool:
    return "preposition" in node.marks or not node.relations.keys().isdisjoint(("complementizer", "determiner"))


def is_expression(node: Node) -> bool:
    """Whether a word is, or starts, a fixed expression."""
    is_compound = " " in node.form or "'" in node.form[:-1] or "prepositional" in node.marks
    return is_compound or any(child.form != "-" for child in node.marked("fixed"))


def _tag(node: Node) -> str:
    form, tag = node.form, node.tag
    if not any(map(str.isalnum, form)) and form not in ("%", "°", "€", "$"):
        return "PUNCT"
    if form in french.INTERJECTIONS:
        return "INTJ"
    if form in french.PRESENTATIVES:
        return "VERB"
    if form in french.CONJUNCTIONS and form != "or":
        return "CCONJ"
    if french.NUMBER.fullmatch(form) and (form != "neuf" or "determiner" in node.relations):
        return "NUM"
    if "fixed" in node.marks:
        return tag or "NOUN"
    if is_expression(node) and "modifier" in node.relations and "quantifier" not in node.marks:
        is_adverb = tag in ("ADP", "SCONJ", "CCONJ", "DET") or not node.marks.isdisjoint(("adverbial", "prepositional"))
        return "ADV" if is_adverb and not node.marked("preposition") and not node.is_verb else tag or "NOUN"
    if form in ("que", "qu'", "si", "puis") and not node.is_verb:
        if form[0] == "q" and any(name in node.relations for name in _ARGUMENTS):
            return "PRON"
        return "ADV" if form == "puis" or node.relations.get("modifier") else "PRON" if tag == "PRON" else "SCONJ"
    if form in french.SUBORDINATORS:
        return "SCONJ"
    if tag in ("", "X", "SYM", "PUNCT"):
        return "ADP" if "preposition" in node.marks else "NOUN"
    return tag


def _free_clause(first: Node) -> None:
    """*Il y a* X, *en ce qui concerne* X: what some schemes take for one word is a clause to EASY."""
    words = [first, *first.marked("fixed")]
    verb = next((word for word in words[1:] if word.is_verb and word.verb_form == "Fin"), None)
    if verb is None:
        return
    verb.replace(first, Role({}), first.via)
    for word in words:
        if word is not verb:
            word.hang(verb)
            relation = "subject" if word.form in ("il", "c'", "qui") else "complement" if word.form == "y" else ""
            word.relations, word.marks = Role({relation: True} if relation else {})
    if "preposition" in verb.marks and verb.head:
        verb.replace(verb.head, Role({"object": True}), verb.via)


def _open_phrase(node: Node, following: Node) -> None:
    """*Lors de* X, *beaucoup de* X: the parser's head is only the start of X's chunk."""
    phrase = following.head
    if phrase is None or phrase.head is not node or not is_function_word(following) or phrase.index < following.index:
        return
    if node.form in french.QUANTIFIERS and following.form in french.DE and phrase.is_nominal:
        role = QUANTIFIER
    elif node.form in french.PREPOSITION_OPENERS and following.tag in ("ADP", "DET"):
        if node.dependents("determiner") or node.is_verb:
            return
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
