"""Slips in the layout of a suite's YAML, said in the suite's terms rather than in YAML's."""

import re
from collections.abc import Iterator, Sequence

from parseprobe.suites.format import ITEM_KEYS, SUITE_KEYS

_KEYS = "|".join(SUITE_KEYS | ITEM_KEYS)
_SPACING = re.compile(
    rf"^ *+(?:(?:-|(?:- ++)?(?:{_KEYS}):)?(?P<odd>[^\S \t\n])"
    r"|(?P<tab>\t)[ \t]*+[^\s#]"
    rf"|(?:(?:- ++)?(?:{_KEYS}):|-(?=(?:{_KEYS}):|[a-z|]++\())(?P<none>\S))",
    re.MULTILINE,
)
_ITEM_KEY = re.compile(rf"( *+(- ++)?)({'|'.join(ITEM_KEYS)}):")
_BARE_CHECK = re.compile(r" *+(?:- ++)?[a-z|]++\(")


def spacing_slips(source: str) -> Iterator[tuple[int, str, str]]:
    """The offset, message and mend of each place where YAML needs a plain space and has another, or none."""
    for match in _SPACING.finditer(source):
        if match["none"]:
            at = match.start("none")
            yield at, f'YAML needs a space after this "{source[at - 1]}"', "Add one."
        else:
            kind = "a tab" if match["tab"] else f"a no-break or special space (U+{ord(match['odd']):04X})"
            at = match.start("tab" if match["tab"] else "odd")
            yield at, f"{kind} stands where YAML needs a plain space", "Replace it with spaces."


def indentation_slip(lines: Sequence[str], number: int) -> tuple[int, str, str] | None:
    """The column, message and mend for a line that YAML refuses, if it is out of line with the item above it."""
    line = lines[number] if number < len(lines) else ""
    above = (_ITEM_KEY.match(lines[at]) for at in range(min(number, len(lines)) - 1, -1, -1))
    first = next((key for key in above if key and key[2]), None)
    if not first:
        return None
    if key := _ITEM_KEY.match(line):
        margin = len(line) - len(line.lstrip(" "))
        wanted = first[1].index("-") if key[2] else len(first[1])
        if margin != wanted:
            what, model = ("this item", "the item above") if key[2] else (key[3], f"its item's {first[3]}")
            return margin, f"{what} is not aligned with {model}", f"Indent it by {wanted} spaces, not {margin}."
    elif _BARE_CHECK.match(line):
        mend = 'Write it after "expect: ". Several go below that key, each after "- " at the same indentation.'
        return len(line) - len(line.lstrip(" ")), "this check is not in its place under expect or forbid", mend
    return None
