"""Finds a system's utterance for each of the reference's, and restates it over the reference's forms."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from parseprobe.diagnostics.alignment import align, is_same_text
from parseprobe.diagnostics.analysis import Sentence, Word
from parseprobe.diagnostics.easy.model import Ref, Utterance, running_text
from parseprobe.diagnostics.items import Span
from parseprobe.diagnostics.text import pairing_key


class Pairing:
    """Hands out a system's utterances by their text. It reads ahead only where they are not in the same order."""

    def __init__(self, system: Iterable[Utterance]) -> None:
        self._unread = iter(system)
        self._by_text: dict[str, list[Utterance]] = {}
        self._by_id: dict[str, str] = {}

    def take(self, reference: Utterance) -> Utterance | None:
        """The system's analysis of `reference`, over the same forms; None if it has none."""
        key = _key(reference)
        while not self._by_text.get(key) and (utterance := next(self._unread, None)):
            self._by_id[utterance.id] = found = _key(utterance)
            self._by_text.setdefault(found, []).append(utterance)
        if key not in self._by_text:
            key = self._by_id.get(reference.id, key)
            if key not in self._by_text or not _is_respelled(reference, self._by_text[key][0]):
                return None
        waiting = self._by_text[key]
        utterance = waiting.pop(next((n for n, other in enumerate(waiting) if other.id == reference.id), 0))
        if not waiting:
            del self._by_text[key]
        self._by_id.pop(utterance.id, None)
        return project(utterance, reference)

    def left_over(self) -> Iterator[Utterance]:
        """The utterances that nothing took."""
        for waiting in self._by_text.values():
            yield from waiting
        yield from self._unread


def _key(utterance: Utterance) -> str:
    return pairing_key("".join([form.text for form in utterance.forms]))


def _as_sentences(utterance: Utterance) -> list[Sentence]:
    return [Sentence([Word(form.text) for form in utterance.forms])]


def _is_respelled(reference: Utterance, system: Utterance) -> bool:
    text, sentences = reference.text, _as_sentences(system)
    return is_same_text(text, sentences, align(text, sentences))


def covered_forms(forms: list[Span], words: list[Span | None]) -> list[range]:
    """The forms that each word overlaps, given where both are in one text."""
    owners = {offset: index for index, form in enumerate(forms) for offset in range(*form)}
    found = ([owners[offset] for offset in range(*word) if offset in owners] if word else [] for word in words)
    return [range(indices[0], indices[-1] + 1) if indices else range(0) for indices in found]


def project(system: Utterance, reference: Utterance) -> Utterance:
    """`system` over the forms of `reference`. What covers part of a form covers that form."""
    if [form.text for form in system.forms] == [form.text for form in reference.forms]:
        return system
    text, spans = running_text(form.text for form in reference.forms)
    covered = covered_forms(spans, align(text, _as_sentences(system)))

    def moved(ref: Ref) -> Ref:
        if forms := [form for indices in covered[ref.start : ref.end] for form in indices]:
            return Ref(min(forms), max(forms) + 1, ref.chunk)
        return Ref(0, 0, False, system.words(ref.start, ref.end)) if ref.end > ref.start else ref

    chunks = [replace(chunk, start=(ref := moved(chunk.ref)).start, end=ref.end) for chunk in system.chunks]
    relations = [replace(relation, arguments=tuple(map(moved, relation.arguments))) for relation in system.relations]
    return Utterance(system.id, reference.forms, chunks, relations, line=system.line)
