"""Moving or relabelling the checked arc of a right parse must fail the check."""

import pytest
from msgspec.structs import replace
from support import ROOT, corpus

from parseprobe.adapters.formats import read_file
from parseprobe.adapters.schemes import load_scheme
from parseprobe.diagnostics.alignment import align
from parseprobe.diagnostics.analysis import Analysis
from parseprobe.diagnostics.items import Check, Item
from parseprobe.diagnostics.judging import judge
from parseprobe.diagnostics.results import ParserInfo

BOTH = {"nsubj": "subject", "det": "determiner", "amod": "modifier", "appos": "apposition", "mark": "complementizer"}
CHECKED = {
    "ud": BOTH | {"obj": "object", "obl:agent": "agent", "nmod": "modifier", "obl": "attaches", "conj": "coordination"},
    "clear": BOTH | {"dobj": "object", "nsubjpass": "subject", "auxpass": "auxiliary", "conj": "coordination"},
}
OTHER_LABELS = ["nsubj", "appos", "mark", "aux", "cc", "dep"]
# Arcs whose two ends the conventions let stand for each other. Moving a word across one makes no other parse.
SAME_PLACE = {"conj", "cop", "aux", "auxpass", "acomp", "appos", "parataxis", "list"}
SAME_PLACE |= {"flat", "fixed", "compound", "goeswith", "nummod"}


def neighbours(words, position):
    """The positions joined to this one by SAME_PLACE arcs, by a name or a date, or as parts of one preposition."""
    found = {position}
    for _ in words:
        for index, word in enumerate(words, 1):
            head = words[word.head - 1]
            close = {word.upos, head.upos} & {"PROPN", "NUM"} and word.label.startswith(("nmod", "amod"))
            if word.head and found & {index, word.head} and (word.label.partition(":")[0] in SAME_PLACE or close):
                found |= {index, word.head}
    return found


def mutants(words, index):
    word = words[index]
    below = {index + 1}
    for _ in words:
        below |= {place for place, other in enumerate(words, 1) if other.head in below}
    for place, head in enumerate(words, 1):
        if (word.form, head.form) == ("a", "few"):
            continue  # one expression, whichever word heads it
        if place not in below | neighbours(words, word.head) and head.upos in ("NOUN", "VERB", "ADJ", "PRON", "PROPN"):
            yield replace(word, head=place)
    alike = {word.label.partition(":")[0].removesuffix("pass")}
    if word.label == "nmod" and not any(other.head == index + 1 and other.label == "case" for other in words):
        alike.add("appos")  # a title beside a name
    if any(other.head == word.head and other.label == "expl:subj" for other in words):
        alike.add("nsubj")  # the pivot beside a dummy subject
    for label in OTHER_LABELS:
        if label not in alike and word.label != "obl":
            yield replace(word, label=label)


def survivors(golds, scheme, language):
    """How many mutants were judged, and those that passed."""
    translate, tried, passed = load_scheme(scheme).translate, 0, []
    for gold in golds:
        words = [replace(word, deps="") for word in gold.words]
        spans = align(gold.text, [gold])

        def verdict(item, words, gold=gold):
            return judge(item, ParserInfo("p", "p"), Analysis([replace(gold, words=words)]), translate).verdict

        for index, word in enumerate(words):
            in_figure = "NUM" in (word.upos, words[word.head - 1].upos)
            if word.label not in CHECKED[scheme] or spans.count(spans[index]) > 1 or in_figure:
                continue
            check = Check("", (CHECKED[scheme][word.label],), ((spans[index],), (spans[word.head - 1],)))
            item = Item("item", language, "mutation", gold.text, (check,))
            for mutant in mutants(words, index) if verdict(item, words) == "pass" else ():
                tried += 1
                if verdict(item, [*words[:index], mutant, *words[index + 1 :]]) != "fail":
                    passed.append(
                        f"{gold.text} {word.form}: {word.label} -> {mutant.label} {words[mutant.head - 1].form}"
                    )
    return tried, passed


@pytest.mark.parametrize(("language", "scheme"), [("en", "ud"), ("en", "clear"), ("fr", "ud")])
def test_no_mutant_of_the_cases_passes(language, scheme):
    tried, passed = survivors(read_file(ROOT / "tests/cases" / language / f"right.{scheme}.conllu"), scheme, language)
    assert tried > 40
    assert passed == []


@pytest.mark.parametrize(("language", "name"), [("en", "en_ewt-ud-test"), ("fr", "fr_sequoia-ud-train")])
def test_no_mutant_of_a_treebank_passes(language, name):
    golds = [gold for gold in read_file(corpus(f"ud/{name}.conllu")) if 5 <= len(gold.words) <= 10]
    tried, passed = survivors(golds[:400], "ud", language)
    assert tried > 4000
    assert passed == []
