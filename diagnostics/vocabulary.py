"""The checks that a suite can name."""

from typing import NamedTuple


class Kind(NamedTuple):
    """A kind of check. `parameters` are as the docs print them; `…` repeats the one before it."""

    parameters: tuple[str, ...]
    meaning: str
    symmetric: bool = False

    @property
    def needs_verb(self) -> bool:
        return self.parameters[-1] == "verb"


RELATIONS: dict[str, Kind] = {
    "subject": Kind(("x", "verb"), "the surface subject (expletives too) and the main verb, not its auxiliary"),
    "auxiliary": Kind(("x", "verb"), "each auxiliary (in English, modals too) and the main verb"),
    "object": Kind(("x", "verb"), "a direct object or complement clause and its verb"),
    "complement": Kind(("x", "verb"), "an indirect or prepositional object and its verb"),
    "agent": Kind(("x", "verb"), "the doer in a passive and the verb; an agent is also a complement"),
    "attribute": Kind(("x", "verb"), "a predicate and its verb: is *tall*, finds it *odd*"),
    "modifier": Kind(
        ("x", "head"),
        "an adjunct, negation, possessor or relative clause and its head; whatever a noun, adjective or adverb governs",
    ),
    "complementizer": Kind(
        ("x", "verb"), "*that*, *if*, *que*, infinitival *to* or a preposition, and the verb that it introduces"
    ),
    "coordination": Kind(("a", "b", "…"), "conjuncts of one coordination, in any order; it may have others", True),
    "coordinator": Kind(("x", "b"), "a conjunction and the conjunct after it"),
    "apposition": Kind(("a", "b"), "two phrases in apposition, in either order", True),
    "juxtaposition": Kind(("a", "b"), "clauses side by side or parenthetical, in either order", True),
    "determiner": Kind(("x", "head"), "a determiner and its noun"),
    "particle": Kind(("x", "head"), "a particle and its verb"),
    "vocative": Kind(("x", "head"), "the one addressed and the head of the clause"),
    "remnant": Kind(("a", "b"), "what is left of a gapped clause (UD `orphan`), in either order", True),
    "attaches": Kind(("x", "head"), "any relation at all, after translation: the check for PP attachment"),
    "root": Kind(("x",), "the head of the sentence"),
}

CHECKS: dict[str, Kind] = RELATIONS | {
    "tag": Kind(("x", "TAG"), "a word and its UD part of speech (`VERB` takes in `AUX`)"),
    "feature": Kind(("x", "Name=Value"), "a word and one of its UD features"),
    "phrase": Kind(("words",), "words that form one constituent"),
    "chunk": Kind(("TYPE", "words"), "words that form one EASY chunk of that type"),
    "arc": Kind(("x", "head", "label"), "the parser's own head and label, untranslated; the file names its `scheme:`"),
}

UD_TAGS = (
    *("ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN", "NUM"),
    *("PART", "PRON", "PROPN", "PUNCT", "SCONJ", "SYM", "VERB", "X"),
)
CHUNK_TYPES = ("NV", "GN", "GP", "GA", "GR", "PV")
