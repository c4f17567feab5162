"""A vote in the terminal: who voted, and the vote's scores beside the systems' and the oracle's."""

from collections.abc import Iterator

from parseprobe.diagnostics.metrics.scores import Match
from parseprobe.diagnostics.profile.wording import count
from parseprobe.diagnostics.voting.outcome import Result, Vote
from parseprobe.reports.grid import Line, grid, print_lines
from parseprobe.reports.scores.wording import number, p_value

_MEASURES = {"precision": "precision", "recall": "recall", "f1": "F1"}


def print_vote(vote: Vote, stderr: bool = False) -> None:
    lines = [Line(f"{len(vote.voters)} systems voted on {count(vote.sentences, 'sentence')}\n")]
    is_renamed = any(voter.learned_as not in (None, voter.name) for voter in vote.voters)
    rows = [
        [voter.name, f"{voter.parsed:,}", number(voter.adopted), *[voter.learned_as or ""] * is_renamed]
        for voter in vote.voters
    ]
    lines += grid(["", "parsed", "% adopted", *["weighted as"] * is_renamed], rows, left=(0, 3))
    for metric, result in vote.results.items():
        lines += [Line(""), *_result(metric, result)]
    lines += [Line(""), *(Line(note, "yellow") for note in vote.notes), Line(f"Signature: {vote.signature}", "dim")]
    print_lines(lines, stderr)


def _result(metric: str, result: Result) -> Iterator[Line]:
    def row(name: str, figure: Match) -> list[str]:
        return [name, *(number(getattr(figure, measure)) for measure in _MEASURES)]

    figures = [*result.systems.items(), ("vote", result.vote), ("oracle", result.oracle)]
    yield from grid([metric, *_MEASURES.values()], [row(*entry) for entry in figures], bold="vote")
    for measure, gain in result.gains.items():
        test = f", {p_value(gain.p)}" if gain.p is not None else ""
        yield Line(f"Gain in {_MEASURES[measure]} over the best system, {gain.best}: {gain.difference:+.2f}{test}")
