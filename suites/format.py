"""The keys and limits of a suite file, for the loader, the writer and the JSON Schema alike."""

from typing import Literal, NamedTuple

FORMAT = 1
MAX_FILE_BYTES = 50_000_000
MAX_LINES = 2_000_000
MAX_EVENTS = 3_000_000
"""A YAML event is a key, a value, or the start or end of a list, a mapping or a document."""
MAX_MARKS = 500
MAX_DEPTH = 20
MAX_TEXT_LENGTH = 5_000
MAX_VARIANTS = 10_000
MAX_FILE_VARIANTS = 200_000
MAX_CHECKS = 500
MAX_PROBLEMS = 1_000

LANGUAGE_PATTERN = r"^[A-Za-z]{2,3}([-_][A-Za-z0-9]+)*$"
TRUTH = {"true": True, "yes": True, "false": False, "no": False}


class Key(NamedTuple):
    """A key of the format. A `line` is text without a line break; `prose` may have several."""

    shape: Literal["line", "prose", "truth", "checks", "tokens", "slots", "items"]
    meaning: str
    required: bool = False


SUITE_KEYS = {
    "format": Key("line", f"The version of the format: {FORMAT}."),
    "phenomenon": Key("line", "What the items test. A path such as clitics/dative nests.", required=True),
    "language": Key("line", "The code of the language, such as en or fr.", required=True),
    "scheme": Key("line", "The annotation scheme that the arc checks are written in, such as ud."),
    "description": Key("prose", "What the phenomenon is, for the report."),
    "source": Key("prose", "Where the items come from, unless an item says otherwise."),
    "note": Key("prose", "A remark for the reader of the file."),
    "items": Key("items", "The sentences to judge.", required=True),
}

ITEM_KEYS = {
    "id": Key("line", "The item's name within its phenomenon. The default comes from the text."),
    "subtype": Key("line", "Scored as a row under the phenomenon."),
    "pair": Key("line", "Items that share this name form a minimal pair, which is also scored as a whole."),
    "text": Key("line", "The sentence. Under vary, $name is a slot.", required=True),
    "vary": Key("slots", "The fillers of each slot. Each combination is an item."),
    "tokens": Key("tokens", "The sentence's tokens, for runs on given tokens."),
    "grammatical": Key("truth", "Whether a parser that can reject sentences must accept this one."),
    "expect": Key("checks", "Checks that must hold, one a line. The dependent comes first."),
    "forbid": Key("checks", "Checks that must not hold. Needs an expect beside it."),
    "note": Key("prose", "A remark for the reader of the report."),
    "source": Key("prose", "Where the sentence comes from."),
}
