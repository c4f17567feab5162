"""Tagging accuracy: overall, by genre and on unknown words, and the commonest confusions."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from msgspec import Struct

NO_TAG = "(none)"
"""Stands for the tag of a gold word that the system lacks or tokenised otherwise."""
_CONFUSIONS = 50
_EXAMPLES = 4


class Accuracy(Struct):
    """`score` is a percentage, None for no words."""

    score: float | None
    correct: int
    words: int


def accuracy(correct: int, words: int) -> Accuracy:
    return Accuracy(100 * correct / words if words else None, correct, words)


class TagConfusion(Struct):
    """How often `system` stood for `gold`, the percentage of all errors that this makes, and its commonest words."""

    gold: str
    system: str
    count: int
    share: float
    examples: list[str]


class TaggerScores(Struct):
    """`known` and `unknown` tell apart the words that a model met in training; a file of tags has neither."""

    name: str
    column: str
    accuracy: Accuracy
    known: Accuracy | None
    unknown: Accuracy | None
    genres: dict[str, Accuracy]
    confusions: list[TagConfusion]
    notes: list[str]


class TaggingScores(Struct, kw_only=True):
    format: int = 1
    gold: str
    systems: list[TaggerScores]


class TagTally:
    """One system's tags against the gold's, sentence by sentence."""

    def __init__(self) -> None:
        self.gold_tags: Counter[str] = Counter()
        self.system_tags: Counter[str] = Counter()
        self._words: Counter[str] = Counter()
        self._wrong: Counter[str] = Counter()
        self._errors: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        self._unknown = self._unknown_wrong = 0

    def add(
        self, forms: Sequence[str], gold: Sequence[str], system: Sequence[str], genre: str, unknown: Sequence[int] = ()
    ) -> None:
        """`unknown` has the positions of the words that the model never met."""
        self.gold_tags.update(gold)
        self.system_tags.update(system)
        self._words[genre] += len(forms)
        for form, expected, found in zip(forms, gold, system, strict=True):
            if expected != found:
                self._wrong[genre] += 1
                self._errors[expected, found][form] += 1
        self._unknown += len(unknown)
        self._unknown_wrong += sum(gold[at] != system[at] for at in unknown)

    def scores(self, name: str, column: str, is_model: bool, notes: list[str]) -> TaggerScores:
        words, wrong = self._words.total(), self._wrong.total()
        known, known_wrong = words - self._unknown, wrong - self._unknown_wrong
        commonest = sorted(self._errors.items(), key=lambda error: (-error[1].total(), error[0]))[:_CONFUSIONS]
        return TaggerScores(
            name,
            column,
            accuracy(words - wrong, words),
            accuracy(known - known_wrong, known) if is_model else None,
            accuracy(self._unknown - self._unknown_wrong, self._unknown) if is_model else None,
            {genre: accuracy(size - self._wrong[genre], size) for genre, size in sorted(self._words.items()) if genre},
            [
                TagConfusion(*tags, own.total(), 100 * own.total() / wrong, [*dict(own.most_common(_EXAMPLES))])
                for tags, own in commonest
            ],
            notes,
        )
