"""Names, dates and titles, and the prepositions that right parses treat in different ways."""

from parseprobe.diagnostics.graph import Graph, Node, Twin
from parseprobe.diagnostics.rules.coordination import conjuncts
from parseprobe.diagnostics.rules.lexicon import Lexicon

_IN_NAMES = frozenset("-.&'\"")
_NOUNS = ("NOUN", "PROPN")
_SIGNS = frozenset("$£€¥#%")


def add_readings(graph: Graph, words: Lexicon) -> None:
    wholes: dict[Node, Node] = {}
    for node in graph.nodes:
        head = node.head
        if head is None or "punctuation" in node.marks:
            continue
        if _is_fixed(node, head, words) or _in_name(graph, node, head) or _in_figure(graph, node, head, words):
            wholes[node] = head
        elif node.is_nominal and head.is_nominal:
            _close_apposition(graph, node, head, words)
        elif node.tag in ("ADV", "ADP") and "modifier" in node.relations and node.index < head.index:
            _before_an_amount(graph, node, head)
        if node.form in words.floating_quantifiers:
            _floating(node, head)
        if "X" in (node.tag, head.tag) and not node.marks.isdisjoint(("name", "compound")) and node not in wholes:
            _headless(graph, node, head)
        if "root" in head.relations:
            _adverb_and_phrase(node, head, words)
        if "apposition" in node.relations:
            _further_appositions(node, head)
        if prepositions := node.marked("preposition"):
            _compound_preposition(graph, node, head, words)
            if node.index < head.index < prepositions[-1].index:
                prepositions[-1].allow(head, " ".join(node.relations), "a stranded preposition")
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


def _is_fixed(node: Node, head: Node, words: Lexicon) -> bool:
    """Whether the two are one expression, by their label or because schemes differ on its head: *as well*, *a few*."""
    pair = (node.form, head.form) if node.index < head.index else (head.form, node.form)
    return "fixed" in node.marks or (pair in words.set_phrases and abs(node.index - head.index) == 1)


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
    if "name" not in node.marks and head.tag != "PROPN":
        return False
    if not _is_proper(head) or "possessor" in node.marks or not (_is_proper(node) or node.form.isdigit()):
        return False
    if "name" in node.marks:
        return not any(other.form == "," for other in graph.between(node, head))
    if "modifier" not in node.relations or not _side_by_side(graph, node, head):
        return False
    return node.tag in ("PROPN", "NUM") or "compound" in node.marks or (node.tag == "ADJ" and node.index > 0)


def _in_figure(graph: Graph, node: Node, head: Node, words: Lexicon) -> bool:
    """Whether the two are parts of one date (*5 May 1990*) or of one amount (*$ 5 million*)."""
    if node.form in words.weekdays and head.index > node.index and _is_figure(head, words):  # *Friday 5 May*
        return _side_by_side(graph, node, head) and "coordination" not in node.relations and _has_month(head, words)
    number, unit = (node, head) if node.index < head.index else (head, node)
    if unit.form in words.units and number.tag == "NUM":  # *five times*, *2 pm*
        return number.index + 1 == unit.index and "modifier" in node.relations
    if not (_is_figure(node, words) and _is_figure(head, words)) or node.marked("preposition"):
        return False
    if not node.relations.keys() <= {"modifier", "determiner", "apposition", "complement"}:
        return False
    run = [node, head, *graph.between(node, head)]
    is_date = any(word.form.rstrip(".") in words.months for word in run) or _has_month(head, words)
    return all(_is_figure(word, words) or (is_date and word.form == ",") for word in run)


def _has_month(head: Node, words: Lexicon) -> bool:
    return any(word.form.rstrip(".") in words.months for word in (head, *head.children))


def _is_figure(node: Node, words: Lexicon) -> bool:
    return node.tag == "NUM" or node.form[:1].isdigit() or node.form in _SIGNS or node.form.rstrip(".") in words.months


