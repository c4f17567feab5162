"""Clitics: English contractions, and the weak pronouns of any language."""

from collections.abc import Iterator

from parseprobe.diagnostics.graph import Graph, Node
from parseprobe.diagnostics.phenomena.instance import Fact, Instance, fact, has_feature, is_certain
from parseprobe.diagnostics.text import base_language

_WEAK_PRONOUNS = {
    "fr": "me m' te t' se s' le la l' les lui leur nous vous y en moi toi",
    "es": "me te se lo la le los las les nos os",
    "it": "mi ti si ci vi lo la li le gli ne l' c' me te se ce ve glie",
    "pt": "me te se o a os as lhe lhes nos vos lo la los las",
}
_WEAK = {language: frozenset(forms.split()) for language, forms in _WEAK_PRONOUNS.items()}
_REFLEXIVES = ("se", "s'", "si")
_CONTRACTIONS = {"'ll": "will-and-would", "'d": "will-and-would"} | dict.fromkeys(("'ve", "'re", "'m"), "have-and-be")


def clitics(graph: Graph) -> Iterator[Instance]:
    language = base_language(graph.language)
    return _contractions(graph) if language == "en" else _pronouns(graph, language)


def _contractions(graph: Graph) -> Iterator[Instance]:
    for node in graph.nodes:
        head = node.head
        if node.form == "n't" and head:
            yield Instance("clitics", "negation", (fact("modifier", node, head),), head.is_verb)
        elif node.form in ("'s", "'") and head and head.head and "possessor" in head.marks:
            yield Instance("clitics", "possessive", (fact("modifier", head, head.head),))
        elif node.is_verb and (node.form == "'s" or node.form in _CONTRACTIONS):
            verb = head if head and "auxiliary" in node.relations else node
            facts = [fact("auxiliary", node, verb)] * (verb is not node)
            facts += [fact("subject", word, verb) for word in verb.dependents("subject") if word.is_nominal]
            if verb is node:
                facts += [fact("attribute", word, verb) for word in verb.dependents("attribute")]
            subtype = _CONTRACTIONS.get(node.form, "s-copula" if verb is node else "s-auxiliary")
            settled = verb.is_verb and all(is_certain(one.words[0], one.names[0]) for one in facts)
            if facts:
                yield Instance("clitics", subtype, tuple(facts), settled)


def _pronouns(graph: Graph, language: str) -> Iterator[Instance]:
    """One instance for each verb with clitics. A French subject pronoun counts only where it is inverted."""
    attached = _in_multiwords(graph)
    for verb in graph.nodes:
        if not verb.is_verb:
            continue
        pronouns = [word for word in verb.children if word.tag == "PRON" and not word.children]
        objects = [word for word in pronouns if _is_weak(word, verb, language, word.index in attached)]
        inverted = [word for word in pronouns if "subject" in word.relations and _is_hyphenated(graph, word)]
        facts = (*(fact("subject", word, verb) for word in inverted), *(_role(word, verb) for word in objects))
        if facts:
            subtype = "inversion" if inverted else _subtype(objects, verb)
            is_idiom = verb.word.lemma == "avoir" and any(word.form == "y" for word in objects)  # *il y a*
            yield Instance("clitics", subtype, facts, not is_idiom)


def _in_multiwords(graph: Graph) -> set[int]:
    indices: set[int] = set()
    start = 0
    for sentence in graph.sentences:
        for token in sentence.multiwords:
            indices.update(range(start + token.first - 1, start + token.last))
        start += len(sentence.words)
    return indices


def _is_hyphenated(graph: Graph, word: Node) -> bool:
    return word.form.startswith("-") or (word.index > 1 and graph.nodes[word.index - 1].form == "-")


def _is_weak(word: Node, verb: Node, language: str, attached: bool) -> bool:
    if "subject" in word.relations or not word.relations.keys() & {"object", "complement", "attribute", "modifier"}:
        return False
    if language in _WEAK:
        beside = word.index < verb.index or word.form.startswith("-") or language != "fr"
        return beside and word.form.lstrip("-") in _WEAK[language]
    marked = has_feature(word, "Clitic=Yes") or has_feature(word, "Variant=Short")
    return attached or marked or word.word.label in ("expl:pv", "expl:pass")


def _is_reflexive(word: Node) -> bool:
    return word.form in _REFLEXIVES or has_feature(word, "Reflex=Yes")


def _role(word: Node, verb: Node) -> Fact:
    if word.form.lstrip("-") in ("y", "en"):
        return fact("object|complement|modifier", word, verb)
    certain = [name for name in ("object", "complement", "attribute") if is_certain(word, name)]
    return fact(certain[0] if certain and not _is_reflexive(word) else "object|complement", word, verb)


def _subtype(words: list[Node], verb: Node) -> str:
    word = words[0]
    if len(words) > 1:
        return "clusters"
    if word.index > verb.index and (has_feature(verb, "Mood=Imp") or verb.word.xpos == "VIMP"):
        return "imperative"
    if word.form.lstrip("-") in ("y", "en"):
        return "y-and-en"
    if _is_reflexive(word) or not any(word.relations.values()):
        return "reflexive"
    if verb.verb_form == "Inf":
        return "infinitive"
    return "dative" if word.relations.get("complement") else "object"
