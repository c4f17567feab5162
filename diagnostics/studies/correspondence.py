"""How two tagsets correspond on the same words, and how well a table maps one to the other."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct

from parseprobe.diagnostics.studies.accuracy import Accuracy, accuracy
from parseprobe.diagnostics.studies.features import word_key

KINDS = ("one-to-one", "many-to-one", "one-to-many", "many-to-many")


class TwiceTagged(NamedTuple):
    """A sentence's words in both tagsets. `source` has "" for a word that the source tokenised otherwise."""

    forms: Sequence[str]
    source: Sequence[str]
    target: Sequence[str]


class TagMapping(Struct):
    """A source tag, its `kind` of correspondence, and its words' target tags with their counts, commonest first."""

    tag: str
    count: int
    kind: str
    targets: dict[str, int]


class Trial(Struct):
    """The accuracy of each way to get the target tags, on held-out words: a `table` from each source tag to its
    commonest target, a `word_table` that also looks at the word, and `retagging` the words alone."""

    table: Accuracy
    word_table: Accuracy
    retagging: Accuracy | None


class Correspondence(Struct, kw_only=True):
    """`words` have both tags; `unaligned` ones are tokenised differently. A pairing under `noise` percent of a tag's
    words does not decide its kind. There is no `trial` on a corpus too small to hold sentences out."""

    format: int = 1
    source: str
    target: str
    words: int
    unaligned: int
    noise: float
    target_tags: int
    tags: list[TagMapping]
    trial: Trial | None


def map_tags(sentences: Iterable[TwiceTagged], noise: float) -> list[TagMapping]:
    """The source tags, commonest first."""
    forward: dict[str, Counter[str]] = defaultdict(Counter)
    backward: dict[str, Counter[str]] = defaultdict(Counter)
    pairs = Counter(pair for one in sentences for pair in zip(one.source, one.target, strict=True) if pair[0])
    for (source, target), times in pairs.items():
        forward[source][target] = backward[target][source] = times

    def usual(counts: Counter[str]) -> set[str]:
        least = min(noise * counts.total() / 100, max(counts.values()))
        return {tag for tag, times in counts.items() if times >= least}

    # A rare tag that wholly merges into a common one is one of its sources, however small its share of that one.
    sources = {target: usual(counts) for target, counts in backward.items()}
    for source, counts in forward.items():
        for target in usual(counts):
            sources[target].add(source)
    mappings = []
    for source, counts in forward.items():
        is_shared = any(len(sources[target]) > 1 for target in usual(counts))
        kind = KINDS[is_shared + 2 * (len(usual(counts)) > 1)]
        mappings.append(TagMapping(source, counts.total(), kind, dict(counts.most_common())))
    return sorted(mappings, key=lambda mapping: (-mapping.count, mapping.tag))


def run_trial(
    training: Sequence[TwiceTagged], test: Sequence[TwiceTagged], retag: Callable[[Sequence[str]], list[str]] | None
) -> Trial:
    """Learn the tables from `training`, and try them and `retag` on the words of `test` that have both tags."""
    words = [word for sentence in training for word in zip(*sentence, strict=True) if word[1]]
    table = _commonest((source, target) for _, source, target in words)
    word_table = _commonest(((word_key(form), source), target) for form, source, target in words)
    size = by_table = by_word = retagged = 0
    for sentence in test:
        guesses = retag(sentence.forms) if retag else sentence.target
        for form, source, target, guess in zip(*sentence, guesses, strict=True):
            if source:
                size += 1
                by_table += table.get(source) == target
                by_word += word_table.get((word_key(form), source), table.get(source)) == target
                retagged += guess == target
    return Trial(accuracy(by_table, size), accuracy(by_word, size), accuracy(retagged, size) if retag else None)


def _commonest(pairs: Iterable[tuple[Hashable, str]]) -> dict[Hashable, str]:
    return dict(pair for pair, _ in reversed(Counter(pairs).most_common()))
