"""EASY's six kinds of flat chunk, from a tree of content words."""

from typing import NamedTuple

from parseprobe.diagnostics.easy import french
from parseprobe.diagnostics.easy.model import Chunk
from parseprobe.diagnostics.easy.regrouping import is_function_word
from parseprobe.diagnostics.graph import Node

_OUTSIDE = ("PUNCT", "CCONJ", "SCONJ", "INTJ", "ADP")


class Headed(NamedTuple):
    chunk: Chunk
    head: Node


def find_chunks(nodes: list[Node]) -> list[Headed]:
    """The chunks in order. Verbs take their clitics first; then each head, from the right, takes what opens it."""
    free = [True] * len(nodes)
    found = []

    def take(kind: str, start: int, end: int, head: Node) -> None:
        free[start:end] = [False] * (end - start)
        found.append(Headed(Chunk(kind, start, end), head))

    for node in nodes:
        if free[node.index] and is_verbal(node, nodes):
            take(*_verb_kernel(node, nodes, free), node)
    for node in reversed(nodes):
        if free[node.index] and _is_head(node, nodes):
            start, end = _start(node, nodes, free), _end(node, nodes, free)
            take(_type(node, nodes[start : node.index]), start, end, node)
    for node in nodes:
        if free[node.index] and _is_stray_content(node):
            take(_type(node, []), node.index, _end(node, nodes, free), node)
    return sorted(found, key=lambda headed: headed.chunk.start)


def is_participle_alone(node: Node) -> bool:
    """A past participle with no auxiliary and no complement, which is an adjective to EASY."""
    if node.verb_form != "Part" or node.form.endswith("ant") or node.tag == "AUX" or "auxiliary" in node.relations:
        return False
    if "coordination" in node.relations and node.head:
        if node.head.dependents("auxiliary"):
            return False
    return all(
        child.tag in ("ADV", "PUNCT", "CCONJ", "DET") or "coordination" in child.relations for child in node.children
    )


def is_verbal(node: Node, nodes: list[Node]) -> bool:
    if not node.is_verb or "fixed" in node.marks or "preposition" in node.marks:
        return False
    return not is_participle_alone(node)


def is_clitic(node: Node) -> bool:
    """Whether a word just before a verb's kernel belongs to it."""
    if node.form in french.NE:
        return True
    if node.form not in french.SUBJECT_CLITICS and node.form not in french.OBJECT_CLITICS:
        return False
    if node.marked("preposition") or node.dependents("coordination") or node.tag == "SCONJ":
        return False
    return node.tag != "ADP" or (node.form == "en" and not is_function_word(node))


def _verb_kernel(verb: Node, nodes: list[Node], free: list[bool]) -> tuple[str, int, int]:
    start, end = verb.index, _end(verb, nodes, free)
    is_finite = verb.verb_form == "Fin" or (not verb.verb_form and bool(verb.dependents("subject")))
    while start and free[start - 1]:
        before = nodes[start - 1]
        if before.form == "en" and verb.form.endswith("ant") and not is_finite:
            return "PV", start - 1, end
        if is_clitic(before) or before.form == "ne pas":
            start -= 1
        elif before.form in french.NEGATIONS and start > 1 and nodes[start - 2].form in french.NE and free[start - 2]:
            start -= 2
        else:
            break
    while end < len(nodes) and free[end]:
        if french.is_enclitic(nodes[end].form):
            end += 1
        elif nodes[end].form == "-" and end + 1 < len(nodes) and _is_inverted(nodes[end + 1], verb):
            end += 2
        else:
            break
    opening = start
    if not is_finite and opening and nodes[opening - 1].tag == "ADV" and nodes[opening - 1].head is verb:
        opening -= 1  # *de bien faire*
    last = nodes[opening - 1] if opening and free[opening - 1] else None
    first = last.head if last and "fixed" in last.marks else last
    if is_finite or not first or not last or not all(free[first.index : start]):
        return "NV", start, end
    if (first.tag == "ADP" or last.form in french.PREPOSITIONS) and first.index < start and last.form != "comme":
        return "PV", first.index, end
    return "NV", start, end


def _is_inverted(pronoun: Node, verb: Node) -> bool:
    return french.is_enclitic(f"-{pronoun.form}") and pronoun.tag == "PRON" and pronoun.head in (verb, verb.head)


