"""Bracketed trees in the style of the Penn Treebank, one a line or indented over several."""

import re
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from parseprobe.adapters.formats.reading import Block, OnFault, Reader, read_comment, sentences_of, text_stream
from parseprobe.diagnostics.analysis import Sentence, Tree, Word
from parseprobe.diagnostics.errors import Problem
from parseprobe.diagnostics.metrics.columns import PADDING, Column, Flags, Ints, ranges
from parseprobe.diagnostics.metrics.tables import TRACE, TreeTable

_OPEN, _CLOSE = b"()"
_COMMENTS = (b"#", b"*x*")
_LONGEST_UNINDENTED_TREE = 2000
_OPENING = re.compile(rb"\s*\(\s*\(?[^\s()]*")
_WIDE_SPACE = rb"(?:\xc2\xa0|\xe2\x80[\x80-\x8a\xaf]|\xe3\x80\x80)"
_WIDE_SEPARATOR = re.compile(rb"(?:^|\)|\([^\s()]*?)((?: *%s)+)" % _WIDE_SPACE, re.MULTILINE)
_SPACED_NUMBER = re.compile(rb"\([^\s()]+ +(\d{1,3}(?: \d{3})+(?:[.,]\d+)?)\)")
_ESCAPES = str.maketrans({"(": "-LRB-", ")": "-RRB-"} | dict.fromkeys(map(chr, range(33)), "\u00a0"))


def read_trees(text: str, file: str, on_fault: OnFault = None) -> Iterator[Sentence]:
    """The trees of `text`. A malformed one raises InputError, or goes to `on_fault` and is skipped.

    Forms stay as written (`-LRB-`). An empty tree, `(())`, gives a sentence with no words and no tree.
    """
    return sentences_of(Reader(text_stream(text), file, scan), view, on_fault)


def write_tree(sentence: Sentence) -> str:
    """A sentence's tree on one line, with its line end. Brackets in words are escaped, and spaces do not break."""
    if sentence.tree is None:
        return "(())\n"
    parts: list[str] = []
    pending: list[Tree | None] = [sentence.tree]
    while pending:
        if (node := pending.pop()) is None:
            parts.append(")")
        elif node.form is not None:
            parts.append(f" ({node.label.translate(_ESCAPES) or '_'} {node.form.translate(_ESCAPES) or '_'})")
        else:
            parts.append(f" ({node.label.translate(_ESCAPES)}")
            pending += [None, *reversed(node.children)]
    return "".join(parts)[1:] + "\n"


def view(table: TreeTable, index: int) -> Sentence:
    """One tree of a table, as objects. Fragments that share a line become children of one unlabelled root."""
    sentence = Sentence([])
    for line in table.source.text(index).split("\n"):
        if line.lstrip().startswith("#"):
            read_comment(line, sentence)
        elif "(" in line:
            break
    words, phrases = (slice(*bounds[index : index + 2]) for bounds in (table.word_bounds, table.phrase_bounds))
    tags, labels = table.tag[words], table.label[phrases]
    leaves = list(zip(tags.texts(), table.form[words].texts(), strict=True))
    if not leaves:
        return sentence
    sentence.words = [Word(form, xpos=tag) for tag, form in leaves if tag != TRACE]
    nodes = [Tree(tag, form=form) for tag, form in leaves] + [Tree(label) for label in labels.texts()]
    depths = table.word_depth[words].tolist() + table.depth[phrases].tolist()
    path = [Tree("")]
    for node in np.argsort(np.concatenate((tags.start, labels.start))).tolist():
        path[depths[node] + 1 :] = [nodes[node]]
        path[-2].children.append(nodes[node])
    sentence.tree = path[0] if len(path[0].children) > 1 else path[0].children[0]
    return sentence


