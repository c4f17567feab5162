"""The `tagset` commands' results, in the terminal."""

import textwrap
from collections import Counter
from collections.abc import Iterator

from parseprobe.diagnostics.profile.wording import count, percent
from parseprobe.diagnostics.studies.accuracy import Accuracy, TaggerScores, TaggingScores
from parseprobe.diagnostics.studies.correspondence import KINDS, Correspondence, Trial
from parseprobe.diagnostics.studies.inventory import Inventory
from parseprobe.reports.grid import Line, grid, side_by_side
from parseprobe.reports.scores.wording import number
from parseprobe.reports.studies.printing import fitting, print_sections, width

_CONFUSIONS = 10
_LEAST_ROOM = 30
_CLASSES = {True: "closed", False: "open", None: "rare"}


def print_inventory(inventory: Inventory) -> None:
    """A row for each tag. A closed class's words go on for as many lines as they need."""
    title = (
        f"{inventory.corpus}, column {inventory.column}: {count(len(inventory.tags), 'tag')} on "
        f"{count(inventory.words, 'word')}, of which {percent(inventory.ambiguous)} can have another tag"
    )
    heading = ["tag", "count", "%", "words", "class"]
    rows = [
        [entry.tag, f"{entry.count:,}", number(entry.share), f"{entry.types:,}", _CLASSES[entry.closed]]
        for entry in inventory.tags
    ]
    room = _room(heading, rows)
    full = []
    for row, entry in zip(rows, inventory.tags, strict=True):
        words = " ".join(word.replace(" ", "\u00a0") for word in entry.words) + " …" * (len(entry.words) < entry.types)
        first, *others = textwrap.wrap(words, room, break_long_words=False, break_on_hyphens=False)
        full += [[*row, first], *([""] * len(row) + [line] for line in others)]
    print_sections([Line(title)], _with_text(heading, full, (0, 4)))


def _room(heading: list[str], rows: list[list[str]]) -> int:
    """The width that is left beside a grid."""
    return max(_LEAST_ROOM, width() - max(len(line.text) for line in grid(heading, rows)) - 2)


def _with_text(heading: list[str], rows: list[list[str]], left: tuple[int, ...], last: str = "") -> Iterator[Line]:
    """A grid whose rows end with a text, which may be wider than the terminal."""
    for line in grid([*heading, last], rows, left=(*left, len(heading))):
        yield line._replace(text=line.text[: width()]) if line.style == "dim" else line


def print_correspondence(mapping: Correspondence) -> None:
    title = (
        f"{mapping.source} → {mapping.target}: {count(len(mapping.tags), 'tag')} to {mapping.target_tags:,}, "
        f"on {count(mapping.words, 'word')}"
    )
    title += f"; {mapping.unaligned:,} more are tokenised differently" * bool(mapping.unaligned)
    heading = ["tag", "words", "kind"]
    rows = [[tag.tag, f"{tag.count:,}", tag.kind] for tag in mapping.tags]
    room = _room(heading, rows)
    words: Counter[str] = Counter()
    for row, tag in zip(rows, mapping.tags, strict=True):
        row.append(fitting((f"{name} {_share(100 * times / tag.count)}" for name, times in tag.targets.items()), room))
        words[tag.kind] += tag.count
    tags = Counter(tag.kind for tag in mapping.tags)
    kinds = [[kind, f"{tags[kind]:,}", number(100 * words[kind] / mapping.words)] for kind in KINDS]
    print_sections(
        [Line(title)],
        _with_text(heading, rows, (0, 2), "becomes"),
        grid(["kind", "tags", "% of words"], kinds),
        _trial(mapping.trial) if mapping.trial else [Line("There are too few sentences to try a table on.")],
    )


def _share(share: float) -> str:
    return "100%" if share == 100 else "<0.1%" if share < 0.1 else f"{min(share, 99.9):.1f}%"


def _trial(trial: Trial) -> Iterator[Line]:
    ways = {"a table of tags": trial.table, "a table of words and tags": trial.word_table, "retagging": trial.retagging}
    rows = [[name, number(result.score)] for name, result in ways.items() if result]
    yield from grid([f"on {count(trial.table.words, 'held-out word')}", "accuracy"], rows)
    if trial.retagging and trial.retagging.score is not None and trial.table.score is not None:
        loss = trial.retagging.score - trial.table.score
        yield Line(f"A table of tags {'loses' if loss > 0 else 'gains'} {abs(loss):.2f} points against retagging.")


def print_tagging_scores(scores: TaggingScores) -> None:
    systems = scores.systems
    rows: dict[str, list[Accuracy | None]] = {"all words": [system.accuracy for system in systems]}
    if any(system.known for system in systems):
        rows["known words"] = [system.known for system in systems]
        rows["unknown words"] = [system.unknown for system in systems]
    genres = [(genre, [system.genres.get(genre) for system in systems]) for genre in systems[0].genres]
    table = []
    for name, results in (*rows.items(), *genres):
        sizes = {result.words for result in results if result}
        size = f"{sizes.pop():,}" if len(sizes) == 1 else ""
        table.append([name, size, *(number(result.score if result else None) for result in results)])
    print_sections(
        [Line(f"Tagging accuracy against {scores.gold}")],
        side_by_side(["", "words", *(system.name for system in systems)], table, 2, width(), bold="all words"),
        *map(_confusions, systems),
    )


def _confusions(system: TaggerScores) -> Iterator[Line]:
    errors = system.accuracy.words - system.accuracy.correct
    yield Line(f"{system.name}: {count(errors, 'error')} against column {system.column}")
    yield from (Line(note, "yellow") for note in system.notes)
    heading = ["gold", "tagged", "count", "% of errors"]
    listed = system.confusions[:_CONFUSIONS]
    rows = [[it.gold, it.system, f"{it.count:,}", f"{it.share:.1f}"] for it in listed]
    if rows:
        room = _room(heading, rows)
        rows = [[*row, fitting(it.examples, room, " ")] for row, it in zip(rows, listed, strict=True)]
        yield from _with_text(heading, rows, (0, 1), "as in")
