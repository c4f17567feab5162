"""Finds the conjuncts among daughters that stand side by side with their conjunctions, as in Penn trees."""

from collections.abc import Callable
from itertools import groupby

from parseprobe.adapters.schemes.trees.phrases import Phrase

FindHead = Callable[[list[Phrase]], tuple[int, int]]
"""The rank of the head rule that applies to some daughters, and the place of their head."""
_SEPARATORS = (",", ";")


def conjunction_places(daughters: list[Phrase], conjunctions: frozenset[str]) -> list[int]:
    """The places of the conjunctions that have words on both sides."""
    places = [at for at, daughter in enumerate(daughters) if daughter.label.category in conjunctions]
    words = [at for at, daughter in enumerate(daughters) if daughter.span and at not in places] if places else []
    return [at for at in places if words and words[0] < at < words[-1]]


def inner_coordination(daughters: list[Phrase], places: list[int], find_head: FindHead) -> slice | None:
    """Conjoined daughters that do not head the phrase, as in *a big and red car*."""
    rank, _ = find_head(daughters)
    for at in places:
        left = at - 2 if daughters[at - 1].token.form == "," and at > 1 else at - 1
        kind = _kind(daughters[left])
        if kind == _kind(daughters[at]) or not (daughters[left].span and daughters[at + 1].span):
            continue
        if kind != _kind(daughters[at + 1]) or find_head([daughters[left]])[0] <= rank:
            continue
        while left > 1 and daughters[left - 1].token.form == "," and _kind(daughters[left - 2]) == kind:
            left -= 2
        if at + 2 - left < len(daughters):
            return slice(left, at + 2)
    return None


def _kind(phrase: Phrase) -> str:
    if not phrase.daughters and phrase.token.tag in ("VBN", "VBG"):
        return "JJ"
    return {"ADJP": "JJ", "ADVP": "RB"}.get(phrase.label.category, phrase.label.category[:2])


def split_conjuncts(daughters: list[Phrase], places: list[int], find_head: FindHead) -> list[list[Phrase]]:
    """The daughters of each conjunct, the conjunctions left out. What is no conjunct joins the next, or the last."""
    parts = [
        [daughter for _, daughter in part]
        for is_conjunction, part in groupby(enumerate(daughters), lambda pair: pair[0] in places)
        if not is_conjunction
    ]
    worst = max(find_head(part)[0] for part in parts if _has_words(part))
    conjuncts: list[list[Phrase]] = []
    for part in parts[:-1]:
        waiting: list[Phrase] = []
        for daughter in part:
            waiting.append(daughter)
            if daughter.token.form in _SEPARATORS and _has_words(waiting) and find_head(waiting)[0] <= worst:
                conjuncts.append(waiting)
                waiting = []
        if not conjuncts or (_has_words(waiting) and find_head(waiting)[0] <= worst):
            conjuncts.append(waiting)
        else:
            conjuncts[-1] += waiting
    return [*conjuncts, parts[-1]]


def _has_words(daughters: list[Phrase]) -> bool:
    return any(daughter.span for daughter in daughters)
