import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parseprobe.diagnostics.checks import CheckError, parse_check, split_checks, write_check
from parseprobe.diagnostics.naming import name_span
from parseprobe.diagnostics.text import compose
from parseprobe.diagnostics.vocabulary import RELATIONS


def marked(argument, text):
    """The text with what the argument names between angle brackets."""
    (((start, end),),) = parse_check(f"root({argument})", text).arguments
    return f"{text[:start]}<{text[start:end]}>{text[end:]}"


@pytest.mark.parametrize(
    ("argument", "expected"),
    [
        ("cat", "The <cat> catches bobcats."),
        ("THE", "<The> cat"),
        ("le", "Donne-<le>-lui."),
        ("l'", "Elle <l’>a vu."),
        ("a", "Elle l’<a> vu."),
        ("’s", "She<'s> left."),
        ("n't", "He has<n’t> called."),
        ("has", "He <has>n't called."),
        ("can", "I <ca>n't go."),
        ("will", "I <wo>n't go."),
        ("can#2", "I can and <ca>n't."),
        ("won", "He <won> and won't stop."),
        ("can't", "I <can't> go."),
        ("saw#2", "I saw a <saw>."),
        ("saw#1", "I <saw> it."),
        ("3", "Take <3> of 3.5 kilos."),
        ("U.S.", "The <U.S.> won."),
        ("$5", "It costs <$5>."),
        (unicodedata.normalize("NFD", "été"), "Un <Été> chaud"),
        ("οδος", "Η <ΟΔΟΣ>"),
        ('"with a fork"', "She ate <with\u00a0a  fork>."),
        ("“with a fork”", "She ate <with a fork>."),
        ("«\u00a0le chat\u00a0»", "Voici <le chat>."),
        ('","#2', "a, b<,> c"),
        ('")"', "a (b<)> c"),
        ('"_"', "a <_> c"),
        ('"C#"', "We like <C#>."),
        ('"the cat"#2', "The cat saw <the cat>."),
        ("dá[me]lo", "Dá<me>lo ya."),
        ("[can]not", "I <can>not."),
        ('"[sic]"', "a sic <[sic]> b"),
        ("猫", "我的<猫>睡觉"),
        ("แมว", "<แมว>กินปลา"),
        ("कम", "कमी <कम> है"),
    ],
)
def test_naming(argument, expected):
    assert marked(argument, expected.replace("<", "").replace(">", "")) == expected


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("object(saw, I)", ["occurs twice", "saw#1", "saw#2"]),
        ("object(saw#3, I)", ["no #3"]),
        ("object(saw#0, I)", ["no #0"]),
        ("object(owsl, I)", ["not a word", "Did you mean owls?"]),
        ("object(owl, I)", ["[owl]s"]),
        ("object(don, I)", ["not a word"]),
        ("nsubj(hunt, Owls)", ["subject(Owls, hunt)"]),
        ("nsubj:pass(hunt, Owls)", ["subject(Owls, hunt)"]),
        ("iobj(Owls, hunt)", ["or else complement(Owls, hunt)"]),
        ("conj(I, owls)", ["coordination(I, owls)"]),
        ("subject('a saw', hunt)", ['quotes: "a saw"']),
        ("subject(I hunt)", ["Put a comma"]),
        ("not subject(I, hunt)", ["forbid"]),
        ("root\uff08hunt\uff09", ["full-width"]),
        (f"root({'I|' * 100}I)", ["at most 100"]),
        ("SUJ-V(Owls, hunt)", ["subject(Owls, hunt)"]),
        ("subjet(I, hunt)", ["Did you mean subject?"]),
        ("subject(I)", ["takes 2 arguments, not 1"]),
        ("coordination(I)", ["at least 2"]),
        ("subject(I, hunt", ["no closing parenthesis"]),
        ("subject(I, hunt).", ["after the closing parenthesis"]),
        ("subject(I, )", ["empty"]),
        ('subject("I saw, hunt)', ["not closed"]),
        ("subject(a saw, hunt)", ['"a saw"']),
        ("subject('owls', hunt)", ["Single quotes"]),
        ("subject(I, i)", ["same"]),
        ("coordination(I, owls, I)", ["same"]),
        ("subject(_, _)", ["names no word"]),
        ("root(_)", ["names no word"]),
        ("subject(_|I, hunt)", ["any word"]),
        ("tag(hunt, _)", ["value"]),
        ("tag(hunt, verb)", ["Did you mean VERB?"]),
        ("feature(owls, plural)", ["Number=Plur"]),
        ("feature(owls, Number=Plural)", ["Number=Plur."]),
        ('chunk(NP, "a saw")', ["type of chunk"]),
        ("phrase(owls)", ["any parse"]),
        ("tag|feature(hunt, VERB)", ["own line"]),
        ("subject($x, hunt)", ["vary"]),
        ("I hunt", ["not a check"]),
    ],
)
def test_errors_say_how_to_mend(source, words):
    with pytest.raises(CheckError) as raised:
        parse_check(source, "I saw a saw; owls don't hunt.")
    for word in words:
        assert word in str(raised.value)


