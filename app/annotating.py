"""Parses in any scheme as EASY utterances, for `parse` and `convert`."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from parseprobe.adapters.schemes import Scheme, likely_scheme, require_fit
from parseprobe.diagnostics.analysis import Sentence
from parseprobe.diagnostics.easy.conversion import annotate
from parseprobe.diagnostics.easy.model import Form, Utterance
from parseprobe.diagnostics.errors import InputError

_BATCH = 500


class Parse(NamedTuple):
    """A parser's sentences for one utterance, and the `forms` to state them over, if not its own tokens."""

    sentences: list[Sentence]
    id: str
    forms: list[Form] | None = None


def utterances(parses: Iterable[Parse], scheme: Scheme | None, source: str) -> Iterator[Utterance]:
    """Without a `scheme`, the one that the first parses are in. `source` is blamed for labels that are not its own."""
    stream = iter(parses)
    while batch := list(islice(stream, _BATCH)):
        sentences = [sentence for parse in batch for sentence in parse.sentences]
        used = scheme or likely_scheme(sentences)
        scheme = used if sentences else scheme
        require_fit(used, sentences, source)
        if sentences and not any(sentence.tree or any(map(used.tag, sentence.words)) for sentence in sentences):
            mend = "Give UD's tags, or a --scheme that maps its own under `tags:`."
            raise InputError(f"{source} has no parts of speech that are known, and chunks need them", mend=mend)
        for parse in batch:
            graph = used.translate(parse.sentences, "fr")
            yield annotate(graph, parse.id, parse.forms)
            graph.dissolve()
