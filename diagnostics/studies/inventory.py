"""A tagset as its corpus defines it: each tag with its words."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable

from msgspec import Struct

from parseprobe.diagnostics.studies.features import TaggedWords, word_key

_MOST_CLOSED_WORDS = 300
_MOST_NOVELTY = 0.04
_FEW_WORDS = 20


class TagEntry(Struct):
    """`share` is the tag's percentage of the corpus, and `types` counts its different words. `words` has all of them
    for a `closed` class and the commonest for an open one, each with its count. `closed` is None for a tag too
    rare to tell, whose few words are all there."""

    tag: str
    count: int
    share: float
    types: int
    closed: bool | None
    words: dict[str, int]


class Inventory(Struct, kw_only=True):
    """`ambiguous` is the percentage of words that have another tag somewhere else in the corpus."""

    format: int = 1
    corpus: str
    column: str
    sentences: int
    words: int
    ambiguous: float
    tags: list[TagEntry]


def take_inventory(
    sentences: Iterable[TaggedWords], corpus: str, column: str, examples: int, closed: Collection[str]
) -> Inventory:
    """Tags come commonest first. Those named in `closed` are closed classes whatever their words suggest."""
    seen: Counter[tuple[str, str]] = Counter()
    size = 0
    for forms, tags in sentences:
        seen.update(zip(forms, tags, strict=True))
        size += 1
    by_tag: dict[str, Counter[str]] = defaultdict(Counter)
    spellings: dict[tuple[str, str], str] = {}
    for (form, tag), times in seen.most_common():
        by_tag[tag][spellings.setdefault((word_key(form), tag), form)] += times
    readings, total = Counter(word for word, _ in spellings), seen.total()
    entries = []
    for tag, words in by_tag.items():
        is_closed = tag in closed or _is_closed(words)
        listed = dict(words.most_common(examples if is_closed is False else None))
        entries.append(TagEntry(tag, words.total(), 100 * words.total() / total, len(words), is_closed, listed))
    ambiguous = sum(times for (form, _), times in seen.items() if readings[word_key(form)] > 1)
    return Inventory(
        corpus=corpus,
        column=column,
        sentences=size,
        words=total,
        ambiguous=100 * ambiguous / max(total, 1),
        tags=sorted(entries, key=lambda entry: (-entry.count, entry.tag)),
    )


def _is_closed(words: Counter[str]) -> bool | None:
    """Whether a new word is unlikely. By Good and Turing, its chance is the share of the words that were seen once."""
    if len(words) <= _FEW_WORDS:
        return words.total() >= 3 * len(words) or None
    once = sum(times == 1 for times in words.values())
    return len(words) <= _MOST_CLOSED_WORDS and once <= _MOST_NOVELTY * words.total()
