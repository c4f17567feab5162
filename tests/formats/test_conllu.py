import gzip
import random
import unicodedata

import pytest
import support
from hypothesis import given, settings
from hypothesis import strategies as st

from parseprobe.adapters.formats import read_file, read_sentences, reading
from parseprobe.adapters.formats.conllu import write_conllu
from parseprobe.diagnostics.analysis import EmptyNode, Multiword, Sentence, Word
from parseprobe.diagnostics.errors import InputError

G = "# text = Owls hunt\n1\tOwls\towl\tNOUN\t_\t_\t2\tnsubj\t_\t_\n2\thunt\thunt\tVERB\t_\t_\t0\troot\t_\t_\n\n"
OWLS = Sentence(
    [Word("Owls", "owl", "NOUN", head=2, label="nsubj"), Word("hunt", "hunt", "VERB", head=0, label="root")],
    text="Owls hunt",
)


def read(text):
    return list(read_sentences(text, "g.conllu"))


def row(identifier, form="x", head="_"):
    return f"{identifier}\t{form}\t_\t_\t_\t_\t{head}\t_\t_\t_\n"


@pytest.mark.parametrize(
    "text",
    [
        G,
        "\ufeff" + G,
        G.replace("\n", "\r\n"),
        G.replace("\n", "\r"),
        G.rstrip(),
        G + "\n\n",
        "\n\n" + G,
        G.replace("\n", " \n"),
        G.replace("\n", "\t\n"),
        G.replace("\n\n", "\n" + "\t" * 9 + "\n"),
        G.replace("\n\n", "\n\u00a0\n"),
        G.replace("hunt\n1", "hunt\n\n1"),
        G.replace("\n1", "\n  1"),
        G.replace("\n1", "\n\u00a01"),
        G + "# the end\n",
    ],
)
def test_files_as_people_save_them(text):
    assert list(read_sentences(text, "g")) == [OWLS]


def test_joined_files_may_each_have_a_byte_order_mark():
    assert read(("\ufeff" + G) * 2) == [OWLS, OWLS]


def test_accents_are_composed():
    [sentence] = read(unicodedata.normalize("NFD", row(1, "été", 0)))
    assert sentence.words[0].form == "été"


def test_conll_x_has_no_enhanced_arcs():
    [sentence] = read("1\tOui\toui\tI\tI\t_\t0\troot\t0\troot\n")
    assert sentence.words == [Word("Oui", "oui", "I", "I", head=0, label="root")]


def test_a_form_may_be_an_underscore_or_hold_a_space():
    assert [word.form for word in read(row(1, "_", 0) + row(2, "10 000", 1))[0].words] == ["_", "10 000"]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (G.replace("Owls\towl", "Owls owl"), 2, "has 9 columns"),
        (G.replace("\t", " "), 2, "has 1 column;"),
        ("My treebank\n" + G, 1, "Start a comment with #"),
        (G.rstrip() + "\n" + G, 5, "blank line between sentences"),
        (row(1, head=0) + "\n" + row(2, head=1), 3, "remove the blank line"),
        (row(1, head=0) + row(3, head=1), 2, "ID 3 stands where word 2 should"),
        (row("1a"), 1, "'1a' is not an ID"),
        (row(1, head=2), 1, "HEAD '2' is no word"),
        (row(1, head=-1), 1, "HEAD '-1'"),
        (row(1, head="9" * 30), 1, "is no word"),
        (row("1-3") + row(1) + row(2), 1, "range 1-3"),
        (row("1-2") + row(1) + row("2-3") + row(2) + row(3), 3, "range 2-3"),
        (row(1) + row("7.1"), 2, "empty node 7.1"),
        (row(1, form=""), 1, "FORM is empty"),
    ],
)
def test_errors_have_their_line_and_cause(text, line, words):
    with pytest.raises(InputError) as caught:
        list(read_sentences(text, "g.conllu"))
    assert str(caught.value).startswith(f"g.conllu:{line}: ")
    assert words in str(caught.value)


def test_a_fault_can_be_skipped():
    faults = []
    assert list(read_sentences(G + "oops\n\n" + G, "g", faults.append)) == [OWLS, OWLS]
    assert [fault.place.line for fault in faults] == [5]