@pytest.mark.parametrize("name", sorted(RELATIONS.keys() - {"root"}))
def test_quick_and_full_readings_agree(name):
    quick, full = (parse_check(source, "Owls hunt") for source in (f"{name}(Owls, hunt)", f"{name} ( Owls , hunt )"))
    assert (quick.names, quick.arguments) == (full.names, full.arguments) == ((name,), (((0, 4),), ((5, 9),)))


@pytest.mark.parametrize(
    ("source", "names", "arguments", "values"),
    [
        ("object|complement(a, b|c)", ("object", "complement"), (((0, 1),), ((2, 3), (4, 5))), ()),
        ("coordination(a, b, _)", ("coordination",), (((0, 1),), ((2, 3),), ()), ()),
        ("tag(a, NOUN|PROPN)", ("tag",), (((0, 1),),), ("NOUN", "PROPN")),
        ("feature(a, Case=Acc|Dat)", ("feature",), (((0, 1),),), ("Case=Acc", "Case=Dat")),
        ("feature(a, Number[psor]=Sing)", ("feature",), (((0, 1),),), ("Number[psor]=Sing",)),
        ('chunk(GN, "a b")', ("chunk",), (((0, 3),),), ("GN",)),
        ("arc(a, b, obl:agent)", ("arc",), (((0, 1),), ((2, 3),)), ("obl:agent",)),
    ],
)
def test_shapes(source, names, arguments, values):
    check = parse_check(source, "a b c")
    assert (check.names, check.arguments, check.values) == (names, arguments, values)


def test_writing():
    text = "I saw a saw, dámelo, but can't."
    assert write_check("object", text, [(8, 11), None]) == "object(saw#2, _)"
    assert write_check("chunk", text, [(6, 11)], "GN") == 'chunk(GN, "a saw")'
    assert write_check("tag", text, [(15, 17)], "PRON") == "tag(dá[me]lo, PRON)"
    assert [name_span(text, span) for span in [(25, 27), (27, 30), (11, 12)]] == ["can", "n't", '","#1']


def test_splitting_a_list():
    assert split_checks("a(x, ';'); b(\")\", y),\n- c(z)") == ["a(x, ';')", 'b(")", y)', "c(z)"]


PIECES = ["saw", "can", "n't", "l'", "é", "猫", "1", " ", " ", "\u00a0", *"\",()|#$_-.«»“'[]"]


@settings(derandomize=True, max_examples=500, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=8), st.data())
def test_a_named_span_reads_back(pieces, data):
    text = compose("".join(pieces))
    solid = [at for at, character in enumerate(text) if not character.isspace()] or [None]
    first, last = sorted(data.draw(st.sampled_from(solid)) or 0 for _ in range(2))
    if text.strip() and not {"[", "]"} & set(text):
        assert parse_check(write_check("root", text, [(first, last + 1)]), text).arguments == (((first, last + 1),),)


@pytest.mark.parametrize("phrase", ["„dem Mann“", "»dem Mann«", "« dem Mann »"])
def test_a_phrase_in_any_languages_quotes(phrase):
    assert parse_check(f"complement({phrase}, Hilf)", "Hilf dem Mann.").arguments[0] == ((5, 13),)
