"""The readings that right parses differ on around a copula: predicates, passives and dummy subjects."""

from parseprobe.diagnostics.graph import Graph, Node, Twin
from parseprobe.diagnostics.rules.coordination import conjuncts
from parseprobe.diagnostics.rules.lexicon import Lexicon

CLAUSE_RELATIONS = frozenset({"subject", "auxiliary", "complementizer", "coordinator", "modifier", "vocative"})
_CIRCUMSTANCES = frozenset({"adverbial", "oblique", "indirect", "clause", "predicate"})


def add_readings(graph: Graph, words: Lexicon) -> None:
    for node in graph.nodes:
        head = node.head
        if "passive" in node.marks and head:
            if not head.dependents("agent"):
                _passive_as_copular(graph, node, head)
        elif _is_copula(node, words):
            predicates = [child for child in node.children if child.relations.get("attribute")]
            for predicate in predicates:
                _around_predicate(graph, node, predicate, words)
            if not predicates:
                _without_predicate(node, words)
            _either_subject(node, predicates, words)
        if "subject" in node.relations and head and ("expletive" in node.marks or node.form in words.dummy_subjects):
            _dummy_subject(node, head, words)


def _is_copula(node: Node, words: Lexicon) -> bool:
    if "copula" in node.marks:
        return True
    return node.form in words.copulas and node.is_verb and "auxiliary" not in node.relations


def _passive_as_copular(graph: Graph, auxiliary: Node, participle: Node) -> None:
    rule = "a passive with no agent may be copular"
    participle.allow(auxiliary, "attribute", rule)
    for other in conjuncts(participle):
        is_bare = not any(map(other.dependents, ("subject", "auxiliary", "agent")))
        if other.index > participle.index and is_bare and (other.tag == "ADJ" or other.verb_form == "Part"):
            other.allow(auxiliary, "attribute", rule)
    graph.twins.append(Twin(auxiliary, participle, rule, CLAUSE_RELATIONS))


def _around_predicate(graph: Graph, copula: Node, predicate: Node, words: Lexicon) -> None:
    if "clause" in predicate.marks:
        predicate.allow(copula, "object", "a clause after a copula")
        return
    if predicate.marked("preposition") or predicate.tag in ("ADV", "ADP"):
        predicate.doubt("attribute")
        predicate.allow(copula, "complement modifier", "a place or time after a copula")
    elif _may_be_participle(predicate, words):
        rule = "a participle after a copula may be passive"
        copula.allow(predicate, "auxiliary", rule)
        graph.twins.append(Twin(predicate, copula, rule, CLAUSE_RELATIONS | {"complement"}))
    rule = "on the copula or on its predicate"
    # Where the predicate headed the clause, the parser had no way to choose between the two.
    no_choice = "copula" in copula.marks
    for owner, other in ((copula, predicate), (predicate, copula)):
        for child in owner.children:
            if child is predicate or _CIRCUMSTANCES.isdisjoint(child.marks) or child.relations.get("agent"):
                continue
            if owner is predicate and not no_choice and predicate.is_nominal:
                continue
            if "subject" not in child.relations:
                if no_choice:
                    child.doubt(*child.links[owner])
                child.allow(other, " ".join(child.relations) if other is copula else "modifier", rule)
                child.other_heads += (other,)


def _may_be_participle(node: Node, words: Lexicon) -> bool:
    if node.verb_form == "Part":
        return not node.form.endswith("ing")
    return node.tag in ("ADJ", "VERB") and bool(words.participle and words.participle.fullmatch(node.form))


def _without_predicate(copula: Node, words: Lexicon) -> None:
    """*Is in the garden*, *is here*, *is to win*: what follows a bare copula may be its predicate."""
    for child in copula.children:
        if not _CIRCUMSTANCES.isdisjoint(child.marks) and "subject" not in child.relations:
            if child.tag == "PART" or (child.is_verb and "adverbial" in child.marks):
                continue
            if child.is_nominal and not child.marked("preposition") and child.form not in words.times | words.weekdays:
                continue
            child.allow(copula, "attribute", "a copula has no other predicate")
            if "adverbial" in child.marks:
                child.allow(copula, "complement", "a place or time after a copula")


def _either_subject(copula: Node, predicates: list[Node], words: Lexicon) -> None:
    """*What is a noun*, *here is the list*: either noun phrase may be the subject."""
    subjects = copula.dependents("subject")
    nominals = [node for node in predicates if not node.marked("preposition") and node.tag not in ("ADJ", "ADV")]
    rule = "either side of the copula may be the subject"
    if not subjects:
        for node in nominals:
            if copula.children[0].index < copula.index and copula.verb_form in ("Fin", ""):
                node.allow(copula, "subject", rule)
    elif any(_is_question_word(node, copula, words) for node in subjects + predicates):
        for node in [*nominals, *(node for node in predicates if node.form in words.wh_words and node.tag == "ADJ")]:
            node.doubt("attribute")
            node.allow(copula, "subject", rule)
            for subject in subjects:
                subject.doubt("subject")
                subject.allow(copula, "attribute", rule)


def _is_question_word(node: Node, copula: Node, words: Lexicon) -> bool:
    if "relative" in copula.marks or node.form == "that":
        return False
    return node.form in words.wh_words or any(
        child.form in words.wh_words and child.form != "that" for child in node.children if not child.is_verb
    )


def _dummy_subject(dummy: Node, verb: Node, words: Lexicon) -> None:
    """*There is a cat*, *it is odd that…*: the pivot or the clause may be the subject too."""
    rule = "beside a dummy subject"
    predicates = verb.dependents("attribute")
    expletive = "expletive" in dummy.marks
    for child in verb.children:
        if child is dummy or (child.index < verb.index and not child.is_verb):
            continue
        if "subject" in child.relations and expletive:
            child.doubt("subject")
            child.allow(verb, "attribute object" if dummy.form in words.dummy_subjects else "attribute", rule)
            if child.is_verb:
                child.allow(verb, "complement", rule)
                for predicate in predicates:
                    child.allow(predicate, "modifier", rule)
        elif (
            "attribute" in child.relations and child.is_nominal and expletive and dummy.form not in words.dummy_subjects
        ):
            child.allow(verb, "subject", rule)
    if expletive or not words.marks_dative or any(predicate.relations["attribute"] for predicate in predicates):
        for owner in (verb, *predicates):
            for child in owner.children:
                if child.is_verb and child.index > verb.index and not child.marks.isdisjoint(("clause", "predicate")):
                    child.allow(verb, "subject", rule)
