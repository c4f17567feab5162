import json

import pytest
import support
import yaml

from parseprobe.diagnostics.vocabulary import CHECKS
from parseprobe.suites.format import ITEM_KEYS, SUITE_KEYS
from parseprobe.suites.linting import lint
from parseprobe.suites.loading import load_text, suite_files

HEAD = "phenomenon: p\nlanguage: en\nitems:\n"


def warnings(body):
    return [f"{problem.place.line}: {problem.message}" for problem in lint(load_text(HEAD + body, "s"))]


@pytest.mark.parametrize(
    ("expect", "forbid", "said"),
    [
        ("subject(a, b)", "subject(A, b)", "contradicts"),
        ("subject(a, b)", "subject|object(_, b|c)", "contradicts"),
        ("subject(a, b)", "attaches(a, b)", "contradicts"),
        ("agent(a, b)", "complement(a, b)", "contradicts"),
        ("apposition(a, b)", "apposition(b, a)", "contradicts"),
        ("coordination(a, b, c)", "coordination(c, a)", "contradicts"),
        ("tag(a, AUX)", "tag(a, VERB)", "contradicts"),
        ("subject(a, b), subject(b, a)", "", "contradicts"),
        ("subject(a, b), auxiliary(a, b)", "", "contradicts"),
        ("tag(a, NOUN), tag(a, VERB)", "", "contradicts"),
        ("feature(a, Number=Sing), feature(a, Number=Plur)", "", "contradicts"),
        ("root(a), root(A)", "", "repeats"),
        ("attaches(a, b)", "agent(_, b)", None),
        ("complement(a, b)", "agent(a, b)", None),
        ("subject(a|c, b)", "subject(a, b)", None),
        ("subject(_, b)", "subject(a, b)", None),
        ("subject|object(a, b)", "subject(a, b)", None),
        ("coordination(a, b)", "coordination(a, b, c)", None),
        ("coordination(a, b)", "coordination(a, b, _)", None),
        ("tag(a, VERB)", "tag(a, AUX)", None),
        ("tag(a, VERB), tag(a, AUX)", "", None),
        ("subject(a, b), modifier(b, a)", "", None),
        ("agent(a, b), complement(a, b)", "", None),
        ("feature(a, Number=Sing), feature(a, Case=Nom)", "", None),
    ],
)
def test_contradictions(expect, forbid, said):
    found = warnings(f"- text: a b c\n  expect: [{expect}]\n" + f"  forbid: {forbid}\n" * bool(forbid))
    assert [said in message for message in found] == [True] * bool(said)


@pytest.mark.parametrize(
    ("item", "said"),
    [
        ('text: "*Him sleeps.", grammatical: false', "the star is part of the text"),
        ('text: "*Him sleeps.", grammatical: false, note: Meant.', None),
        ('text: "*Stars shine.", grammatical: true', None),
        ('text: "*Sighs* Good.", expect: root(Good)', None),
        ("text: I help $whom., expect: root(help)", "$whom is not filled in"),
        ("text: It costs $5 or US$six., expect: root(costs)", None),
        ("text: a, expect: 'feature(a, Kasus=Dat)'", "Kasus=Dat is no common"),
        ("text: a, expect: root(a), forbid: 'feature(a, Case=Nom|Akk)'", "Case=Akk is no common"),
        ("text: a, expect: 'feature(a, Number[psor]=Plur|PronType=Rel)'", None),
    ],
)
def test_slips_that_would_sway_a_verdict(item, said):
    assert [said in message for message in warnings(f"- {{{item}}}")] == [True] * bool(said)


def test_a_suite_that_names_its_scheme_may_use_any_feature():
    assert warnings("- text: a\n  expect: feature(a, HebBinyan=PAAL)\nscheme: ud\n") == []


def test_check_takes_one_language():
    assert "in 1 suite:" in support.cli("check", "en/negation", "fr/negation", "--lang", "fr").output


def test_duplicates():
    body = "- {id: a, text: It's so., grammatical: true}\n- {id: b, text: It’s  so., grammatical: false"
    (found,) = warnings(body + "}")
    assert found.startswith("5: duplicate sentence with the opposite judgement") and found.endswith("s:4:3")
    assert warnings(body + ", note: Repeats a.}") == []


def test_duplicates_that_no_parse_can_both_pass():
    body = "- id: a\n  text: a b\n  expect: root(a)\n- text: a b\n  expect: root(b)\n  forbid: root(a)\n"
    assert ["contradicts" in message for message in warnings(body)] == [False, True]


def test_a_template_gets_one_warning_of_a_kind():
    body = "- text: a $x\n  vary: {x: [b, c]}\n  pair: $x\n  grammatical: true\n"
    assert warnings(body) == ['4: no other item is in the pair "b"']


def test_warnings_fail_only_a_strict_check(tmp_path):
    path = tmp_path / "s.yaml"
    path.write_text(HEAD + "- {text: a, pair: x, grammatical: true}")
    result = support.cli("check", path)
    assert result.exit_code == 0
    assert "s.yaml:4:3: warning: no other item" in result.output
    assert support.cli("check", path, "--strict").exit_code == 1


def test_the_schema_agrees_with_the_loader():
    support.module("jsonschema")
    from jsonschema import Draft7Validator

    schema = json.loads(support.cli("check", "--schema").stdout)
    Draft7Validator.check_schema(schema)
    valid = Draft7Validator(schema).is_valid
    for path in suite_files([support.ROOT / "tests/cases", "en/clitics", "fr/clitics"]):
        assert all(map(valid, yaml.load_all(path.read_text(encoding="utf-8"), yaml.CSafeLoader))), path
    assert valid(yaml.safe_load("phenomenon: p\nlanguage: no\nitems: [{id: 010, text: on, expect: [root(on)]}]"))
    for item in ["text: a", "text: a, expcet: x", "text: a, grammatical: maybe", "text: a, grammatical: no, forbid: x"]:
        assert not valid(yaml.safe_load(f"{HEAD}- {{{item}}}"))


def test_the_manual_lists_every_key_and_check():
    page = (support.ROOT / "docs/suites.md").read_text(encoding="utf-8")
    assert [key for key in SUITE_KEYS | ITEM_KEYS if f"`{key}`" not in page] == []
    assert [name for name, kind in CHECKS.items() if f"| `{name}({', '.join(kind.parameters)})` |" not in page] == []
