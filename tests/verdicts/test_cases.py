"""The conformance cases: every right analysis passes, and every wrong one fails for its own cause."""

import json

import pytest
from support import ROOT

import parseprobe

CASES = ROOT / "tests" / "cases"


def results(language, file, scheme):
    run = parseprobe.run(CASES / language / "suite.yaml", f"file:{CASES / language / file}", scheme=scheme)
    return {result.item.rpartition("/")[2]: result for result in run.results}


@pytest.mark.parametrize(("language", "scheme"), [("en", "ud"), ("en", "clear"), ("fr", "ud")])
def test_right_analyses_pass(language, scheme):
    assert {result.verdict for result in results(language, f"right.{scheme}.conllu", scheme).values()} == {"pass"}


@pytest.mark.parametrize("language", ["en", "fr"])
def test_wrong_analyses_get_their_cause(language):
    expected = json.loads((CASES / language / "wrong.causes.json").read_text())
    found = results(language, "wrong.ud.conllu", "ud")
    assert {name: (result.verdict, result.causes) for name, result in found.items()} == {
        name: ("fail", [cause]) for name, cause in expected.items()
    }


@pytest.mark.parametrize(("file", "chosen", "likely"), [("clear", "ud", "clear"), ("ud", "clear", "ud")])
def test_another_schemes_labels_are_an_error_that_names_it(file, chosen, likely):
    with pytest.raises(parseprobe.InputError, match=f"--scheme {likely}"):
        results("en", f"right.{file}.conllu", chosen)