def _before_an_amount(graph: Graph, adverb: Node, head: Node) -> None:
    """*About two months*: the adverb goes with the number or with its noun."""
    following = graph.nodes[adverb.index + 1]
    noun = following.head
    is_amount = following.tag == "NUM" or (following is head and "determiner" in head.relations)
    if noun and noun.is_nominal and noun.index > following.index and is_amount and head in (following, noun):
        other = noun if head is following else following
        adverb.allow(other, "modifier", "an adverb before an amount")
        adverb.other_heads += (other,)


def _floating(quantifier: Node, head: Node) -> None:
    """*They all left*: the quantifier goes with the subject or with the verb."""
    rule = "a floating quantifier"
    if "subject" in head.relations and head.head and head.index < quantifier.index < head.head.index:
        quantifier.allow(head.head, "modifier", rule)
        quantifier.allow(head, "modifier apposition", rule)
    elif "adverbial" in quantifier.marks and head.is_verb:
        for subject in head.dependents("subject"):
            if subject.index < quantifier.index:
                quantifier.allow(subject, "modifier apposition", rule)


def _headless(graph: Graph, node: Node, head: Node) -> None:
    """*Déjà vu*: a foreign expression hangs on its first word by convention alone."""
    rule = "an expression without a head"
    node.doubt("attaches")
    head.allow(node, "attaches", rule)
    graph.twins.append(Twin(node, head, rule))


def _adverb_and_phrase(node: Node, root: Node, words: Lexicon) -> None:
    """*Just in the water*, *what about Rome*: either part of such a fragment may be its head."""
    first, phrase = (root, node) if root.index < node.index else (node, root)
    if first.tag != "ADV" and not (first.form in words.wh_words and phrase.is_nominal):
        return
    markers = phrase.marked("preposition") or phrase.dependents("complementizer")
    if markers and markers[0].index == first.index + 1:
        rule = "a fragment of an adverb and a phrase"
        for conjunct in conjuncts(phrase):
            conjunct.allow(first, "modifier", rule)
        first.allow(phrase, "modifier", rule)
        node.allow(None, "root", rule)


def _further_appositions(node: Node, head: Node) -> None:
    """Several phrases in apposition hang on the first, or each on the one before."""
    others = head.dependents("apposition")
    if head.head and "apposition" in head.relations:
        others.append(head.head)
    for other in others:
        node.allow(other, "apposition", "one of several appositions")


def _close_apposition(graph: Graph, node: Node, head: Node, words: Lexicon) -> None:
    """*Le président Macron*, *the poet Keats*: a noun beside a name. Either may be the head."""
    if "possessor" in node.marks or not _side_by_side(graph, node, head):
        return
    title, name = (node, head) if node.index < head.index else (head, node)
    is_quoted = name.form.startswith('"') or any(word.form == '"' for word in graph.between(title, name))
    is_addressed = title.form in words.plural_persons and name.tag == "NOUN"  # *you guys*
    if not (_is_proper(name) or is_quoted or is_addressed or (name is node and name.tag == "NUM")):
        if "apposition" in node.relations and not node.dependents("determiner"):
            node.allow(head, "modifier", "a noun beside a noun")
        return
    is_labelled_so = "modifier" in node.relations or "name" in node.marks
    if "apposition" not in node.relations and not (is_labelled_so and (is_addressed or title.tag in _NOUNS)):
        return
    rule = "a title beside a name"
    node.allow(head, "apposition modifier", rule)
    head.allow(node, "modifier", rule)
    graph.twins.append(Twin(node, head, rule, frozenset({"determiner"})))


def _compound_preposition(graph: Graph, noun: Node, head: Node, words: Lexicon) -> None:
    """*Près de*, *out of*, *in front of*: the word before a preposition may be part of it."""
    if noun.marked("preposition")[0].index != head.index + 1:
        return
    is_listed = head.form in words.preposition_parts or head.form in words.particles
    if head.tag == "ADV" and head.form in words.preposition_adverbs:  # *right to my face*
        is_listed = True
        head.allow(noun, "modifier", "an adverb before a preposition")
    if head.tag in ("ADP", "SCONJ") or (
        is_listed and (head.marked("preposition") or not head.dependents("determiner"))
    ):
        rule = "one preposition of several words"
        graph.twins.append(Twin(noun, head, rule))
        if head.head and head.head.is_verb and ("adverbial" in head.marks or "particle" in head.relations):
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
