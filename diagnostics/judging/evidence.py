"""Looks in a parser's graph for what a check describes, whether the item expects or forbids it."""

from collections.abc import Callable, Iterable, Iterator
from itertools import combinations, product
from typing import NamedTuple

from parseprobe.diagnostics.graph import Node
from parseprobe.diagnostics.items import Argument, Check, Span
from parseprobe.diagnostics.judging.binding import Binding
from parseprobe.diagnostics.results import Arc


class Evidence(NamedTuple):
    """That what a check describes is there, for certain or possibly, and the arcs that show it."""

    certain: bool
    arcs: list[Arc]


def find(check: Check, binding: Binding) -> Evidence | None:
    """The best evidence for any of the check's alternatives."""
    return _best(_FINDERS.get(name, _relation)(name, check, binding) for name in check.names)


def _best(candidates: Iterable[Evidence | None]) -> Evidence | None:
    best = None
    for evidence in candidates:
        if evidence and evidence.certain:
            return evidence
        best = best or evidence
    return best


def _all(parts: Iterable[Evidence | None]) -> Evidence | None:
    certain, arcs = True, []
    for evidence in parts:
        if evidence is None:
            return None
        certain &= evidence.certain
        arcs += evidence.arcs
    return Evidence(certain, arcs)


def _choices(argument: Argument, binding: Binding) -> list[Span]:
    return list(argument) or [span for span in binding.spans if span]


def _relation(name: str, check: Check, binding: Binding) -> Evidence | None:
    dependents, *rest = check.arguments
    heads: Iterable[Span | None] = _choices(rest[0], binding) if rest else [None]
    return _best(
        between(name, dependent, head, binding, check.forbidden)
        for dependent, head in product(_choices(dependents, binding), heads)
    )


def between(name: str, dependent: Span, head: Span | None, binding: Binding, any_part: bool = False) -> Evidence | None:
    """Evidence for one relation between two spans. A phrase that the parser breaks up needs it of every part."""
    targets: list[Node | None] = [None]
    if head:
        targets = [whole for node in binding.heads(head) for whole in binding.whole(node, head)]
    parts = [_link(name, binding.whole(node, dependent), targets, binding) for node in binding.heads(dependent)]
    if len(parts) == 1:
        return parts[0]
    return _all(parts) if parts and binding.is_phrase(dependent) and not any_part else _best(parts)


def _link(name: str, whole: tuple[Node, ...], targets: list[Node | None], binding: Binding) -> Evidence | None:
    best = None
    for node in whole:
        for head in targets:
            if len(whole) > 1 and head in whole:
                continue
            if name in node.links.get(head, ()):
                arc = binding.arc(node, head, name)
                if arc.certain:
                    return Evidence(True, [arc])
                best = best or Evidence(False, [arc])
            elif head and head is not node and head in node.name and _holds_within_name(name, node):
                arc = Arc(name, binding.span(node), binding.span(head), False, "words of one name")
                best = best or Evidence(False, [arc])
    return best


def _holds_within_name(name: str, node: Node) -> bool:
    """Within a name or a figure any word may be the head, and no parser tells *Doctor Holt* from *Mira Holt*."""
    is_fixed = any("fixed" in word.marks for word in node.name)
    return name in ("apposition", "modifier", "attaches") and not is_fixed


def _coordination(name: str, check: Check, binding: Binding) -> Evidence | None:
    named = [argument for argument in check.arguments if argument]
    return _best(_conjoined(spans, len(check.arguments), check, binding) for spans in product(*named))


def _conjoined(spans: tuple[Span, ...], size: int, check: Check, binding: Binding) -> Evidence | None:
    pairs = [between("coordination", later, first, binding, check.forbidden) for first, later in combinations(spans, 2)]
    evidence = _all(pairs)
    if evidence is None:
        return None
    evidence = Evidence(evidence.certain, evidence.arcs[: len(spans) - 1])
    if len(spans) == size:
        return evidence
    for node in (whole for head in binding.heads(spans[0]) for whole in binding.whole(head, spans[0])):
        others = [
            binding.arc(node, head, "coordination") for head, links in node.links.items() if "coordination" in links
        ]
        if len(others) >= size - 1:
            return Evidence(evidence.certain and sum(arc.certain for arc in others) >= size - 1, others)
    return None


