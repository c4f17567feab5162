"""One utterance of a system beside the reference's: what matches under each equality, and what a report shows of it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct

from parseprobe.diagnostics.easy.matching import EQUALITIES, Annotation, match_each, same_span
from parseprobe.diagnostics.easy.model import Utterance

MOST_PER_CELL = 300


class Compared:
    """The chunks, or the relations, of the two sides. `pairs` is their matching under the chosen equality."""

    def __init__(self, reference: Sequence[Annotation], system: Sequence[Annotation], equality: str) -> None:
        self.reference, self.system, self.equality = reference, system, equality
        matchings = dict(zip(EQUALITIES, match_each(reference, system, list(EQUALITIES)), strict=True))
        self.correct = [len(pairs) for pairs in matchings.values()]
        self.pairs = matchings[equality]

    def confusions(self) -> Iterator[tuple[str, str]]:
        """The types of what is unmatched on both sides and has equal spans."""
        taken = set(self.pairs.values())
        spurious = [annotation for index, annotation in enumerate(self.system) if index not in taken]
        for index, missed in enumerate(self.reference):
            if spurious and index not in self.pairs:
                other = next((other for other in spurious if self._differs_in_type(missed, other)), None)
                if other:
                    spurious.remove(other)
                    yield missed.type, other.type

    def _differs_in_type(self, one: Annotation, other: Annotation) -> bool:
        ours, theirs = one.arguments, other.arguments
        return len(ours) == len(theirs) and all(
            same_span(mine, yours, self.equality) for mine, yours in zip(ours, theirs, strict=True)
        )


class Mark(Struct, array_like=True, gc=False):
    """A chunk or a relation, by the first and last form of each argument; None for an argument that is not there."""

    type: str
    spans: list[tuple[int, int] | None]
    matched: bool


class Sample(Struct, array_like=True, gc=False):
    """An utterance behind some cells of the surface of genre by relation."""

    place: str
    genre: str
    forms: list[str]
    reference: list[Mark]
    system: list[Mark]


class Sampler:
    """Keeps the first utterances with errors in each cell, and the first without."""

    def __init__(self) -> None:
        self.samples: list[Sample] = []
        self._kept: Counter[tuple[str, str, bool]] = Counter()

    def offer(self, utterance: Utterance, place: str, genre: str, *parts: Compared) -> None:
        reference = [_mark(one, index in part.pairs) for part in parts for index, one in enumerate(part.reference)]
        system = [
            _mark(one, index in taken)
            for part in parts
            for taken in [set(part.pairs.values())]
            for index, one in enumerate(part.system)
        ]
        faulty = {mark.type for mark in reference + system if not mark.matched}
        cells = {(genre, mark.type, mark.type in faulty) for mark in reference + system}
        if any(self._kept[cell] < MOST_PER_CELL for cell in cells):
            self._kept.update(cells)
            self.samples.append(Sample(place, genre, [form.text for form in utterance.forms], reference, system))


def _mark(annotation: Annotation, matched: bool) -> Mark:
    spans = [(ref.start, ref.end - 1) if ref.end else None for ref in annotation.arguments]
    return Mark(annotation.type, spans, matched)