@pytest.mark.parametrize(
    ("content", "line"),
    [((G + G.replace("Owls", "Été")).encode("latin-1"), 5), (G.encode("utf-16"), 1), (G.encode("utf-16-le"), 1)],
)
def test_other_encodings_are_refused_at_their_line(tmp_path, content, line):
    (tmp_path / "g").write_bytes(content)
    with pytest.raises(InputError, match=f"g:{line}: error: this is not UTF-8"):
        list(read_file(tmp_path / "g"))


def test_gzip_is_known_by_its_content_and_damage_is_named(tmp_path):
    packed = gzip.compress(G.encode() * 3)
    (tmp_path / "g").write_bytes(packed)
    assert list(read_file(tmp_path / "g")) == [OWLS] * 3
    (tmp_path / "g").write_bytes(packed[:-12])
    with pytest.raises(InputError, match="gzip data is damaged"):
        list(read_file(tmp_path / "g"))


def test_plain_text_is_no_treebank():
    with pytest.raises(InputError, match="no format that holds parses"):
        read_sentences("Owls hunt.\n", "g.txt")


def test_lines_are_counted_across_blocks(monkeypatch):
    monkeypatch.setattr(reading, "BLOCK_BYTES", 64)
    faults = []
    assert list(read_sentences(G.replace("\n", "\r\n") * 20 + "oops\n\n" + G, "g", faults.append)) == [OWLS] * 21
    assert [fault.place.line for fault in faults] == [81]


@pytest.mark.parametrize("text", [row(1) * 500, "1\t" + "x" * 9000 + "\n"])
def test_a_sentence_past_the_limit_is_refused(monkeypatch, text):
    monkeypatch.setattr(reading, "BLOCK_BYTES", 512)
    monkeypatch.setattr(reading, "MAX_SENTENCE_BYTES", 2048)
    with pytest.raises(InputError, match="which is the limit"):
        read(text)


def test_a_real_treebank_is_written_back_unchanged():
    path = support.corpus("ud/fr_sequoia-ud-dev.conllu")
    assert "".join(map(write_conllu, read_file(path))) == path.read_text(encoding="utf-8")


def test_tabs_and_line_ends_in_a_word_cannot_break_the_file():
    [sentence] = read(write_conllu(Sentence([Word("a\tb\nc", head=0)], text="a\nb")))
    assert (sentence.words[0].form, sentence.text) == ("a b c", "a b")


cells = st.text("ab#é語 -|=:.'\u2028", max_size=12).map(str.strip)
forms = cells.filter(bool)


@st.composite
def sentences(draw):
    size = draw(st.integers(1, 6))
    heads = st.none() | st.integers(0, size)
    words = st.builds(Word, forms, cells, cells, cells, cells, heads, cells, cells, cells)
    firsts = sorted(draw(st.sets(st.sampled_from(range(1, size, 2))))) if size > 1 else []
    nodes = sorted(draw(st.sets(st.integers(0, size), max_size=2)))
    return Sentence(
        draw(st.lists(words, min_size=size, max_size=size)),
        [Multiword(first, first + 1, draw(forms), misc=draw(cells)) for first in firsts],
        [EmptyNode(f"{after}.1", Word(draw(forms))) for after in nodes],
        text=draw(st.none() | forms),
        id=draw(st.none() | forms),
        comments=draw(st.lists(cells, max_size=2)),
    )


@settings(derandomize=True, deadline=None, max_examples=40, database=None)
@given(st.lists(sentences(), max_size=3))
def test_round_trip(written):
    assert read("".join(map(write_conllu, written))) == written


def test_damaged_files_give_only_located_errors():
    rng = random.Random(1)
    whole = G + row("1-2", "du") + row(1, "de", 2) + row(2, "le", 0) + row("2.1") + "\n" + G
    outcomes = set()
    for _ in range(400):
        text = list(whole)
        for _ in range(rng.randint(1, 3)):
            text[rng.randrange(len(text))] = rng.choice(
                ["", "\t", "\n", "\n\n", "0", "9", "-", ".", "#", " ", "é", "\0"]
            )
        try:
            outcomes.add(bool(read("".join(text))))
        except InputError as error:
            outcomes.add("error")
            assert error.problems[0].place.line
    assert outcomes == {True, "error"}
