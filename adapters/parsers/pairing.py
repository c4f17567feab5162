"""Finding which parse belongs to which text, by spelling and never by position."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from parseprobe.diagnostics.analysis import Analysis, Sentence
from parseprobe.diagnostics.text import compose, pairing_key, unescape


def token_key(sentence: Sentence) -> str:
    return pairing_key(" ".join(form for form, _, _ in sentence.tokens()))


def text_key(sentence: Sentence) -> str:
    return pairing_key(sentence.text) if sentence.text else token_key(sentence)


def to_analysis(sentences: Sequence[Sentence]) -> Analysis:
    """Printed sentences as one answer. A comment `# readings = N` counts the analyses, and 0 is a rejection."""
    parsed = [sentence for sentence in sentences if sentence.words]
    readings = 1 if parsed else 0
    for sentence in parsed:
        for comment in sentence.comments:
            name, _, value = (part.strip("# ") for part in comment.partition("="))
            if name == "readings" and value.isdecimal():
                readings *= int(value)
    return Analysis(parsed, readings)


class Shelf:
    """Stored parses, looked up by text. Consecutive sentences that together spell a text are its parse too."""

    def __init__(self, sentences: Iterable[Sentence]) -> None:
        self._sentences = list(sentences)
        by_tokens = [token_key(sentence) for sentence in self._sentences]
        by_text = [pairing_key(s.text) if s.text else key for s, key in zip(self._sentences, by_tokens, strict=True)]
        self._indexes = [_Index(by_tokens)] if by_text == by_tokens else [_Index(by_tokens), _Index(by_text)]

    def find(self, text: str) -> list[Sentence] | None:
        key = pairing_key(text)
        candidates = [self._sentences[run] for index in self._indexes for run in index.runs(key)]
        if len(candidates) < 2:
            return candidates[0] if candidates else None
        return max(candidates, key=lambda candidate: _likeness(candidate, text))


class _Index:
    def __init__(self, keys: list[str]) -> None:
        self._keys = keys
        self._starts: dict[str, list[int]] = defaultdict(list)
        for position, key in enumerate(keys):
            self._starts[key].append(position)

    def runs(self, key: str) -> Iterator[slice]:
        if key and key in self._starts:
            yield from (slice(start, start + 1) for start in self._starts[key])
            return
        for length in range(1, len(key)):
            for start in self._starts.get(key[:length], ()):
                end, spelled = start + 1, length
                while spelled < len(key) and end < len(self._keys) and key.startswith(self._keys[end], spelled):
                    spelled += len(self._keys[end])
                    end += 1
                if spelled == len(key):
                    yield slice(start, end)


def _likeness(sentences: list[Sentence], text: str) -> tuple[bool, bool, int]:
    """Tells apart the parses of texts that differ only in spaces or quotes, such as *a part* and *apart*."""
    forms = [compose(unescape(form)) for sentence in sentences for form, _, _ in sentence.tokens()]
    stated = compose(" ".join(sentence.text or "" for sentence in sentences))
    same_words = len(set(forms) & set(text.split())) - len(set(forms) - set(text.split()))
    return pairing_key("".join(forms)) == pairing_key(text), stated.split() == text.split(), same_words
