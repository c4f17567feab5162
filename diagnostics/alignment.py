"""Places a parser's words in the text, through characters, whatever it did to the tokens."""

from collections.abc import Sequence

from parseprobe.diagnostics.analysis import Sentence
from parseprobe.diagnostics.items import Span
from parseprobe.diagnostics.text import compose, fold, unescape


def align(text: str, sentences: Sequence[Sentence]) -> list[Span | None]:
    """The span of each word, across `sentences`; None for a word that is nowhere in the text."""
    folded = fold(text)
    forms = [form for sentence in sentences for form, _, _ in sentence.tokens()]
    token_spans = _place(forms, folded, 0, len(folded))
    if not any(sentence.multiwords for sentence in sentences):
        return token_spans
    spans: list[Span | None] = []
    words = (sentence.words[start:end] for sentence in sentences for _, start, end in sentence.tokens())
    for span, parts in zip(token_spans, words, strict=True):
        spans += (
            _share_out([part.form for part in parts], folded, span) if span and len(parts) > 1 else [span] * len(parts)
        )
    return spans


def _share_out(forms: list[str], text: str, token: Span) -> list[Span | None]:
    """Each word's part of a token such as *dámelo*. The words of a contraction such as *du* all have the whole."""
    spans = _place(forms, text, *token)
    for span, form in zip(spans, forms, strict=True):
        if span is None or (span[1] - span[0] < 2 and text[slice(*span)] != fold(form)):
            return [token] * len(forms)
    return spans


def is_same_text(text: str, sentences: Sequence[Sentence], spans: list[Span | None]) -> bool:
    """Whether most of the parser's words stand in the text, respelled or not."""
    folded = fold(text)
    forms = [word.form for sentence in sentences for word in sentence.words]
    placed = [(folded[slice(*span)] if span else "", form) for span, form in zip(spans, forms, strict=True)]
    differing = sum(there != fold(form) and "".join(there.split()) != _respell(form) for there, form in placed)
    contracted = sum(part.last - part.first + 1 for sentence in sentences for part in sentence.multiwords)
    return (differing - contracted) * 2 <= len(forms)


def _place(forms: list[str], text: str, start: int, end: int) -> list[Span | None]:
    """The spans of `forms` in `text[start:end]`, which is folded."""
    spans: list[Span | None] = []
    cursor = start
    for form in map(fold, forms):
        found = text.find(form, cursor, end)
        if found < 0 or (found > cursor and not text[cursor:found].isspace()):
            return _place_loosely(forms, text, start, end)
        cursor = found + len(form)
        spans.append((found, cursor))
    return _place_loosely(forms, text, start, end) if text[cursor:end].strip() else spans


def _place_loosely(forms: list[str], text: str, start: int, end: int) -> list[Span | None]:
    """For forms that respell, add or drop something: pair characters by edit distance, insertions first."""
    from rapidfuzz.distance import Indel

    spelled = [_respell(form) for form in forms]
    owners = [index for index, form in enumerate(spelled) for _ in form]
    offsets = [offset for offset in range(start, end) if not text[offset].isspace()]
    places: list[list[int]] = [[] for _ in forms]
    ours = theirs = 0
    for block in Indel.opcodes("".join(spelled), "".join(text[offset] for offset in offsets)).as_matching_blocks():
        # What lies between two matches was respelled: *à le* for *au*, *will* for *wo*.
        unmatched, gap = owners[ours : block.a], offsets[theirs : block.b]
        for owner in set(unmatched):
            places[owner] += gap
        for owner, offset in zip(owners[block.a :][: block.size], offsets[block.b :][: block.size], strict=True):
            places[owner].append(offset)
        ours, theirs = block.a + block.size, block.b + block.size
    return [(min(place), max(place) + 1) if place else None for place in places]


def _respell(form: str) -> str:
    bare = fold(compose(unescape(form)))
    bare = '"' if bare == "''" else bare
    return "".join((bare.replace("_", " ") if bare.strip("_") else bare).split())
