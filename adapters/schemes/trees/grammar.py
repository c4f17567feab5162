"""A scheme's head rules and labelling rules, ready to apply."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from parseprobe.adapters.schemes.conversion import Classes, Rule, expand
from parseprobe.adapters.schemes.trees.patterns import Pattern, Site, Test, compile_conditions
from parseprobe.adapters.schemes.trees.phrases import Label, Phrase

UNKNOWN_LABEL = "dep"


class _Step(NamedTuple):
    from_the_right: bool
    pattern: Pattern
    holds: Test


class _Line(NamedTuple):
    order: int
    mother: Pattern
    daughter: Pattern
    holds: Test
    value: tuple[str, ...]


class _Lines:
    """Rules of the form `MOTHER > DAUGHTER conditions`, looked up by the two labels."""

    def __init__(self, rules: Iterable[Rule], classes: Classes) -> None:
        self._lines = [
            _Line(
                order,
                Pattern(expand(rule.patterns[0], classes)),
                Pattern(expand(rule.patterns[1], classes)),
                compile_conditions(rule.conditions, classes),
                rule.value,
            )
            for order, rule in enumerate(rules)
        ]
        self._known: dict[tuple[Label, Label], list[_Line]] = {}

    def between(self, mother: Label, daughter: Label) -> list[_Line]:
        key = (mother, daughter)
        if key not in self._known:
            lines = [line for line in self._lines if line.mother.matches(mother) and line.daughter.matches(daughter)]
            self._known[key] = lines
        return self._known[key]


class Grammar:
    def __init__(
        self,
        heads: Mapping[str, tuple[Rule, ...]],
        implied: Iterable[Rule],
        dependents: Iterable[Rule],
        classes: Classes,
    ) -> None:
        def step(rule: Rule) -> _Step:
            pattern = Pattern(expand(rule.patterns[0], classes))
            return _Step(rule.value == ("last",), pattern, compile_conditions(rule.conditions, classes))

        self._heads = {category: [step(rule) for rule in rules] for category, rules in heads.items()}
        self._implied = _Lines(implied, classes)
        self._dependents = _Lines(dependents, classes)

    def head(self, category: str, daughters: list[Phrase], plain: bool) -> tuple[int, int]:
        """The number of the step that finds the head, and the head's place. The last resort is the first word."""
        steps = self._heads.get(category, [])
        places = [at for at, daughter in enumerate(daughters) if not daughter.is_trace]
        for rank, (from_the_right, pattern, holds) in enumerate(steps):
            for at in reversed(places) if from_the_right else places:
                if pattern.matches(daughters[at].label) and holds(Site(daughters, at, plain=plain)):
                    return rank, at
        return len(steps), next((at for at in places if daughters[at].span), places[0] if places else 0)

    def implied(self, mother: Label, daughters: list[Phrase], plain: bool) -> list[str]:
        """For each daughter, the category of the bracket that a flat tree leaves out around it, or ""."""
        categories = [""] * len(daughters)
        for at, daughter in enumerate(daughters):
            for line in self._implied.between(mother, daughter.label):
                if line.holds(Site(daughters, at, plain=plain)):
                    categories[at] = "" if line.value == ("none",) else line.value[0]
                    break
        return categories

    def attach(self, mother: Label, daughters: list[Phrase], head: int, plain: bool) -> None:
        """Label every daughter but the head: rule by rule, and for one rule from the head outwards."""
        candidates = [
            (line.order, abs(at - head), at, line)
            for at, daughter in enumerate(daughters)
            if at != head
            for line in self._dependents.between(mother, daughter.label)
        ]
        for _, _, at, line in sorted(candidates):
            if daughters[at].token.head is None and line.holds(Site(daughters, at, head, plain)):
                _attach(mother, daughters, at, head, *line.value)
        for at, daughter in enumerate(daughters):
            if at != head and daughter.token.head is None:
                _attach(mother, daughters, at, head, UNKNOWN_LABEL)


def _attach(mother: Label, daughters: list[Phrase], at: int, head: int, label: str, *where: str) -> None:
    """`where` is empty, or `of` or `or` and then the side of the sister that is, or may be, the head instead."""
    token, (category, functions, _) = daughters[at].token, daughters[at].label
    own = daughters[head].token
    sisters = {"previous": reversed(daughters[:at]), "next": daughters[at + 1 :]}[where[1]] if where else ()
    other = next((sister.token for sister in sisters if sister.span and not token.governs(sister.token)), own)
    if "or" in where and other is not own:
        token.other_head, other = other, own
    token.attach(other, label, f"{'-'.join([category, *sorted(functions)])} in {mother.category or 'the root'}")
