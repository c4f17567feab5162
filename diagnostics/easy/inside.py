"""What the words inside an EASY chunk are. EASY leaves them unmarked, since they come from closed classes."""

import re
from collections.abc import Iterator

from parseprobe.diagnostics.analysis import Word
from parseprobe.diagnostics.easy import french
from parseprobe.diagnostics.easy.model import Chunk

_TAGS = {"NV": "VERB", "PV": "VERB", "GA": "ADJ", "GR": "ADV"}
_INFINITIVE = re.compile(r".*(er|ir|[îêt]tre|dre|aire|oire|uire|[dlr]ire|[uv]ivre|mpre|ncre|clure)")
_PRONOUNS = (
    french.SUBJECT_CLITICS
    | french.RELATIVE_PRONOUNS
    | french.PREPOSITIONAL_PRONOUNS
    | {"moi", "toi", "lui", "eux", "soi", "ça", "cela", "ceci", "lequel", "laquelle", "lesquels", "lesquelles"}
)


def loose_tag(form: str) -> str:
    """The part of speech of a form outside the chunks."""
    if not any(map(str.isalnum, form)):
        return "PUNCT"
    if form in french.INTERJECTIONS:
        return "INTJ"
    return "CCONJ" if form in french.CONJUNCTIONS else "ADP" if form in french.PREPOSITIONS else "SCONJ"


def chunk_head(chunk: Chunk, forms: list[str]) -> int:
    """The last form, but for what trails a head: a clitic, *-ci*, a number, punctuation."""
    index = chunk.end - 1
    while index > chunk.start and _trails(forms[index], forms[index - 1], chunk.type):
        index -= 1
    return index


def _trails(form: str, before: str, kind: str) -> bool:
    if form.startswith("-") or form in ('"', ")", "»", ",", "."):
        return True
    if kind in ("NV", "PV"):
        return before in ("-", "-t", "-t-") or form in ("pas", "jamais")
    return form.isdigit() and before.isalpha() and before not in french.PREPOSITIONS | french.DETERMINERS


def inner_words(chunk: Chunk, forms: list[str], words: list[Word]) -> Iterator[tuple[int, int, str]]:
    """Tag the chunk's words, and give each but the head with the word that it leans on and a label."""
    head = chunk_head(chunk, forms)
    is_verbal = chunk.type in ("NV", "PV")
    is_name = words[head].form[:1].isupper() and head > 0
    words[head].upos = _TAGS.get(chunk.type) or ("PRON" if forms[head] in _PRONOUNS else "PROPN" if is_name else "NOUN")
    if is_verbal:
        words[head].feats = _verb_form(chunk, forms, head)
    for index in range(chunk.start, chunk.end):
        if index != head:
            form = forms[index]
            opens = chunk.type in ("GP", "PV") and (
                index == chunk.start or (forms[index - 1] in french.PREPOSITION_OPENERS and form in french.PREPOSITIONS)
            )
            if opens:
                words[index].upos, label = "ADP", "preposition"
            elif words[index].upos == "PUNCT":
                label = "punctuation"
            elif is_verbal:
                words[index].upos, label = _before_a_verb(form)
            else:
                words[index].upos, label = _before_a_noun(form, words[index].form, is_name)
            yield index, head, label


def _verb_form(chunk: Chunk, forms: list[str], head: int) -> str:
    has_subject = any(
        french.bare(form) in french.SUBJECT_CLITICS - {"nous", "vous"} for form in forms[chunk.start : chunk.end]
    )
    form = forms[head]
    if has_subject:
        return "VerbForm=Fin"
    if form.endswith("ant"):
        return "VerbForm=Part"
    return "VerbForm=Inf" if chunk.type == "PV" or _INFINITIVE.fullmatch(form) else ""


def _before_a_verb(form: str) -> tuple[str, str]:
    if form in french.NE or form in french.NEGATIONS:
        return "ADV", "negation"
    return ("PRON", "clitic") if french.is_enclitic(f"-{french.bare(form)}") else ("ADV", "inner")


def _before_a_noun(form: str, written: str, in_name: bool) -> tuple[str, str]:
    if form in french.DETERMINERS or form in french.TOUT:
        return "DET", "determiner"
    if form in french.PREPOSITIONS:
        return "ADP", "preposition"
    if in_name and written[:1].isupper():
        return "PROPN", "name"
    return "NUM" if form[:1].isdigit() else "ADJ", "inner"