def _is_adverbial_phrase(node: Node) -> bool:
    """*En effet*, *quand même*: a fixed expression, whose tag is that of its first word."""
    is_compound = " " in node.form or "'" in node.form[:-1] or bool(node.marked("fixed"))
    return is_compound and "modifier" in node.relations and node.tag in ("ADP", "SCONJ", "CCONJ", "DET", "ADV")


def _is_head(node: Node, nodes: list[Node]) -> bool:
    head = node.head
    if head and not node.marks.isdisjoint(("fixed", "quantifier", "preposition")):
        return False
    if head and _continues_name(node, nodes):
        return False
    if _is_adverbial_phrase(node):
        return True
    return (
        node.tag not in _OUTSIDE and node.tag != "DET" and not (head and is_function_word(node) and node.tag != "PRON")
    )


def _is_stray_content(node: Node) -> bool:
    return node.tag in ("NOUN", "PROPN", "NUM", "ADJ", "PRON", "ADV") and "complementizer" not in node.relations


def _continues_name(node: Node, nodes: list[Node]) -> bool:
    """Whether a word goes on with the name, date or number just before it."""
    before = nodes[node.index - 1]
    if not node.index or not node.head or node.head.index > node.index or node.marked("preposition"):
        return False
    if before is not node.head and before.head is not node.head:
        return False
    if before.tag == "PROPN" or before.form in french.TITLES:
        return node.tag == "PROPN"
    return (
        _is_figure(node)
        and (_is_figure(before) or before.form in french.MONTHS)
        or (node.form in french.MONTHS and _is_figure(before))
    )


def _is_figure(node: Node) -> bool:
    return node.tag == "NUM" or node.form[:1].isdigit()


def _end(head: Node, nodes: list[Node], free: list[bool]) -> int:
    end = head.index + 1
    while end < len(nodes) and free[end]:
        node = nodes[end]
        is_inside = node.head is not None and head.index <= node.head.index < end
        if not (is_inside and ("fixed" in node.marks or _continues_name(node, nodes))) and node.form not in (
            "-ci",
            "-là",
        ):
            break
        end += 1
    return end


def _start(head: Node, nodes: list[Node], free: list[bool]) -> int:
    """A noun takes everything back to its determiner or preposition; another head does so only if it has one."""
    start = head.index
    for node in reversed(nodes[: head.index]):
        if not free[node.index] or (node.tag == "PUNCT" and node.form not in ('"', "(", ")", "-", ",")):
            break
        opener = node.head if "fixed" in node.marks and node.head else node
        if node.form == "," and head not in list(node.ancestors())[1:]:
            break
        if _opens(opener, head):
            start = min(start, node.index)
        elif node.form in french.PREPOSITIONS and node.tag == "ADP" and node.index == start - 1:
            start -= 1
        elif node.tag in ("NOUN", "PROPN", "PRON") or head not in node.ancestors():
            break
    start = next((index for index in range(start, head.index) if nodes[index].tag != "PUNCT"), head.index)
    return start


def _opens(node: Node, head: Node) -> bool:
    if node.head is not head:
        return bool(node.head and node.head.head is head and is_function_word(node) and _opens(node.head, head))
    if "preposition" in node.marks or "determiner" in node.relations or "quantifier" in node.marks:
        return node.form not in french.PREPOSITIONAL_PRONOUNS
    if node.tag in ("ADP", "DET"):
        return not _is_adverbial_phrase(node)
    is_name = node.tag == head.tag == "PROPN" or node.form in french.TITLES
    return head.is_nominal and "modifier" in node.relations and (is_name or node.tag in ("ADJ", "NUM", "VERB"))


def has_preposition(head: Node, opening: list[Node]) -> bool:
    """Whether the words before a head start with a preposition, rather than an article spelled like one."""
    if not opening:
        return head.form in french.PREPOSITIONAL_PRONOUNS or (
            "prepositional" in head.marks and "adverbial" not in head.marks
        )
    first = opening[0]
    if "quantifier" in first.marks:
        return False
    if first.form in french.DE:
        is_argument = head.relations.get("subject") or head.relations.get("object")
        return first.tag == "ADP" and not is_argument
    return first.tag == "ADP" or "preposition" in first.marks or first.form in french.CONTRACTIONS


def _type(head: Node, opening: list[Node]) -> str:
    if has_preposition(head, opening):
        return "GP"
    if head.tag == "ADV" or _is_adverbial_phrase(head) or ("adverbial" in head.marks and " " in head.form):
        return "GR"
    if head.tag == "ADJ" or head.is_verb:
        return "GN" if opening or head.form.startswith("quel") else "GA"
    return "GN"
