"""`add` and `check -p`, on the cases' right parses."""

import pytest
import support

import parseprobe
from parseprobe.diagnostics.errors import InputError

RIGHT = f"file:{support.ROOT / 'tests/cases/en/right.ud.conllu'}"
WRONG = f"file:{support.ROOT / 'tests/cases/en/wrong.ud.conllu'}"
SIGNED = "The report was signed by the mayor."
HEAD = "phenomenon: p\nlanguage: en\nitems:\n"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "passives.yaml"


def sources(path):
    item = parseprobe.check(path).suites[-1].items[-1]
    return ["!" * check.forbidden + check.source for check in item.checks]


def test_a_new_file_by_flags(path):
    result = support.cli("add", path, SIGNED, "-p", RIGHT, "--lang", "en", "--pick", "agent,subject", "--id", "010")
    assert result.exit_code == 0, result.output
    assert path.read_text() == (
        f'phenomenon: passives\nlanguage: en\nitems:\n  - id: "010"\n    text: {SIGNED}\n    expect:\n'
        "      - agent(mayor, signed)\n      - subject(report, signed)\n"
    )


def test_the_prompt_asks_again_after_a_mistake(path):
    path.write_text(HEAD)
    answers = "99\nobject(mayr, signed)\n!1\n1-2 tag(signed, VERB) !object(_, signed)\n"
    result = support.cli("add", path, SIGNED, "-p", RIGHT, input=answers)
    assert "numbered from 1" in result.output and "Did you mean mayor?" in result.output
    expected = ["determiner(The#1, report)", "subject(report, signed)", "tag(signed, VERB)", "!object(_, signed)"]
    assert sources(path) == expected


def test_all_picked_checks_pass_with_that_parser(path):
    parseprobe.add(path, SIGNED, RIGHT, pick="all", lang="en")
    assert len(sources(path)) >= 6
    assert [result.verdict for result in parseprobe.run(path, RIGHT).results] == ["pass"]


@pytest.mark.parametrize(
    ("before", "after", "added"),
    [
        (
            "# Mine\n"
            + HEAD
            + "  - text: A.\n    grammatical: true\n    # on A\n\n  - text: e\u0301\n    grammatical: no\n",
            "\n# The end.\n",
            "\n  - text: 'Go: \"now\"'\n    expect:\n      - root(Go)\n",
        ),
        (
            HEAD + "- {text: A., grammatical: true}\n- text: B\n  expect:\n  - root(B)\n  # on B\n",
            "description: last\n",
            "- text: 'Go: \"now\"'\n  expect:\n  - root(Go)\n",
        ),
        (
            HEAD + "    - text: A.\n      grammatical: true\n      note: |\n        One.\n\n        Two.\n",
            "\n---\nphenomenon: q\nlanguage: en\nitems: [{text: a, grammatical: true}]",
            "\n    - text: 'Go: \"now\"'\n      expect:\n        - root(Go)\n",
        ),
    ],
)
@pytest.mark.parametrize(("mark", "newline"), [("", "\n"), ("\ufeff", "\r\n")])
def test_comments_and_layout_stay(before, after, added, mark, newline, path):
    path.write_bytes((mark + before + after).replace("\n", newline).encode())
    parseprobe.add(path, 'Go: "now"', expect=["root(Go)"], phenomenon="p")
    assert path.read_bytes() == (mark + before + added + after).replace("\n", newline).encode()


