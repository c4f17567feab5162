"""Counting votes, whatever is voted on."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple, TypeVar

from parseprobe.diagnostics.voting.weights import Record, fingerprint

H = TypeVar("H", bound=Hashable)

Backers = Mapping[int, str]
"""The voters who propose one thing, each with the type that it gives it."""

_PLACES = 9
"""Sums of weights are compared to this many places, so that the order of addition breaks no tie."""


class Election:
    """The rules of a vote among `voters`, who are numbered from 0, and what it has seen so far.

    Without `records`, each vote weighs 1. `learned` holds the fingerprints of the sentences behind the records.
    """

    def __init__(
        self, voters: int, threshold: float, records: Sequence[Record] = (), learned: Iterable[int] = ()
    ) -> None:
        self.threshold = threshold
        self.sentences = self.fingerprinted = self.learned_from = 0
        self.parsed, self.proposed, self.adopted = ([0] * voters for _ in range(3))
        self.notes: list[str] = []
        self._learned = frozenset(learned)

        @cache
        def weight(voter: int, metric: str, genre: str, name: str | None) -> float:
            return records[voter].precision(metric, genre, name) if records else 1.0

        self.weight = weight

    def open(self, tokens: Iterable[str], genre: str, proposals: Sequence[int | None]) -> "Poll":
        """Start on a sentence, given how many proposals each voter makes. One with None has no parse, and abstains."""
        self.sentences += 1
        if self._learned and (number := fingerprint(tokens)) is not None:
            self.fingerprinted += 1
            self.learned_from += number in self._learned
        present = {voter: made for voter, made in enumerate(proposals) if made is not None}
        for voter, made in present.items():
            self.parsed[voter] += 1
            self.proposed[voter] += made
        return Poll(self, genre, list(present))


class Poll(NamedTuple):
    """The vote on one sentence."""

    election: Election
    genre: str
    present: list[int]

    def support(self, metric: str, backers: Backers) -> float:
        weight = self.election.weight
        return round(sum(weight(voter, metric, self.genre, name) for voter, name in backers.items()), _PLACES)

    def share(self, metric: str, backers: Backers) -> float:
        """The backers' part of the vote. The others weigh what they do over all types."""
        weight, support = self.election.weight, self.support(metric, backers)
        against = sum(weight(voter, metric, self.genre, None) for voter in self.present if voter not in backers)
        return round(support / (support + against), _PLACES)

    def passes(self, share: float) -> bool:
        """A share must exceed the threshold, or be the whole vote."""
        return share > self.election.threshold or share == 1

    def adopt(self, backers: Iterable[int]) -> None:
        for voter in backers:
            self.election.adopted[voter] += 1

    def favourite(self, metric: str, choices: Mapping[int, H], types: Backers | None = None) -> H:
        """The choice with the most weight behind it; among equals, that of the earliest voter."""
        if len(distinct := set(choices.values())) == 1:
            return distinct.pop()
        totals: dict[H, float] = {}
        for voter, choice in choices.items():
            weight = self.election.weight(voter, metric, self.genre, types[voter] if types else None)
            totals[choice] = totals.get(choice, 0) + weight
        return max(totals, key=lambda choice: round(totals[choice], _PLACES))


class Judged(NamedTuple):
    """One gold sentence on one metric. For each voter, its proposals: the type of each, and the gold item that it
    matches, if any."""

    metric: str
    genre: str
    tokens: list[str]
    proposals: list[list[tuple[str, Hashable | None]]]


class Lessons:
    """What the gold teaches: each voter's record, and how much of it some voter found."""

    def __init__(self, names: Iterable[str]) -> None:
        self.records = [Record(name) for name in names]
        self.found: Counter[str] = Counter()
        self.sentences: set[int] = set()

    def add(self, judged: Judged) -> None:
        for record, proposals in zip(self.records, judged.proposals, strict=True):
            record.add(judged.metric, judged.genre, ((name, item is not None) for name, item in proposals))
        self.found[judged.metric] += len({item for some in judged.proposals for _, item in some} - {None})
        if (number := fingerprint(judged.tokens)) is not None:
            self.sentences.add(number)
