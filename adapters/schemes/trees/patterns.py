"""Tests whether a daughter in a tree is one that a rule speaks of."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from parseprobe.adapters.schemes.conversion import Classes, Condition, expand
from parseprobe.adapters.schemes.trees.phrases import Label, Phrase, Token

CONDITIONS = {
    "before": "the daughter stands before the head",
    "after": "the daughter stands after the head",
    "plain": "the tree has no function tag",
    "word=": "the daughter's head word is one of these, in lower case",
    "tag=": "the daughter's head word has one of these tags",
    "has=": "the daughter's head word has a dependent with one of these labels",
    "governs=": "the daughter's head word has one of these words as a dependent",
    "contains=": "a daughter of the daughter matches",
    "head=": "the mother's head word is one of these",
    "head-tag=": "the mother's head word has one of these tags",
    "taken=": "the mother's head word already has a dependent with one of these labels",
    "previous=": "the sister just before matches, or is this punctuation",
    "next=": "the sister just after matches, or is this punctuation",
    "follows=": "an earlier sister matches",
    "sister=": "another sister matches",
    "pending=": "a later sister that has no label yet matches",
}
NEED_A_HEAD = frozenset({"before", "after", "head=", "head-tag=", "taken=", "pending="})


class Site(NamedTuple):
    """A daughter among its sisters. `head` is the place of the head daughter, once that is known."""

    sisters: list[Phrase]
    at: int
    head: int = -1
    plain: bool = True


Test = Callable[[Site], bool]


class Pattern:
    """Alternatives such as `NP|_-SBJ`: a category or `_`, with function tags that must all be there."""

    def __init__(self, choices: Iterable[str]) -> None:
        parts = [[choice] if choice[0] == "-" else choice.split("-") for choice in choices]
        self._choices = [(category, frozenset(functions)) for category, *functions in parts]
        self._known: dict[Label, bool] = {}

    def matches(self, label: Label) -> bool:
        if label not in self._known:
            self._known[label] = any(
                category in ("_", label.category) and functions <= label.functions
                for category, functions in self._choices
            )
        return self._known[label]


def compile_conditions(conditions: Iterable[Condition], classes: Classes) -> Test:
    tests = [(_compile(name, expand(choices, classes)), wanted) for name, choices, wanted in conditions]

    def hold(site: Site) -> bool:
        return all(test(site) == wanted for test, wanted in tests)

    return hold


def _compile(name: str, choices: frozenset[str]) -> Test:
    pattern = Pattern(choices)

    def own(site: Site) -> Token:
        return site.sisters[site.at].token

    def head(site: Site) -> Token:
        return site.sisters[site.head].token

    def among(phrases: Iterable[Phrase]) -> bool:
        return any(pattern.matches(one.label) or (not one.span and one.token.form in choices) for one in phrases)

    def labelled(token: Token) -> bool:
        return any(one.label in choices or one.label.partition(":")[0] in choices for one in token.dependents)

    tests: dict[str, Test] = {
        "before": lambda site: site.at < site.head,
        "after": lambda site: site.at > site.head,
        "plain": lambda site: site.plain,
        "word=": lambda site: own(site).form in choices,
        "tag=": lambda site: own(site).tag in choices,
        "has=": lambda site: labelled(own(site)),
        "governs=": lambda site: any(one.form in choices for one in own(site).dependents),
        "contains=": lambda site: among(site.sisters[site.at].daughters),
        "head=": lambda site: head(site).form in choices,
        "head-tag=": lambda site: head(site).tag in choices,
        "taken=": lambda site: labelled(head(site)),
        "previous=": lambda site: site.at > 0 and among([site.sisters[site.at - 1]]),
        "next=": lambda site: among(site.sisters[site.at + 1 : site.at + 2]),
        "follows=": lambda site: among(site.sisters[: site.at]),
        "sister=": lambda site: among(one for at, one in enumerate(site.sisters) if at != site.at),
        "pending=": lambda site: among(
            one for at, one in enumerate(site.sisters) if site.at < at != site.head and one.token.head is None
        ),
    }
    return tests[name]
