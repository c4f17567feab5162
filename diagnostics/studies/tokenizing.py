"""One tokenisation for every tagset, so that the tags of several taggers line up."""

import re
from collections.abc import Iterable, Iterator

_ABBREVIATIONS = "mr mrs ms dr prof st jr sr vs etc inc ltd corp co mt fig vol pp cf al mme mlle mm env av apr"
_ELISIONS = "jusqu|lorsqu|puisqu|quoiqu|qu|[cdjlmnst]"
_PRONOUNS = "je|tu|ils?|elles?|(?<=[td]-)on|nous|vous|ce|les?|la|lui|leur|moi|toi|y|en"
_WHOLE = "rendez-vous|(?:add|head|spot)-on"
_LETTER = r"[\w\u0300-\u036f\u0900-\u0963\u0971-\u0dff\u0e31-\u0e4e\u064b-\u065f\u05b0-\u05bd]"
_END = rf"(?!{_LETTER})"
_CLITIC = rf"n['’]t{_END}|['’](?:s|m|d|re|ve|ll){_END}|-(?:t-)?(?:{_PRONOUNS})(?!{_LETTER}|-(?!(?:{_PRONOUNS}){_END}))"
_TOKEN = re.compile(
    rf"""(?:https?://|www\.)\S*[\w/=\#]
    |[\w.+-]{{1,64}}@[\w-]+(?:\.[\w-]+)+
    |(?:{_WHOLE}){_END}
    |(?:[^\W\d_]\.){{2,}}|(?:{_ABBREVIATIONS.replace(" ", "|")})\.|(?-i:[A-HJ-Z])\.(?=\s+\w)
    |\d{{1,3}}(?:[\u00a0\u202f]\d{{3}})+(?:,\d+)?{_END}|\d+(?:[.,:/]\d+)+
    |(?<={_LETTER})(?:{_CLITIC})
    |(?:{_ELISIONS})['’](?={_LETTER})(?!(?:s|m|d|re|ve|ll){_END})
    |{_LETTER}(?:(?!{_CLITIC})[-'’&]?{_LETTER})*
    |[.!?]+|-+|``|''|\S""",
    re.VERBOSE | re.IGNORECASE,
)
_TERMINAL = re.compile(r"[.!?…。！？]+")
_CLOSING = frozenset(")]}”’»")
_LONGEST_SENTENCE = 1000


def tokenize(text: str) -> list[str]:
    """Punctuation, English clitics (*n't*, *'s*) and French ones (*l'*, *-il*) are tokens. Hyphenated words, numbers,
    addresses and abbreviations stay whole, and no words are joined."""
    return _TOKEN.findall(text)


def split_sentences(lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """Each sentence of running text, with the number of its first line. A blank line always ends one."""
    start, text, size, has_ended = 0, "", 0, False
    for number, line in lines:
        if text and not line.strip():
            yield start, text
            text, size, has_ended = "", 0, False
        end = -1
        for token in _TOKEN.finditer(line):
            form, is_spaced = token[0], token.start() > end
            closes = form in _CLOSING or (not is_spaced and form in ('"', "'", "''"))
            opens = not (closes or form[0].islower() or form[0] in ",;:.!?")
            if (has_ended and opens and (is_spaced or not text[-1].isascii())) or size == _LONGEST_SENTENCE:
                yield start, text
                text, size = "", 0
            start = start if text else number
            text += " " * (is_spaced and bool(text)) + form
            has_ended = bool(_TERMINAL.fullmatch(form)) or (has_ended and closes)
            size, end = size + 1, token.end()
    if text:
        yield start, text