class _Tokens:
    """The brackets and the runs of other characters (atoms) in a block."""

    def __init__(self, data: bytes, numbers_have_spaces: bool = False) -> None:
        codes = np.frombuffer(data, np.uint8)
        is_bracket = (codes | 1) == _CLOSE
        in_atom = (codes > 32) ^ is_bracket
        if not data.isascii() and _has_wide_space(codes):
            for match in _WIDE_SEPARATOR.finditer(data):
                in_atom[match.start(1) : match.end(1)] = False
        if numbers_have_spaces:
            for match in _SPACED_NUMBER.finditer(data):
                in_atom[match.start(1) : match.end(1)] = True
        self.last_byte = np.flatnonzero(in_atom[:-1] > in_atom[1:])
        """Of each atom."""
        in_atom[1:] = in_atom[1:] > in_atom[:-1]
        self.position = np.flatnonzero(in_atom | is_bracket)
        self.initial = codes[self.position]
        self.opens, self.closes = self.initial == _OPEN, self.initial == _CLOSE
        self.is_atom = ~(self.opens | self.closes)
        self.depth = np.zeros(len(self.position) + 1, np.int32)
        """Before each token."""
        np.cumsum(self.opens.view(np.int8) - self.closes.view(np.int8), out=self.depth[1:])
        self.opens_word = self.opens & _ahead(self.is_atom, 1) & _ahead(self.is_atom, 2) & _ahead(self.closes, 3)
        self.is_stray = self.is_atom & ~(_behind(self.opens, 1) | _behind(self.opens_word, 2))


def _has_wide_space(codes: NDArray[np.uint8]) -> bool:
    return re.search(_WIDE_SPACE, codes[codes > 127].tobytes()) is not None


def _ahead(flags: Flags, steps: int) -> Flags:
    return np.concatenate((flags, np.zeros(steps, bool)))[steps:]


def _behind(flags: Flags, steps: int) -> Flags:
    return np.concatenate((np.zeros(steps, bool), flags))[: len(flags)]


def scan(block: Block, blank_lines: bool = False) -> TreeTable:
    """The whole trees of a block. A line that is no tree is a sentence with a fault.

    With `blank_lines`, and each tree on one line, a blank line is an empty sentence, as some parsers fail.
    """
    data = block.data
    tokens = _Tokens(data)
    if tokens.is_stray.any() and re.search(rb" \d\d\d[) .,]", data) and _SPACED_NUMBER.search(data):
        tokens = _Tokens(data, numbers_have_spaces=True)
    line_bounds = np.flatnonzero(np.frombuffer(b"\n" + data[: -len(PADDING)], np.uint8) == 10)
    line_tokens = np.searchsorted(tokens.position, line_bounds)
    first_line, end_line = _find_trees(block, tokens, line_bounds, line_tokens)
    if blank_lines and (end_line - first_line == 1).all():
        blanks = np.flatnonzero(np.diff(line_tokens) == 0)
        first_line = np.sort(np.append(first_line, blanks[block.last | (blanks < first_line.max(initial=0))]))
        end_line = first_line + 1
    first, end = line_tokens[first_line], line_tokens[end_line]
    faults = _find_faults(block, tokens, first, end)

    sound = np.ones(len(first), bool)
    sound[list(faults)] = False
    in_tree = np.ones(len(tokens.position), bool)
    gaps = np.concatenate(([0], end[sound]))
    in_tree[ranges(gaps, np.append(first[sound], len(in_tree)) - gaps)] = False
    words = np.flatnonzero(tokens.opens_word & in_tree)
    brackets = np.flatnonzero(
        ((tokens.opens ^ tokens.opens_word) | (tokens.closes ^ _behind(tokens.opens_word, 3))) & in_tree
    )
    opens = tokens.opens[brackets]
    depth_after = np.cumsum(opens.view(np.int8) * np.int8(2) - np.int8(1))
    level = depth_after - opens
    # Among the brackets of one level, each opening one is followed by the one that closes it.
    order = np.argsort(level.astype(np.min_scalar_type(level.max(initial=0))), kind="stable")
    closing = np.empty(len(brackets), np.int64)
    closing[order[::2]] = order[1::2]
    opening = np.flatnonzero(opens)
    phrases = brackets[opening]

    words_before = _count_before(tokens.opens_word & in_tree)
    atoms_before = _count_before(tokens.is_atom)
    atom_end = np.append(tokens.last_byte + 1, 0)
    word_atom = atoms_before[words].astype(np.int64)
    label_start = tokens.position[phrases + 1]
    label_end = np.where(tokens.is_atom[phrases + 1], atom_end[atoms_before[phrases].astype(np.int64)], label_start)
    source_ends = line_bounds[end_line]
    word_bounds = np.append(words_before[first].astype(np.int64), len(words))
    return TreeTable(
        file=block.file,
        source=Column(data, np.concatenate(([0], source_ends))[:-1], source_ends),
        line=block.first_line + first_line,
        faults=faults,
        word_bounds=word_bounds,
        form=Column(data, tokens.position[words + 2], atom_end[word_atom + 1]),
        tag=Column(data, tokens.position[words + 1], atom_end[word_atom]),
        word_depth=(tokens.depth[words] - np.repeat(tokens.depth[first], np.diff(word_bounds))).astype(np.int64),
        phrase_bounds=np.append(np.searchsorted(phrases, first), len(phrases)),
        label=Column(data, label_start, label_end),
        start=words_before[phrases].astype(np.int64),
        end=words_before[brackets[closing[opening]]].astype(np.int64),
        depth=level[opening],
    )


