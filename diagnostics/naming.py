"""From the words that a check names to spans of the text, and back."""

import re
import unicodedata
from functools import lru_cache

from parseprobe.diagnostics.errors import InputError, suggest
from parseprobe.diagnostics.items import Span
from parseprobe.diagnostics.text import fold

# The ends of the blocks of Thai, Lao, Tibetan, Myanmar, Khmer, kana and Han: scripts that do not space their words.
_UNSPACED = (
    "\u0e00\u109f",
    "\u1780\u17ff",
    "\u3005\u30ff",
    "\u3400\u9fff",
    "\uf900\ufaff",
    "\uff66\uff9f",
    "\U00020000\U0003ffff",
)
_NEGATION = re.compile(r"(?<=\w)n't(?!\w)")
_BEFORE_NEGATION = {"can": "ca", "will": "wo", "shall": "sha"}
_NUMBER_MARK = re.compile(r"(?<=\d)[.,](?=\d)")
_PART = re.compile(r"([^\[\]]*)\[([^\[\]]+)\]([^\[\]]*)")
_NEEDS_QUOTES = re.compile(r"""[\s,()|#$"“”„«»]|^[\W_]+$""")
_CHOICES_SHOWN = 6


def _is_mark(character: str) -> bool:
    return character > "\x7f" and (unicodedata.category(character)[0] == "M" or character in "\u00ad\u200c\u200d")


def _is_unspaced(character: str) -> bool:
    return character >= "\u0e00" and any(block[0] <= character <= block[1] for block in _UNSPACED)


def is_boundary(folded: str, at: int) -> bool:
    """Whether a word may start or end at that offset of a folded text."""
    if at == 0 or at == len(folded):
        return True
    before, after = folded[at - 1], folded[at]
    if before == " " or after == " ":
        return True
    if _is_mark(after):
        return False
    if (before.isalnum() or _is_mark(before)) and after.isalnum():
        return bool(_NEGATION.match(folded, at)) or _is_unspaced(before) or _is_unspaced(after)
    if "'" in (before, after):
        return not _NEGATION.match(folded, at - 1 if after == "'" else max(at - 2, 0))
    return not (_NUMBER_MARK.match(folded, at) or _NUMBER_MARK.match(folded, at - 1))


def occurrences(folded: str, wanted: str) -> list[Span]:
    """Each place where the folded word or phrase `wanted` stands whole in a folded text."""
    pieces = wanted.split()
    if len(pieces) > 1 and (not folded.isprintable() or "  " in folded):
        pattern = re.compile("(?=({}))".format(r"\s+".join(map(re.escape, pieces))))
        spans = (match.span(1) for match in pattern.finditer(folded))
        return [span for span in spans if is_boundary(folded, span[0]) and is_boundary(folded, span[1])]
    if len(pieces) > 1:
        wanted = " ".join(pieces)
    found = []
    start = folded.find(wanted)
    while start >= 0:
        end = start + len(wanted)
        if is_boundary(folded, start) and is_boundary(folded, end):
            found.append((start, end))
        start = folded.find(wanted, start + 1)
    if wanted in _BEFORE_NEGATION and "n't" in folded:
        contracted = occurrences(folded, _BEFORE_NEGATION[wanted] + "n't")
        found = sorted(found + [(start, end - 3) for start, end in contracted])
    return found


def _candidates(folded: str, wanted: str) -> list[Span]:
    """The occurrences of `wanted` as it is written or else, with brackets, those of its bracketed part."""
    found = occurrences(folded, wanted)
    if found or not (part := _PART.fullmatch(wanted)) or not part[2].strip():
        return found
    before, _, after = part.groups()
    whole = "".join(part.groups())
    spans = [(start + len(before), end - len(after)) for start, end in occurrences(folded, whole)]
    return [(start, end) for start, end in spans if folded[start:end].split() == part[2].split()]


_numbered_candidates = lru_cache(maxsize=64)(_candidates)
"""A word that needs a number is looked for once, however many checks name it."""


def find_span(text: str, folded: str, words: str, number: int | None = None) -> Span:
    """The span that `words`, or `words#number`, names in `text`. `folded` is `fold(text)`."""
    found = (_candidates if number is None else _numbered_candidates)(folded, fold(words))
    if number is None and len(found) == 1:
        return found[0]
    if number is not None and 1 <= number <= len(found):
        return found[number - 1]
    if not found:
        raise InputError(f'"{words}" is not a word of "{text}"', mend=_mend_missing(text, folded, words))
    times = {1: "once", 2: "twice"}.get(len(found), f"{len(found)} times")
    choices = [f"  {name_span(text, span)}  {_in_context(text, span)}" for span in found[:_CHOICES_SHOWN]]
    so = "" if number is None else f", so there is no #{number}"
    raise InputError(f'"{words}" occurs {times} in "{text}"{so}', mend="\n".join(["Write one of:", *choices]))


def _in_context(text: str, span: Span) -> str:
    start, end = span
    return f"…{text[max(start - 15, 0) : start]}[{text[start:end]}]{text[end : end + 15]}…"


def _mend_missing(text: str, folded: str, words: str) -> str:
    if words.startswith("$") and words[1:2].isalpha():
        return f"{words} is a slot only in an item that lists it under vary."
    if len(words) > 2 and words[0] == words[-1] == "'":
        return f'Single quotes are apostrophes. Write "{words[1:-1]}".'
    close = suggest(words, dict.fromkeys(re.findall(r"\w+", text)))
    start = folded.find(fold(words))
    if start < 0:
        return close
    return f"{close} For a part of a word, write {name_span(text, (start, start + len(words)))}."


def name_span(text: str, span: Span) -> str:
    """The shortest argument that names exactly that span of `text`: `saw#2`, `dá[me]lo`, `"with a fork"`."""
    folded = fold(text)
    start, end = span
    while start < end and text[start].isspace():
        start += 1
    while start < end and text[end - 1].isspace():
        end -= 1
    left, right = start, end
    while not is_boundary(folded, left):
        left -= 1
    while not is_boundary(folded, right):
        right += 1
    words = text[start:end]
    if (left, right) != (start, end):
        words = f"{text[left:start]}[{words}]{text[end:right]}"
    elif _NEGATION.match(folded, end):
        words = next((full for full, cut in _BEFORE_NEGATION.items() if cut == folded[start:end]), words)
    found = _candidates(folded, fold(words)) if start < end else []
    if (start, end) not in found:
        raise InputError(f'no argument can name characters {span[0]} to {span[1]} of "{text}"')
    return quote(words) + (f"#{found.index((start, end)) + 1}" if len(found) > 1 else "")


def quote(words: str) -> str:
    """`words` as one argument of a check."""
    if not _NEEDS_QUOTES.search(words):
        return words
    return '"{}"'.format(words.replace('"', "”"))
