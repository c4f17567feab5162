"""The result of a vote: what `parseprobe.vote` returns, `--json` holds and the report reads."""

from collections.abc import Sequence

from msgspec import Struct

from parseprobe.diagnostics.metrics.scores import Match, Scores
from parseprobe.diagnostics.metrics.summary import match_of
from parseprobe.diagnostics.voting.election import Election
from parseprobe.diagnostics.voting.weights import Weights


class Voter(Struct):
    """`parsed` counts the sentences that a system voted on; `adopted` is the percentage of its proposals that won.

    `learned_as` is its name in the weights file.
    """

    name: str
    parsed: int
    adopted: float | None
    learned_as: str | None = None


class Gain(Struct):
    """The vote's figure less that of the single system that is `best` on it. `p` is the paired bootstrap's, for F."""

    best: str
    difference: float
    p: float | None = None


class Result(Struct):
    """One metric. The `oracle` takes every right proposal of any system; `gains` are by precision, recall and f1."""

    systems: dict[str, Match]
    vote: Match
    oracle: Match
    gains: dict[str, Gain]


class Vote(Struct, kw_only=True):
    """`results` has an entry for each metric, if there was a gold."""

    format: int = 1
    sentences: int
    signature: str
    voters: list[Voter]
    results: dict[str, Result]
    notes: list[str]


def result_of(scores: Scores, metric: str, found: int, keeps_all: bool) -> Result:
    """Given the scores of the voters and, last, of the vote; and how many gold items some voter `found`."""
    figures = {system.name: figure for system in scores.systems if isinstance(figure := system.metrics[metric], Match)}
    name, vote = figures.popitem()
    tests = {it.first: it.adjusted_p for it in scores.comparisons if (it.metric, it.second) == (metric, name)}
    gains = {}
    for measure in ("precision", "recall", "f1"):
        values = {voter: value for voter, figure in figures.items() if (value := getattr(figure, measure)) is not None}
        if values and getattr(vote, measure) is not None:
            best = max(values, key=values.__getitem__)
            gains[measure] = Gain(best, getattr(vote, measure) - values[best], tests[best] if measure == "f1" else None)
    return Result(figures, vote, match_of(found, vote.gold, vote.gold if keeps_all else found), gains)


def outcome_of(
    election: Election, names: Sequence[str], weights: Weights | None, results: dict[str, Result], signature: str
) -> Vote:
    voters = [
        Voter(name, parsed, 100 * adopted / proposed if proposed else None)
        for name, parsed, adopted, proposed in zip(
            names, election.parsed, election.adopted, election.proposed, strict=True
        )
    ]
    for voter, record in zip(voters, weights.systems if weights else (), strict=False):
        voter.learned_as = record.name
    notes = list(election.notes)
    if election.learned_from:
        notes.append(f"The weights were learned on a corpus that has {election.learned_from:,} of these sentences too.")
    return Vote(sentences=election.sentences, signature=signature, voters=voters, results=results, notes=notes)
