"""What to write in place of a name that is no check, such as a dependency label."""

from parseprobe.diagnostics.errors import suggest
from parseprobe.diagnostics.vocabulary import CHECKS

_DEPENDENCY_LABELS = {
    "subject": "nsubj csubj nsubjpass csubjpass expl",
    "object": "obj dobj ccomp",
    "complement": "iobj dative obl:arg indirect_object indirect-object",
    "agent": "obl:agent",
    "auxiliary": "aux auxpass",
    "attribute": "attr acomp oprd",
    "modifier": "amod advmod nmod nummod advcl acl relcl poss neg obl:mod",
    "attaches": "obl prep pobj dep",
    "complementizer": "mark",
    "coordination": "conj",
    "coordinator": "cc",
    "apposition": "appos",
    "juxtaposition": "parataxis",
    "determiner": "det",
    "particle": "prt compound:prt",
    "remnant": "orphan",
}
_BY_LABEL = {label: name for name, labels in _DEPENDENCY_LABELS.items() for label in labels.split()}
_BY_EASY_NAME = {f"mod-{head}": "modifier" for head in "vnarp"} | {
    "suj-v": "subject",
    "aux-v": "auxiliary",
    "cod-v": "object",
    "cpl-v": "complement",
    "atb-so": "attribute",
    "coord": "coordination",
    "juxt": "juxtaposition",
}


def mend_name(name: str, arguments: list[str]) -> str:
    """The check that was probably meant. EASY puts the dependent first, but a label is written in either order."""
    label, as_written, swapped = name.lower(), ", ".join(arguments), ", ".join(reversed(arguments))
    if ours := _BY_EASY_NAME.get(label):
        return f"Write {ours}({as_written})."
    if ours := _BY_LABEL.get(label) or _BY_LABEL.get(label.partition(":")[0]):
        if CHECKS[ours].symmetric or len(arguments) != 2:
            return f"Checks have plain names: {ours}({as_written})"
        return (
            "Checks have plain names, and the dependent comes first.\n"
            f"Write {ours}({swapped}) if {arguments[1]} depends on {arguments[0]}, or else {ours}({as_written})."
        )
    return suggest(name, CHECKS)
