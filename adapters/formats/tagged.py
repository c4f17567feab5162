"""Tagged text: one word a line with its tags in columns ("vertical"), or one sentence a line as word/TAG ("inline")."""

import gzip
import io
import os
import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from html import unescape
from itertools import count
from typing import Literal, NamedTuple

from parseprobe.adapters.formats.reading import MAX_SENTENCE_BYTES, open_bytes
from parseprobe.diagnostics.errors import InputError, Place, Problem
from parseprobe.diagnostics.text import compose

Layout = Literal["vertical", "inline"]
Lines = Iterable[tuple[int, str]]

_NOT_TEXT = re.compile("[\0\udc80-\udcff]")
_MARKUP = re.compile(r"<[/!?\w][^\t]*>")
_COMMENT = re.compile(r"#\s+[^\t]*=[^\t]*|#(?: +\S*[a-z]\S*){2}[^\t]*")
_SENTENCE_TAG = re.compile(r"</?s[\s>]")
_DOCUMENT = re.compile(r"""<(?:text|doc)(?=[\s>])(?:.*?\s(?:xml:)?id=["']([^"']*))?|#\s*newdoc(?:\s+id\s*=\s*(.*))?""")
_ENTITY = re.compile(r"&#?\w+;")
_QUOTED = re.compile(r'"(?:[^"]|"")+"')
_HEADING = re.compile(r"(?:word|form|token)s? (?:[ux]?pos|tags?)\b", re.IGNORECASE)
_SEPARATORS = "/_|"
_MOST = 0.7


class Tagged(NamedTuple):
    """A sentence that starts on `line`. `source` is its lines as written, with the markup around them. Each word has
    one of the `rows`, which is its form and then its tags, and stands at one of the `positions` in `source`."""

    line: int
    source: list[str]
    rows: list[list[str]]
    positions: list[int]
    id: str | None = None
    opens_document: bool = False


def read_lines(path: str | os.PathLike[str], file: str) -> Iterator[tuple[int, str]]:
    """The numbered lines of a text file, gzip or plain, with composed accents and without their ends."""
    with open_bytes(path) as raw, io.TextIOWrapper(raw, "utf-8-sig", "surrogateescape") as stream:
        for number in count(1):
            try:
                line = stream.readline(MAX_SENTENCE_BYTES)
            except (EOFError, zlib.error, gzip.BadGzipFile) as error:
                raise InputError(f"the gzip data is damaged: {error}", Place(file)) from None
            if not line:
                return
            if _NOT_TEXT.search(line):
                raise InputError("this is not UTF-8 text", Place(file, number), "Save the file as UTF-8.")
            if len(line) == MAX_SENTENCE_BYTES:
                raise InputError(f"this line is over {MAX_SENTENCE_BYTES >> 20} MB long", Place(file, number))
            yield number, compose(line.rstrip("\n").replace("\ufeff", ""))


def layout_of(head: Sequence[str]) -> Layout | None:
    """How a text that starts with these lines is tagged, if it is."""
    lines = [line for line in map(str.strip, head) if line and not _is_aside(line)]
    rows = [line.split() for line in lines]
    if _mostly("\t" in line for line in lines):
        return "vertical"
    if separator_of(lines):
        return "inline"
    in_columns = (len(row) == len(rows[0]) > 1 and row[1] == row[1].upper() for row in rows)
    return (
        "vertical"
        if len(rows) > 1 and _mostly(in_columns) and any("".join(row[1:2]).isupper() for row in rows)
        else None
    )


def separator_of(head: Sequence[str]) -> str | None:
    """What stands between a word and its tag in most tokens of these lines."""
    tokens = [token for line in head if not _is_aside(line.strip()) for token in line.split(maxsplit=200)[:200]]
    return next((mark for mark in _SEPARATORS if _mostly(mark in token[1:-1] for token in tokens)), None)


def _mostly(answers: Iterable[bool]) -> bool:
    given = list(answers)
    return sum(given) > _MOST * len(given)


def _is_aside(line: str) -> bool:
    return bool(_MARKUP.fullmatch(line) or _COMMENT.fullmatch(line))


