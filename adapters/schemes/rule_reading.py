"""Reads the rules that turn trees and linkages into dependencies."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

import yaml

from parseprobe.adapters.schemes.conversion import Condition, Rule, is_class
from parseprobe.adapters.schemes.document import Document
from parseprobe.adapters.schemes.links import CONDITIONS as LINK_CONDITIONS
from parseprobe.adapters.schemes.links import MODES
from parseprobe.adapters.schemes.scheme import Scheme
from parseprobe.adapters.schemes.trees.patterns import CONDITIONS, NEED_A_HEAD
from parseprobe.diagnostics.errors import suggest

KEYS = ("classes", "heads", "compounds", "conjunctions", "implied", "dependents", "links")
_HEADLESS_CONDITIONS = [name for name in CONDITIONS if name not in NEED_A_HEAD]


def with_conversion(scheme: Scheme, document: Document, fields: Mapping[str, yaml.Node]) -> Scheme:
    """`scheme` with a file's rules, which come before those that it has, or replace them where the key is the same."""
    classes = {name: tuple(document.words(members)) for name, _, members in document.entries(fields.get("classes"))}
    scheme = replace(scheme, classes=scheme.classes | classes)
    reader = _RuleReader(scheme, document)
    compounds = {
        own: tag for tag, _, value in document.entries(fields.get("compounds")) for own in document.words(value)
    }
    conjunctions = document.words(fields["conjunctions"]) if "conjunctions" in fields else scheme.conjunctions
    return replace(
        scheme,
        heads=scheme.heads | dict(reader.heads(fields.get("heads"))),
        compounds=scheme.compounds | compounds,
        conjunctions=tuple(conjunctions),
        implied=_before(reader.implied(fields.get("implied")), scheme.implied),
        dependents=_before(reader.dependents(fields.get("dependents")), scheme.dependents),
        links=_before(reader.links(fields.get("links")), scheme.links),
    )


def _before(own: Iterator[Rule], inherited: tuple[Rule, ...]) -> tuple[Rule, ...]:
    """A rule with the key of an inherited one takes its place in the order."""
    by_source = {rule.source: rule for rule in own}
    kept = tuple(by_source.pop(rule.source, rule) for rule in inherited)
    return (*by_source.values(), *kept)


class _RuleReader:
    def __init__(self, scheme: Scheme, document: Document) -> None:
        self.scheme = scheme
        self.document = document

    def heads(self, node: yaml.Node | None) -> Iterator[tuple[str, tuple[Rule, ...]]]:
        for categories, _, value in self.document.entries(node):
            steps = []
            for part in self.document.parts(value):
                for step in self.document.text(part).split("; "):
                    words = step.split()
                    if len(words) < 2 or words[0] not in ("first", "last"):
                        mend = "Write steps such as `last NN|NNS; first NP`."
                        self.document.refuse("a head rule is `first` or `last`, then categories", part, mend)
                        continue
                    conditions = self._conditions(words[2:], _HEADLESS_CONDITIONS, part)
                    steps.append(Rule(" ".join(words), (self._choices(words[1], part),), conditions, (words[0],)))
            yield from ((category, tuple(steps)) for category in categories.split("|"))

    def implied(self, node: yaml.Node | None) -> Iterator[Rule]:
        for rule, value in self._daughter_rules(node, _HEADLESS_CONDITIONS):
            if len(rule.value) == 1:
                yield rule
            else:
                self.document.refuse("expected one category here", value)

    def dependents(self, node: yaml.Node | None) -> Iterator[Rule]:
        for rule, value in self._daughter_rules(node, CONDITIONS):
            match rule.value:
                case (label,) | (label, "of" | "or", "previous" | "next"):
                    self._require_label(label, value)
                    yield rule
                case _:
                    self.document.refuse(
                        "expected a label here", value, "Write `mod`, `mod of previous` or `mod or next`."
                    )

    def links(self, node: yaml.Node | None) -> Iterator[Rule]:
        for key, key_node, value in self.document.entries(node):
            types, *conditions = key.split() or [""]
            said = tuple(self.document.words(value))
            if len(said) == 2 and said[0] in MODES:
                self._require_label(said[1], value)
            elif said != ("none",):
                mend = f"Write `none`, or a label after one of: {', '.join(MODES)}."
                self.document.refuse("this says nothing of the link", value, mend)
            patterns = (self._choices(types, key_node),)
            yield Rule(key, patterns, self._conditions(conditions, LINK_CONDITIONS, key_node), said)

    def _daughter_rules(self, node: yaml.Node | None, known: Collection[str]) -> Iterator[tuple[Rule, yaml.Node]]:
        for key, key_node, value in self.document.entries(node):
            words = key.split()
            if len(words) < 3 or words[1] != ">":
                mend = "Write `S > NP before`, with `_` for any category."
                self.document.refuse("a rule starts with `MOTHER > DAUGHTER`", key_node, mend)
                continue
            patterns = (self._choices(words[0], key_node), self._choices(words[2], key_node))
            conditions = self._conditions(words[3:], known, key_node)
            yield Rule(key, patterns, conditions, tuple(self.document.words(value))), value

    def _conditions(self, words: list[str], known: Collection[str], node: yaml.Node) -> tuple[Condition, ...]:
        conditions = []
        for word in words:
            name, equals, choices = word.removeprefix("!").partition("=")
            for label in choices.split("|") if name in ("has", "taken") and not is_class(choices) else ():
                self._require_label(label, node)
            if name + equals in known:
                conditions.append(
                    Condition(name + equals, self._choices(choices, node) if equals else (), word[0] != "!")
                )
            else:
                self.document.refuse(f"{word} is no condition here", node, suggest(name + equals, known))
        return tuple(conditions)

    def _choices(self, text: str, node: yaml.Node) -> tuple[str, ...]:
        choices = tuple(text.split("|"))
        for choice in choices:
            if not choice:
                self.document.refuse("an alternative is empty", node, "Write `a|b`, without spaces.")
            elif is_class(choice) and choice[1:] not in self.scheme.classes:
                names = [f"@{name}" for name in self.scheme.classes]
                mend = suggest(choice, names) if names else "List its members under `classes:`."
                self.document.refuse(f"there is no class {choice}", node, mend)
        return choices

    def _require_label(self, label: str, node: yaml.Node) -> None:
        if label.lower() not in self.scheme.labels:
            self.document.refuse(f"{label} is not among the labels", node, suggest(label, self.scheme.labels))
