"""The `treebank` commands' results, in the terminal."""

from collections.abc import Iterator, Mapping, Sequence

from parseprobe.diagnostics.metrics.scores import Scores
from parseprobe.diagnostics.profile.wording import count, percent
from parseprobe.diagnostics.studies.curves import Curve, Point
from parseprobe.diagnostics.studies.matching import Intersection
from parseprobe.diagnostics.studies.samples import Split, Unseen
from parseprobe.diagnostics.studies.shape import Statistics
from parseprobe.diagnostics.studies.variants import Changes, Variant
from parseprobe.reports.grid import Line, grid, side_by_side
from parseprobe.reports.scores import wording
from parseprobe.reports.scores.wording import number
from parseprobe.reports.studies.printing import counted, fitting, print_sections, width

_LISTED = 8
_BARS = "▁▂▃▄▅▆▇█"
_STATS = {
    "sentences": "sentences",
    "words": "words",
    "mean_length": "mean length",
    "longest": "longest sentence",
    "vocabulary": "different words",
    "rules": "grammar size",
    "rules_once": "rules used once",
    "rule_branching": "branching per rule",
    "node_branching": "branching per node",
    "labels": "labels",
    "tags": "tags",
}


def print_statistics(statistics: Statistics) -> None:
    rows = []
    for field, name in _STATS.items():
        values = [getattr(treebank, field) for treebank in statistics.treebanks]
        rows.append([name, *(f"{value:,}" if isinstance(value, int) else number(value) for value in values)])
    print_sections(side_by_side(["", *(treebank.name for treebank in statistics.treebanks)], rows, 1, width()))


def print_variants(variants: Sequence[Variant]) -> None:
    longest = max(len(variant.name) for variant in variants)
    print_sections(Line(f"{variant.name:{longest}}  {variant.description}") for variant in variants)


def print_changes(changes: Changes, stderr: bool) -> None:
    lines = [Line(f"{changes.variant}: {count(changes.sentences, 'sentence')}, {count(changes.words, 'word')}")]
    lines += [Line(f"{step}: {times:,} changed") for step, times in changes.steps.items()]
    for counts, noun, what, style in (
        (changes.tags, "tag", "changed", ""),
        (changes.labels, "label", "changed", ""),
        (changes.undetermined, "tag", "undetermined, left unchanged", "yellow"),
    ):
        lines += [_listed(f"{count(counts.total(), noun)} {what}: ", counts, style)] if counts else []
    print_sections(lines if len(lines) > 1 else [*lines, Line("Nothing changed.")], stderr=stderr)


def _listed(title: str, counts: Mapping[str, int], style: str = "") -> Line:
    return Line(title + fitting(counted(counts), width() - len(title)), style)


def print_tagset_scores(scores: Scores) -> None:
    """Parser by tagset by metric."""
    metrics = wording.shown_metrics(scores)
    rows = [
        [system.name, f"{system.parsed:,}", *(number(system.metrics[name].value, name) for name in metrics)]
        for system in scores.systems
    ]
    print_sections(
        [Line(f"Against {scores.gold}: {count(scores.sentences, 'sentence')}")],
        side_by_side(["system [tagset]", "parsed", *metrics], rows, 2, width()),
        [Line(note, "yellow") for note in dict.fromkeys(note for system in scores.systems for note in system.notes)],
        [Line(f"Signature: {scores.signature}", "dim")],
    )


def print_intersection(found: Intersection) -> None:
    sizes = [(found.first, found.first_sentences), (found.second, found.second_sentences)]
    summary = [
        f"{count(found.shared, 'sentence')} shared",
        f"  {found.same_tokens:,} with the same tokens",
        f"  {found.shared - found.same_tokens - len(found.near):,} with the same text in other tokens",
        f"  {len(found.near):,} with nearly the same text",
        f"Tokens of the first that differ: {found.differing:,} of {found.tokens:,}",
    ]
    differences = [[_cut(first), _cut(second), f"{times:,}"] for first, second, times in found.differences[:_LISTED]]
    near = [
        Line(f"  {match.similarity:.1f}%  {match.first} and {match.second}: " + fitting(changes, 50))
        for match in found.near[:_LISTED]
        for changes in [[f'"{_cut(first)}" → "{_cut(second)}"' for first, second in match.differences]]
    ]
    print_sections(
        map(Line, summary if found.shared else summary[:1]),
        grid(
            ["", "sentences", "not shared"], [[name, f"{size:,}", f"{size - found.shared:,}"] for name, size in sizes]
        ),
        grid(["in the first", "in the second", "times"], differences, left=(0, 1)) if differences else (),
        [Line("The least alike:"), *near] if near else (),
    )