def named_words(check: Check, binding: Binding) -> list[Node]:
    """The parser's words that the first argument of a check may stand for."""
    return [node for span in _choices(check.arguments[0], binding) for node in binding.heads(span)]


def _tag(name: str, check: Check, binding: Binding) -> Evidence | None:
    tags = {*check.values, *(("AUX",) if "VERB" in check.values else ())}
    return Evidence(True, []) if any(node.tag in tags for node in named_words(check, binding)) else None


def feature_values(node: Node, feature: str) -> list[str]:
    features = dict(pair.partition("=")[::2] for pair in node.word.feats.split("|"))
    return features[feature].split(",") if feature in features else []


def _feature(name: str, check: Check, binding: Binding) -> Evidence | None:
    for node, (feature, _, wanted) in product(named_words(check, binding), (v.partition("=") for v in check.values)):
        values = feature_values(node, feature)
        if set(wanted.split(",")) <= set(values):
            return Evidence(len(values) == len(wanted.split(",")), [])
    return None


def _phrase(name: str, check: Check, binding: Binding) -> Evidence | None:
    return _best(_constituent(binding.words(span), binding) for span in check.arguments[0])


def _constituent(words: list[Node], binding: Binding) -> Evidence | None:
    inside = [node for node in words if "punctuation" not in node.marks]
    if inside and (inside[0].index, inside[-1].index) in binding.graph.constituents:
        return Evidence(True, [])
    if len(strays(inside, binding, all)) > 1 or not inside:
        return None
    return Evidence(len(strays(inside, binding, any)) == 1, [])


def strays(inside: list[Node], binding: Binding, of_its_heads: Callable[[Iterable[bool]], bool]) -> list[Node]:
    """The words whose arcs cross the edge of a would-be phrase. A phrase has just one: its head.

    `of_its_heads` is `all` to give a word with several possible heads the benefit of the doubt, or else `any`.
    """
    tops = [node for node in inside if of_its_heads(head not in inside for head in (node.head, *node.other_heads))]
    below = [node for node in inside if node not in tops] if tops else []
    intruders = [
        node
        for node in binding.graph.nodes
        if node not in inside
        and node.marks.isdisjoint(("punctuation", "preposition"))
        and "coordinator" not in node.relations
        and of_its_heads(head in below for head in (node.head, *node.other_heads))
    ]
    return tops + intruders


def _chunk(name: str, check: Check, binding: Binding) -> Evidence | None:
    from parseprobe.diagnostics.judging.chunks import Chunks

    chunks = Chunks(binding)
    if chunks.untagged(check):
        return Evidence(False, []) if check.forbidden else None
    found = (chunks.certainty(kind, span) for kind, span in product(check.values, check.arguments[0]))
    return _best(Evidence(certain, []) for certain in found if certain is not None)


def own_arcs(argument: Argument, binding: Binding) -> Iterator[tuple[Node, Node | None]]:
    """The words that an argument stands for in the parser's own tree, each with its own head."""
    starts: list[int] = []
    for sentence in binding.graph.sentences:
        starts += [len(starts)] * len(sentence.words)

    def own_head(node: Node) -> Node | None:
        return binding.graph.nodes[starts[node.index] + node.word.head - 1] if node.word.head else None

    for span in _choices(argument, binding):
        for node in binding.heads(span, own_head):
            yield node, own_head(node)


def own_arc(node: Node, head: Node | None, binding: Binding) -> Arc:
    return Arc(node.word.label, binding.span(node), binding.span(head) if head else None, True, "untranslated")


def _arc(name: str, check: Check, binding: Binding) -> Evidence | None:
    labels = {label.lower() for label in check.values}
    heads = [node for node, _ in own_arcs(check.arguments[1], binding)]
    for node, head in own_arcs(check.arguments[0], binding):
        if (head in heads or not check.arguments[1]) and not labels.isdisjoint((node.word.label.lower(), "_")):
            return Evidence(True, [own_arc(node, head, binding)])
    return None


_FINDERS: dict[str, Callable[[str, Check, Binding], Evidence | None]] = {
    "coordination": _coordination,
    "tag": _tag,
    "feature": _feature,
    "phrase": _phrase,
    "chunk": _chunk,
    "arc": _arc,
}
