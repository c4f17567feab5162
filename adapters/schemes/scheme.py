"""A scheme: how one parser's labels become relations."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from parseprobe.diagnostics.analysis import Sentence, Word
from parseprobe.diagnostics.graph import Graph, Node, Role
from parseprobe.diagnostics.rules import apply_rules
from parseprobe.diagnostics.vocabulary import UD_TAGS

_ROOT = Role({"root": True})
_NO_ROLE = Role({})
_UD_TAGS = frozenset(UD_TAGS)


@dataclass(frozen=True)
class Scheme:
    """`lineage` is the scheme's name, then those that it extends. `tags` maps the parser's own tags to UD's.

    `labels` is keyed by the label in lower case, or by `label/TAG` or `label/word` for a special case.
    """

    lineage: tuple[str, ...] = ()
    description: str = ""
    labels: dict[str, Role] = field(default_factory=dict)
    tags: dict[str, str] = field(default_factory=dict)
    rules: tuple[str, ...] = ()
    lacks: tuple[str, ...] = ()
    subtypes: bool = False
    fingerprint: str = ""

    @property
    def name(self) -> str:
        return self.lineage[0]

    def role(self, label: str, tag: str = "", form: str = "") -> Role | None:
        """What the table says of a label, or None if it is not of this scheme."""
        labels, label = self.labels, label.lower()
        while True:
            role = labels.get(f"{label}/{form.lower()}") or labels.get(f"{label}/{tag}") or labels.get(label)
            if role or not self.subtypes or ":" not in label:
                return role
            label = label.rpartition(":")[0]

    def tag(self, word: Word) -> str:
        """The word's UD part of speech, or "" if the parser gives none."""
        return word.upos if word.upos in _UD_TAGS else self.tags.get(word.xpos or word.upos, "")

    def foreign_labels(self, sentences: Iterable[Sentence]) -> set[str]:
        """The labels in `sentences` that are not of this scheme."""
        labels: set[str] = set()
        for sentence in sentences:
            if sentence.tree:
                labels.add(sentence.tree.label or "(")
            labels.update(word.label or "_" for word in sentence.words if word.head)
        return {label for label in labels if self.role(label) is None}

    def translate(self, sentences: list[Sentence], language: str) -> Graph:
        """The relations that `sentences`, one parser's analysis of one text, hold or allow."""
        graph = Graph(sentences, [], language)
        for sentence in sentences:
            nodes = [self._node(index, word) for index, word in enumerate(sentence.words, len(graph.nodes))]
            for node in nodes:
                word = node.word
                if word.head and word.head <= len(nodes):
                    node.hang(nodes[word.head - 1])
                if word.deps:
                    self._add_enhanced(graph, node, nodes)
            graph.nodes += nodes
        apply_rules(graph, self.rules)
        return graph

    def _node(self, index: int, word: Word) -> Node:
        tag = self.tag(word)
        role = _ROOT if word.head == 0 else word.head and self.role(word.label, tag, word.form)
        if not role or (word.head and "root" in role.relations):
            role = _NO_ROLE
        return Node(index, word, tag, role, word.label)

    def _add_enhanced(self, graph: Graph, node: Node, nodes: list[Node]) -> None:
        for arc in node.word.deps.split("|"):
            head, _, label = arc.partition(":")
            role = self.role(label)
            if role and head.isdecimal() and 0 < int(head) <= len(nodes) and int(head) != node.word.head:
                graph.extra.append((node, nodes[int(head) - 1], role, label))
