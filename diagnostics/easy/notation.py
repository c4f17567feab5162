"""An utterance as the PEAS paper prints it."""

from collections import Counter

from parseprobe.diagnostics.easy.model import Ref, Relation, Utterance

_UNSAID = ("faux", "sujet")


def peas(utterance: Utterance) -> str:
    """The chunked forms on one line, then a relation a line: `<GN1> le chat </GN1>`, `SUJ_V(GN1, NV1)`."""
    counts: Counter[str] = Counter()
    names: dict[Ref, str] = {}
    pieces = [form.text for form in utterance.forms]
    for chunk in utterance.chunks:
        counts[chunk.type] += 1
        names[chunk.ref] = f"{chunk.type}{counts[chunk.type]}"
    for ref, name in reversed(names.items()):
        pieces[ref.start] = f"<{name}> {pieces[ref.start]}"
        pieces[ref.end - 1] += f" </{name}>"
    return "\n".join([" ".join(pieces), *(_relation(relation, utterance, names) for relation in utterance.relations)])


def _relation(relation: Relation, utterance: Utterance, names: dict[Ref, str]) -> str:
    arguments = [names.get(ref) or _form(ref, utterance) for ref in relation.arguments]
    flags = [name if value == "vrai" else value for name, value in relation.flags.items() if value not in _UNSAID]
    return f"{relation.type.replace('-', '_')}({', '.join(arguments + flags)})"


def _form(ref: Ref, utterance: Utterance) -> str:
    """In quotes, and numbered as in a suite where it occurs twice."""
    if ref.start == ref.end:
        return f"?{ref.dangling}" if ref.dangling else "_"
    text = utterance.words(ref.start, ref.end)
    same = [index for index, form in enumerate(utterance.forms) if form.text == text]
    return f'"{text}"' + (f"#{same.index(ref.start) + 1}" if len(same) > 1 and ref.start in same else "")
