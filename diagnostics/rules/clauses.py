"""The readings that right parses differ on where one clause meets another."""

from itertools import combinations

from parseprobe.diagnostics.graph import Graph, Node, Twin
from parseprobe.diagnostics.rules.copulas import CLAUSE_RELATIONS
from parseprobe.diagnostics.rules.lexicon import Lexicon
from parseprobe.diagnostics.rules.roles import set_off

_ARGUMENTS = frozenset({"object", "complement", "agent"})


def add_readings(graph: Graph, words: Lexicon) -> None:
    side_by_side: list[tuple[Node, Node]] = []
    for node in graph.nodes:
        head = node.head
        if head is None or "punctuation" in node.marks:
            continue
        if "juxtaposition" in node.relations or _is_loose_clause(graph, node, head, words):
            _juxtaposed(graph, node, head, words)
            side_by_side.append((node, head))
        elif "object" in node.relations and "clause" in node.marks:
            _small_clause(node, head, words)
        elif "predicate" in node.marks:
            _object_with_predicate(node, head, words)
        elif "auxiliary" in node.relations:
            _causative_as_auxiliary(graph, node, head, words)
        elif "remnant" in node.relations:
            for other in head.dependents("remnant"):
                node.link(other, "remnant", node.relations["remnant"], node.via)
        if node.form in words.free_relatives:
            _free_relative(graph, node, head)
        if head.form in words.causatives and "predicate" in node.marks and node.is_verb:
            _causative_as_head(graph, head, node)
    if side_by_side:
        _any_may_lead(graph, side_by_side)
    for dependent, head, role, via in graph.extra:
        if "relative" in head.marks and head.head is dependent:
            for relation in role.relations:
                dependent.link(head, relation, False, f"enhanced {via}; the antecedent of a relative clause")


def _is_loose_clause(graph: Graph, node: Node, head: Node, words: Lexicon) -> bool:
    """A clause that only punctuation joins to its verb: some schemes have no other label for it."""
    if "adverbial" in node.marks and node.is_verb:  # *Hurry, the shop is closing*
        could_stand_alone = node.verb_form in ("Fin", "Inf") and not any(
            child.form in words.wh_words or child.form in words.subordinating_adverbs for child in node.children
        )
    else:
        could_stand_alone = "clause" in node.marks and "object" in node.relations
    return could_stand_alone and not node.dependents("complementizer") and set_off(graph, node, head)


def _juxtaposed(graph: Graph, node: Node, head: Node, words: Lexicon) -> None:
    rule = "clauses joined by punctuation alone"
    node.allow(head, "juxtaposition", rule)
    if head.form not in words.reporting_verbs:
        node.doubt("object")
    for verb, speech in ((node, head), (head, node)) if set_off(graph, node, head) else ():
        if verb.form in words.reporting_verbs and all(child is speech for child in verb.dependents("object")):
            speech.allow(verb, "object", "reported speech")


def _any_may_lead(graph: Graph, pairs: list[tuple[Node, Node]]) -> None:
    """Juxtaposed clauses are so two by two, and any of them may be the root."""
    groups: dict[Node, list[Node]] = {}
    leaders = dict(pairs)
    for node, leader in pairs:
        while leader in leaders:
            leader = leaders[leader]
        groups.setdefault(leader, [leader]).append(node)
    rule = "clauses side by side"
    for leader, members in groups.items():
        for one, other in combinations(members, 2):
            other.allow(one, "juxtaposition", rule)
        if "root" in leader.relations:
            for member in members[1:]:
                member.allow(None, "root", rule)


def _small_clause(lower: Node, verb: Node, words: Lexicon) -> None:
    """*Let me know*, *found them odd*, parsed as a clause: its subject may be the upper verb's object."""
    subjects = lower.dependents("subject")
    markers = lower.dependents("complementizer")
    if not subjects or any(marker.form not in words.infinitive_markers for marker in markers):
        return
    if lower.is_verb and not markers:
        form = (lower.dependents("auxiliary") or [lower])[0].verb_form
        likely = verb.form in words.small_clause_verbs and not lower.dependents("auxiliary")
        if subjects[0].form not in words.object_pronouns and (form == "Fin" or not (form or likely)):
            return
    rule = "a small clause"
    for subject in subjects:
        subject.doubt("subject")
        subject.allow(verb, "object", rule)
        subject.other_heads += (verb,)
        if markers:
            subject.allow(verb, "complement", rule)
    if lower.is_verb:
        lower.allow(verb, "complement attribute" if lower.verb_form in ("Part", "Ger") else "complement", rule)
    else:
        lower.doubt("object")
        lower.allow(verb, "attribute", rule)


def _object_with_predicate(lower: Node, verb: Node, words: Lexicon) -> None:
    """The same, parsed as an object and a predicate. Control is no such case: *persuaded him to go*."""
    if lower.dependents("complementizer") and verb.form not in words.small_clause_verbs:
        return
    for node in verb.dependents("object"):
        if node is not lower and verb.index < node.index < lower.index and not node.is_verb:
            node.allow(lower, "subject", "a small clause")
            node.other_heads += (lower,)


def _causative_as_auxiliary(graph: Graph, auxiliary: Node, verb: Node, words: Lexicon) -> None:
    if auxiliary.form in words.causatives and verb.verb_form in ("Inf", ""):
        rule = "a causative is an auxiliary or a head"
        auxiliary.doubt("auxiliary")
        verb.allow(auxiliary, "object complement", rule)
        graph.twins.append(Twin(auxiliary, verb, rule, CLAUSE_RELATIONS | _ARGUMENTS))


def _causative_as_head(graph: Graph, causative: Node, infinitive: Node) -> None:
    if infinitive.dependents("complementizer") or infinitive.verb_form not in ("Inf", ""):
        return
    rule = "a causative is an auxiliary or a head"
    causative.allow(infinitive, "auxiliary", rule)
    for child in infinitive.children:
        child.allow(causative, " ".join(_ARGUMENTS & child.relations.keys()), rule)
    graph.twins.append(Twin(infinitive, causative, rule, CLAUSE_RELATIONS | _ARGUMENTS))


def _free_relative(graph: Graph, wh: Node, head: Node) -> None:
    """*I ate what she cooked*: the wh-word or the verb heads the clause."""
    rule = "a free relative"
    if clauses := wh.marked("relative"):
        for verb in clauses:
            graph.twins.append(Twin(verb, wh, rule))
            for inner in (verb, *verb.marked("predicate"), *verb.marked("clause")):
                if wh.tag == "ADV":
                    wh.allow(inner, "modifier", rule)
                elif inner is verb and not verb.dependents("subject"):
                    wh.allow(verb, "subject", rule)
                else:
                    wh.allow(inner, "attribute" if inner.tag == "AUX" else "object", rule)
        return
    verb = head
    while verb.head and "predicate" in verb.marks:
        verb = verb.head
    is_argument = "clause" in verb.marks or "oblique" in verb.marks or "attribute" in verb.relations
    is_argument |= "adverbial" in verb.marks and wh.form in ("where", "wherever", "où")
    words = [node for node in verb.subtree() if node.marks.isdisjoint(("preposition", "punctuation"))]
    if verb.is_verb and verb.head and is_argument and all(wh.index <= node.index for node in words):
        verb.allow(wh, "modifier", rule)
        graph.twins.append(Twin(wh, verb, rule))
