"""A hard test set: the sentences with a word of some class that the training data lacks."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fnmatch import fnmatchcase
from functools import cache
from itertools import islice
from random import Random

from parseprobe.adapters.schemes import load_scheme
from parseprobe.diagnostics.analysis import Word
from parseprobe.diagnostics.errors import InputError, Place, suggest
from parseprobe.diagnostics.studies.features import word_key
from parseprobe.diagnostics.studies.samples import Unseen
from parseprobe.diagnostics.vocabulary import UD_TAGS
from parseprobe.files import StrPath, write_pieces
from parseprobe.studies.corpora import Corpus, Passage, Paths, open_corpus
from parseprobe.studies.watched import watched

_SAMPLE = 50


def unseen(
    train: Paths,
    corpus: Paths,
    output: StrPath | None = None,
    *,
    word_class: str | Sequence[str] = "VERB",
    by: str | None = None,
    anywhere: bool = False,
    column: str | int | None = None,
    limit: int | None = None,
    seed: int = 1,
    progress: bool = False,
) -> Unseen:
    """Find the sentences of `corpus` with a word of a class that `train` lacks in that class, or lacks `anywhere`.

    A class is a UD part of speech, a tag or a pattern of tags (`V*`). Words are compared `by` "lemma" where both sides
    have lemmas, or else by "form". `output` gets the sentences, or a random sample of `limit` of them, in order.
    """
    classes = [word_class] if isinstance(word_class, str) else list(word_class)
    with open_corpus(train) as training, open_corpus(corpus) as source:
        for side in (training, source):
            side.column(None)
            side.require_other(output)
        by = _compared_by(by, training, source)
        known = {key for _, keys in _words(training, classes, by, column, anywhere, progress) for key in keys}
        words: Counter[str] = Counter()
        found: list[int] = []
        size = length = length_found = 0
        for size, (passage, keys) in enumerate(_words(source, classes, by, column, False, progress), 1):
            length += len(passage.forms)
            if new := [key for key in keys if key not in known]:
                words.update(new)
                found.append(size)
                length_found += len(passage.forms)
        kept = set(Random(seed).sample(found, limit) if limit is not None and limit < len(found) else found)
        if output is not None:
            write_pieces(output, (one.written for number, one in enumerate(source.passages(), 1) if number in kept))
    return Unseen(
        corpus=source.name,
        word_class=" or ".join(classes),
        by=by,
        known=len(known),
        sentences=size,
        found=len(found),
        written=len(kept) * (output is not None),
        mean_length=length / size,
        mean_length_found=length_found / len(found) if found else None,
        words=dict(words.most_common()),
    )


def _compared_by(given: str | None, *sides: Corpus) -> str:
    if given not in (None, "lemma", "form"):
        raise InputError(f"words cannot be compared by {given}", mend="Choose lemma or form.")
    for side in sides:
        if not any(word.lemma for passage in islice(side.passages(), _SAMPLE) for word in passage.view().words):
            if given == "lemma":
                raise InputError("there are no lemmas here", Place(side.name), "Compare --by form.")
            return "form"
    return given or "lemma"


def _words(
    corpus: Corpus, classes: list[str], by: str, column: str | int | None, every_word: bool, progress: bool
) -> Iterator[tuple[Passage, list[str]]]:
    """Each sentence, with its words of those classes."""
    own = corpus.column(column) if corpus.format == "vertical" else "xpos"
    is_member = _membership(classes)
    tags: set[str] = set()
    has_members = False
    for passage in watched(corpus.passages(own), f"Reading {corpus.name}", progress):
        if corpus.format == "conllu":
            words = [
                (word.upos, word.xpos, (by == "lemma" and word.lemma) or word.form) for word in passage.view().words
            ]
        else:
            words = [(tag, tag, form) for form, tag in zip(passage.forms, passage.tags, strict=True)]
        keys = [word_key(word) for upos, xpos, word in words if every_word or is_member(upos, xpos)]
        has_members = has_members or bool(keys)
        tags.update(() if has_members else (xpos or upos for upos, xpos, _ in words))
        yield passage, keys
    if not has_members:
        mend = f"Give --class a tag or a pattern such as 'V*'. {suggest(classes[0], sorted(tags)[:60])}"
        raise InputError(f"no word here is of the class {' or '.join(classes)}", Place(corpus.name), mend)


def _membership(classes: list[str]) -> Callable[[str, str], bool]:
    """Whether a word with these two tags is of one of the classes. VERB takes in AUX, as it does in checks."""
    universal = {name for name in classes if name in UD_TAGS} | ({"AUX"} if "VERB" in classes else set())

    @cache
    def is_member(upos: str, xpos: str) -> bool:
        if any(tag == name or fnmatchcase(tag, name) for name in classes for tag in (upos, xpos)):
            return True
        word = Word("", upos=upos, xpos=xpos)
        return bool(universal) and (load_scheme("ptb").tag(word) or load_scheme("ftb").tag(word)) in universal

    return is_member
