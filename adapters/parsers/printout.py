"""A program's output while it is still arriving, with banners and log lines among the parses."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from parseprobe.adapters.formats import read_sentences
from parseprobe.diagnostics.analysis import Sentence
from parseprobe.diagnostics.errors import InputError, Problem

if TYPE_CHECKING:
    from parseprobe.adapters.formats.easy_files import Fragments

_ROW = re.compile(r"\d+([-.]\d+)?\t")
_TREE = re.compile(r"\s*\(\s*[^\s()]*\s*([()]|[^\s()]+\s*\)|$)")
_XML = re.compile(rb"(?:\xef\xbb\xbf)?\s*<(?:\?xml|DOCUMENT|Document|E|Sentence)[\s>]")
_LONGEST_LINE = 1 << 22
_MOST_LINES = 100_000


class Printout:
    """Cuts the stream where sentences end, for the readers of the formats. `junk` is the last that was unreadable."""

    def __init__(self) -> None:
        self.junk = ""
        self._rest = b""
        self._comments: list[str] = []
        self._lines: list[str] = []
        self._depth = 0
        self._rows: list[str] = []
        self._trees: list[str] = []
        self._xml: Fragments | None = None

    def add(self, chunk: bytes) -> Iterator[Sentence]:
        *lines, self._rest = (self._rest + chunk).split(b"\n")
        self._rest = self._rest[:_LONGEST_LINE]
        for text in lines:
            if self._xml or _XML.match(text):
                self._take_xml(text)
            else:
                self._take(text.decode("utf-8-sig", errors="replace").rstrip("\r"))
        return self._read()

    def finish(self) -> Iterator[Sentence]:
        return self.add(b"\n\n")

    def _take_xml(self, text: bytes) -> None:
        if self._xml is None:
            from parseprobe.adapters.formats.easy_files import Fragments

            self._xml = Fragments("its output", self._note)
        self._xml.add(text)

    def _take(self, text: str) -> None:
        # An unfinished tree ends where the next starts, so that a lost bracket costs one sentence.
        if (
            not text.strip()
            or (self._depth and text[0] in "(#" and self._ends_tree(text))
            or len(self._lines) > _MOST_LINES
        ):
            self._close()
        if not text.strip():
            return
        if self._depth or (not self._lines and _TREE.match(text)):
            self._lines.append(text)
            self._depth = max(0, self._depth + text.count("(") - text.count(")"))
            if not self._depth:
                self._close()
        elif self._lines or _ROW.match(text):
            self._lines.append(text)
        elif text.startswith("#"):
            self._comments = [*self._comments[-100:], text]
        else:
            self.junk = text.strip()[:200]

    def _ends_tree(self, text: str) -> bool:
        """A line at the margin goes on with a tree only in a printer that indents nothing."""
        return text[0] == "#" or text.count("(") == text.count(")") > 1 or text.split()[0] == self._lines[0].split()[0]

    def _close(self) -> None:
        if self._lines:
            finished = self._rows if _ROW.match(self._lines[0]) else self._trees
            finished += [*self._comments, *self._lines, ""]
        self._comments, self._lines, self._depth = [], [], 0

    def _read(self) -> Iterator[Sentence]:
        finished, self._rows, self._trees = (self._rows, self._trees), [], []
        yield from self._xml.sentences() if self._xml else ()
        for lines in filter(None, finished):
            try:
                yield from read_sentences("\n".join(lines).replace("\0", "\ufffd"), "its output", self._note)
            except InputError as error:
                self._note(error.problems[0])

    def _note(self, problem: Problem) -> None:
        self.junk = f"{problem.message}: {problem.source.strip()[:200]}".removesuffix(": ")