def test_another_phenomenon_gets_its_own_document(path):
    path.write_text(HEAD + "- {text: A., grammatical: true}")
    added = parseprobe.add(path, "A.", grammatical=False, phenomenon="q")
    assert (added.item.id, added.item.grammatical) == ("en/q/a", False)
    assert "opposite judgement" in added.warnings[0].message
    with pytest.raises(InputError, match="en/p, en/q"):
        parseprobe.add(path, "B.", grammatical=True)


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (["A.", "--grammatical"], 2, "duplicate"),
        (["B.", "--expect", "root(C)"], 2, "not a word"),
        (["B.", "--ungrammatical", "--forbid", "root(B)"], 2, "needs an expect"),
        ([SIGNED, "-p", RIGHT], 2, "--pick"),
        ([SIGNED, "-p", RIGHT, "--pick", "vocative"], 2, 'no "vocative"'),
        (["Not in that file.", "-p", RIGHT, "--pick", "all"], 2, "failed"),
        (["B.", "--grammatical", "--dry-run"], 0, "- text: B."),
    ],
)
def test_the_file_stays_as_it_was(arguments, status, said, path):
    path.write_text(before := HEAD + "- {text: A., grammatical: true}\n")
    result = support.cli("add", path, *arguments, input="")
    assert (result.exit_code, path.read_text()) == (status, before)
    assert said in result.output


@pytest.mark.parametrize(
    ("file", "sentence", "said"), [("Owls hunt.", "s.yaml", "file comes first"), ("en/coordination", "A.", ".yaml")]
)
def test_a_new_file_is_one_that_its_folder_would_load(file, sentence, said, tmp_path):
    result = support.cli("add", tmp_path / file, sentence, "--grammatical", "--lang", "en")
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert said in result.stderr


def test_errors_are_placed_in_the_file_as_it_stands(path):
    path.write_text(HEAD + "- {text: A., grammatical: true}\n---\nphenomenon: q\nlanguage: en\nitems:\n- text: B.\n")
    with pytest.raises(InputError) as raised:
        parseprobe.add(path, "A.", grammatical=True, phenomenon="p", lang="EN")
    assert [(problem.place.line, problem.message[:20]) for problem in raised.value.problems] == [
        (None, "nothing was added: d"),
        (9, "the item checks noth"),
    ]


def test_python_takes_one_check_as_a_string_and_no_mistyped_keyword(path):
    parseprobe.add(path, "Owls hunt.", expect="root(hunt)", forbid="root(Owls)", lang="en")
    assert sources(path) == ["root(hunt)", "!root(Owls)"]
    with pytest.raises(TypeError, match="forbidden"):
        parseprobe.add(path, "Hens fly.", expect="root(fly)", forbidden="root(Hens)")
    with pytest.raises(TypeError, match="parser"):
        parseprobe.check(path, parser="builtin")
    with pytest.raises(InputError, match='not "token"'):
        parseprobe.run(path, input="token")


def suspicions(path, phenomenon, text, expect, forbid=(), parsers=RIGHT):
    parseprobe.add(path, text, expect=[expect], forbid=forbid, lang="en", phenomenon=phenomenon)
    return [warning.message for warning in parseprobe.check(path, parsers).warnings]


@pytest.mark.parametrize(
    ("expect", "forbid", "found"),
    [
        ("subject(signed, report)", [], "subject(report, signed)"),
        ("root(signed)", ["agent(signed, _)"], "agent(_, signed)"),
        ("subject(report, signed)", ["object(report, signed)"], None),
        ("object(report, signed)", [], None),
    ],
)
def test_swapped_arguments(expect, forbid, found, path):
    messages = suspicions(path, "passive-agent", SIGNED, expect, forbid)
    assert [message.partition("look swapped: the parse has ")[2] for message in messages] == [found] * bool(found)


@pytest.mark.parametrize(
    ("phenomenon", "expect", "warned"),
    [
        ("attributes", "attribute(rich, is)", True),
        ("apposition/loose", "attribute(rich, is)", False),
        ("coordination", "apposition(neighbour, dentist)", False),
    ],
)
def test_a_second_core_phenomenon(phenomenon, expect, warned, path):
    messages = suspicions(path, phenomenon, "My neighbour, a dentist, is rich.", expect)
    assert ["also exercises apposition (neighbour, dentist)" in message for message in messages] == [True] * warned


@pytest.mark.parametrize(("parsers", "count"), [([WRONG], 1), ([WRONG, RIGHT], 0)])
def test_several_parsers_must_agree(parsers, count, path):
    messages = suspicions(path, "p", "She ate the pasta with a fork.", "modifier(pasta, fork)", parsers=parsers)
    assert sum("swapped" in message for message in messages) == count