def read_inline(lines: Lines, file: str, head: Sequence[str]) -> Iterator[Tagged]:
    """A sentence for each line. The tag is what follows a token's last separator, so `1/2/CD` is a fraction."""
    separator = separator_of(head) or "/"
    for number, line in lines:
        if not line.strip() or _is_aside(line.strip()):
            continue
        rows = [token.rsplit(separator, 1) for token in line.split()]
        for index, row in enumerate(rows):
            if len(row) < 2 or not all(row):
                token = list(re.finditer(r"\S+", line))[index]
                place, mend = Place(file, number, token.start() + 1), f"Write each word as word{separator}TAG."
                raise InputError([Problem(f"{token[0][:40]!r} has no tag", place, mend)])
        yield Tagged(number, [line], rows, [0] * len(rows))


def read_vertical(lines: Lines, file: str, head: Sequence[str]) -> Iterator[Tagged]:
    """Sentences end at blank lines or `<s>` tags or, if the `head` of the file has neither, after `.`, `!` and `?`.

    Columns are set apart by tabs or, without any, by spaces. Among XML tags, `&amp;` and the like are read as XML.
    """
    body = "\n".join(map(str.strip, head)).strip()
    has_breaks = "\n\n" in body or bool(_SENTENCE_TAG.search(body))
    is_xml = any(_MARKUP.fullmatch(line.strip()) for line in head)
    has_tabs = "\t" in body
    document, in_document = "", 0
    for start, source in _stretches(lines, has_breaks, file):
        rows, positions, opens = [], [], False
        for position, line in enumerate(source):
            if not (bare := line.strip()):
                continue
            if bare[0] in "<#" and _is_aside(bare):
                if opening := _DOCUMENT.match(bare):
                    document, in_document, opens = opening[1] or opening[2] or "", 0, True
                continue
            if is_xml and "&" in bare:
                line = _ENTITY.sub(lambda entity: unescape(entity[0]), line)
            row = [_cell(cell.strip()) for cell in line.split("\t")] if has_tabs else line.split()
            if start + position == 1 and _HEADING.match(" ".join(row)):
                continue
            if not row[0]:
                raise InputError("this line has no word", Place(file, start + position), "Start it with the word.")
            rows.append(row)
            positions.append(position)
        if rows:
            in_document += 1
            name = f"{document}-{in_document}" if document else None
            yield Tagged(start + positions[0], source, rows, positions, name, opens)


def _cell(text: str) -> str:
    """A cell without the quotes that a spreadsheet may have put around it."""
    return text[1:-1].replace('""', '"') if text[:1] == '"' and _QUOTED.fullmatch(text) else text


def _stretches(lines: Lines, has_breaks: bool, file: str) -> Iterator[tuple[int, list[str]]]:
    """Each sentence's lines, from the tags that open before it to those that close after it, and the first's number."""
    start, size, has_words, has_ended = 1, 0, False, False
    source: list[str] = []
    for number, line in lines:
        bare = line.strip()
        is_word = bool(bare) and not (bare[0] in "<#" and _is_aside(bare))
        if has_words and not is_word and (not bare or _SENTENCE_TAG.match(bare) or _DOCUMENT.match(bare)):
            has_ended = True
        if has_ended and bare and (is_word or not bare.startswith("</")):
            yield start, source
            start, source, size, has_words, has_ended = number, [], 0, False, False
        source.append(line)
        if (size := size + len(line) + 1) > MAX_SENTENCE_BYTES:
            message = f"no sentence ends within {MAX_SENTENCE_BYTES >> 20} MB of this line, which is the limit"
            raise InputError(message, Place(file, start), "Put a blank line after each sentence.")
        if is_word:
            has_words, has_ended = True, not has_breaks and bare.split()[0] in (".", "!", "?")
    yield start, source


def write_vertical(source: Sequence[str]) -> str:
    """A sentence's lines, ended so that another may follow."""
    text = "\n".join(source).strip("\n")
    return text + ("\n" if "</s>" in text else "\n\n")


def write_inline(forms: Sequence[str], tags: Sequence[str]) -> str:
    """A sentence as word/TAG, with `_` for a space inside a word or a tag."""
    return " ".join("_".join(f"{form}/{tag}".split()) for form, tag in zip(forms, tags, strict=True)) + "\n"