def _cut(text: str) -> str:
    return text if len(text) <= 30 else text[:29] + "…"


def print_unseen(found: Unseen) -> None:
    once = sum(times == 1 for times in found.words.values())
    lines = [
        Line(
            f"{found.found:,} of {count(found.sentences, 'sentence')} have an unseen {found.word_class}, by {found.by}"
        ),
        Line(f"Mean length: {number(found.mean_length_found)} words, against {number(found.mean_length)} in all"),
        Line(f"{count(len(found.words), found.by)} unseen, {once:,} of them only once; training has {found.known:,}"),
    ]
    lines += [_listed("Commonest: ", found.words)] * bool(found.words)
    lines += [Line(f"Wrote {count(found.written, 'sentence')}")] * bool(found.written)
    print_sections(lines)


def print_split(split: Split) -> None:
    rows = [
        [part.file, f"{part.sentences:,}", f"{part.words:,}", f"{part.repeated:,}" * (part.name != "train")]
        for part in split.parts
    ]
    print_sections(grid(["", "sentences", "words", "also in train"], rows))


def print_curve(curve: Curve) -> None:
    points = curve.points
    heading = ["sentences", *(f"{point.sentences:,}" for point in points), ""]
    rows = [["share", *(f"{point.share:g}%" for point in points), ""]]
    if any(point.trained.parsed < curve.test_sentences for point in points):
        rows.append(["parsed", *(f"{point.trained.parsed:,}" for point in points), ""])
    for name in points[0].trained.metrics:
        values = [point.trained.metrics[name].value for point in points]
        rows.append([name, *(number(value, name) for value in values), _bars(values)])
    print_sections(
        [Line(f"{curve.train}, scored on {count(curve.test_sentences, 'sentence')} of {curve.test}")],
        grid(heading, rows),
        _self_training(points),
        _phenomena(points),
        [Line(note, "yellow") for note in curve.notes],
        [Line(f"Signature: {curve.signature}|seed:{curve.seed}", "dim")],
    )


def _bars(values: Sequence[float | None], reach: Sequence[float] = ()) -> str:
    """A bar for each value, on a scale that is their own or has the given `reach`."""
    known = reach or [value for value in values if value is not None] or [0]
    low, span = min(known), max(known) - min(known) or 1
    return "".join(" " if value is None else _BARS[round((len(_BARS) - 1) * (value - low) / span)] for value in values)


def _self_training(points: list[Point]) -> Iterator[Line]:
    rows = [
        [
            f"{point.sentences:,} + {point.added:,}",
            change.metric,
            number(point.self_trained.metrics[change.metric].value, change.metric),
            f"{change.difference:+.2f}",
            wording.interval(change.interval, change.metric),
            wording.p_value(change.p),
        ]
        for point in points
        if point.self_trained
        for change in point.changes
    ]
    yield from grid(["self-trained", "", "score", "change", "95% interval", ""], rows, left=(0, 1, 5)) if rows else ()


def _phenomena(points: list[Point]) -> Iterator[Line]:
    """Pass rates, each followed by its change in points with self-training."""

    def cell(point: Point, name: str) -> str:
        before = point.trained.phenomena[name].score
        after = point.self_trained.phenomena[name].score if point.self_trained else None
        return percent(before) + (f" {round(after - before):+3d}" if before is not None and after is not None else "")

    rows = [
        [
            name,
            f"{rate.judged:,}",
            *(cell(point, name) for point in points),
            _bars([point.trained.phenomena[name].score for point in points], (0, 100)),
        ]
        for name, rate in points[-1].trained.phenomena.items()
    ]
    if rows:
        yield from grid(["phenomenon", "judged", *(f"{point.sentences:,}" for point in points), ""], rows)
        if points[0].self_trained:
            yield Line("Beside each pass rate is its change with self-training, in points.", "dim")