def _count_before(flags: Flags) -> NDArray[np.int32]:
    counts = np.zeros(len(flags) + 1, np.int32)
    np.cumsum(flags, out=counts[1:])
    return counts


def _find_trees(block: Block, tokens: _Tokens, line_bounds: Ints, line_tokens: Ints) -> tuple[Ints, Ints]:
    """The first line of each tree, and the line after its last.

    A tree ends where its brackets balance. If they never do, it ends before the next line that is indented no further
    than its first, so that one lost bracket costs one sentence.
    """
    lines = np.flatnonzero(np.diff(line_tokens))
    first_token = line_tokens[lines]
    before, after = tokens.depth[first_token], tokens.depth[line_tokens[lines + 1]]
    initial = tokens.initial[first_token]
    if (before == after).all() and (initial == _OPEN).all():
        return lines, lines + 1

    position = tokens.position[first_token].tolist()
    indent = (position - line_bounds[lines]).tolist()
    depth, initials = [*before.tolist(), int(after[-1])], initial.tolist()
    firsts: list[int] = []
    lasts: list[int] = []
    line = 0
    while line < len(lines):
        first, line = line, line + 1
        if initials[first] != _OPEN and block.data.startswith(_COMMENTS, position[first]):
            continue
        while initials[first] == _OPEN and depth[line] > depth[first]:
            if line == len(lines):
                if not block.last:
                    return lines[firsts], lines[lasts] + 1
                break
            if indent[line] > indent[first] or initials[line] == _CLOSE:
                line += 1
                continue
            ahead = after[line : line + _LONGEST_UNINDENTED_TREE]
            closing = line + int(np.argmax(ahead <= depth[first]))
            if after[closing] == depth[first] and _opening(block, position[closing]) != _opening(
                block, position[first]
            ):
                line = closing + 1
            elif after[closing] > depth[first] and len(ahead) < _LONGEST_UNINDENTED_TREE and not block.last:
                return lines[firsts], lines[lasts] + 1
            break
        firsts.append(first)
        lasts.append(line - 1)
    return lines[firsts], lines[lasts] + 1


def _opening(block: Block, position: int) -> bytes:
    match = _OPENING.match(block.data, position)
    return match[0] if match else b""


def _find_faults(block: Block, tokens: _Tokens, first: Ints, end: Ints) -> dict[int, Problem]:
    faults: dict[int, Problem] = {}
    if not len(first):
        return faults
    edges = np.column_stack((first, end)).ravel()
    lowest = np.minimum.reduceat(tokens.depth, edges)[::2]
    surplus = tokens.depth[end] - tokens.depth[first]
    strays = np.flatnonzero(tokens.is_stray)
    next_stray = np.append(strays, end[-1])[np.searchsorted(strays, first)]
    for tree in np.flatnonzero((surplus != 0) | (lowest < tokens.depth[first]) | (next_stray < end)).tolist():
        token, mend = first[tree], "Balance the brackets, and write -LRB- and -RRB- for those that are words."
        too_low = np.flatnonzero(tokens.depth[token + 1 : end[tree] + 1] < tokens.depth[token])
        if tokens.is_atom[token]:
            message, mend = "this line is not a tree", "A tree starts with a bracket, and a comment with #."
        elif len(too_low):
            token, message = token + too_low[0], "this bracket closes nothing"
        elif surplus[tree]:
            message = f"this tree lacks {surplus[tree]} closing bracket{'s' * int(surplus[tree] > 1)}"
        else:
            token, message, mend = next_stray[tree], "this word has no tag of its own", "Write each word as (TAG word)."
        faults[tree] = block.problem(int(tokens.position[token]), message, mend, point=True)
    return faults
