"""Each detector's subtypes, and the checks that they give."""

import pytest
from parses import sentences

from parseprobe.adapters.schemes import load_scheme
from parseprobe.diagnostics.phenomena import detect

SIGNED = "It/PRON/nsubj:pass/3 was/AUX/aux:pass/3 signed/VERB/root/0 by/ADP/case/5 May/PROPN/{}/3"
ATE = "We/PRON/nsubj/2 ate/VERB/root/0 rice/NOUN/obj/2 with/ADP/case/5 forks/NOUN/{}"


@pytest.mark.parametrize(
    ("language", "parse", "kind", "checks"),
    [
        ("en", SIGNED.format("obl:agent"), "passive-agent/plain-agent", "agent(May signed) subject(It signed)"),
        ("en", SIGNED.format("obl"), "passive-agent/not-an-agent", "attaches(May signed) !agent(May signed)"),
        ("en", ATE.format("obl/2"), "pp-attachment/verb", "attaches(forks ate)"),
        ("en", ATE.format("nmod/3"), "pp-attachment/noun", "attaches(forks rice)"),
        (
            "en",
            "Eva/PROPN/nsubj/5 ,/PUNCT/punct/3 Mum/NOUN/appos/1 ,/PUNCT/punct/3 left/VERB/root/0",
            "apposition/loose-subject",
            "apposition(Mum Eva)",
        ),
        (
            "en",
            "tea/NOUN/root/0 ,/PUNCT/punct/3 milk/NOUN/conj/1 or/CCONJ/cc/5 gin/NOUN/conj/1",
            "coordination/lists",
            "coordination(tea milk gin) coordinator(or gin)",
        ),
        (
            "en",
            "men/NOUN/root/0 whom/PRON/obj/4 we/PRON/nsubj/4 met/VERB/acl:relcl/1",
            "relative-clauses/object-relative",
            "modifier(met men) object(whom met)",
        ),
        (
            "en",
            "We/PRON/nsubj/3 'll/AUX/aux/3 go/VERB/root/0",
            "clitics/will-and-would",
            "auxiliary('ll go) subject(We go)",
        ),
        ("fr", "Il/PRON/nsubj/3 lui/PRON/iobj/3 ment/VERB/root/0", "clitics/dative", "complement(lui ment)"),
        (
            "es",
            "Me/PRON/iobj/3 lo/PRON/obj/3 dio/VERB/root/0",
            "clitics/clusters",
            "complement(Me dio) object(lo dio)",
        ),
        (
            "cs",
            "Eva/PROPN/nsubj/3 se/PRON/expl:pv/3 směje/VERB/root/0",
            "clitics/reflexive",
            "object|complement(se směje)",
        ),
        (
            "de",
            "Eva/PROPN/nsubj/3 ist/AUX/cop/3 klug/ADJ/root/0",
            "attributes/copula",
            "attribute(klug ist) subject(Eva ist)",
        ),
    ],
)
def test_subtypes_and_their_checks(language, parse, kind, checks):
    phenomenon, subtype = kind.split("/")
    (instance,) = detect(load_scheme("ud").translate(sentences(parse), language), [phenomenon])
    written = [
        f"{'!' * fact.forbidden}{'|'.join(fact.names)}({' '.join(node.word.form for node in fact.words)})"
        for fact in instance.facts
    ]
    assert (instance.subtype, " ".join(written), instance.settled) == (subtype, checks, True)


def test_a_phrase_with_one_place_to_hang_is_no_instance():
    parse = "We/PRON/nsubj/2 ate/VERB/root/0 with/ADP/case/4 forks/NOUN/obl/2"
    assert detect(load_scheme("ud").translate(sentences(parse), "en"), ["pp-attachment"]) == []
