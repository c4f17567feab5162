import json
import subprocess
import sys

import pytest
from support import ROOT, cli, module

import parseprobe

TOY = ("-p", "python:toy:parse")
CASES = ROOT / "tests" / "cases" / "en"


def test_the_main_job_runs_offline_in_both_languages(tmp_path):
    done = cli("run", "-k", "passive-agent", "--html", tmp_path / "r.html", "--json", tmp_path / "r.json")
    assert done.exit_code == 0
    assert all(part in done.stdout for part in ("en/passive-agent", "fr/passive-agent", "Worst items", "Next:"))
    saved = json.loads((tmp_path / "r.json").read_text(encoding="utf-8"))
    assert saved["format"] == 1
    assert {"parser", "item", "text", "phenomenon", "verdict", "causes"} <= saved["results"][0].keys()
    assert {(r["item"][:2], r["verdict"]) for r in saved["results"]} >= {
        (language, verdict) for language in ("en", "fr") for verdict in ("pass", "fail")
    }
    assert "passive-agent" in (tmp_path / "r.html").read_text(encoding="utf-8")


def test_python_gives_the_same_results_as_the_command_line(project):
    assert cli("run", "birds.yaml", *TOY, "--json", "r.json").exit_code == 0
    run = parseprobe.run("birds.yaml", "python:toy:parse")
    assert [(result.item, result.verdict) for result in run.results] == [
        ("en/birds/owls", "pass"),
        ("en/birds/hens", "fail"),
    ]
    assert parseprobe.load_run("r.json").results[1].outcomes == run.results[1].outcomes


def test_a_pipe_gets_no_escape_codes_and_no_progress(project):
    done = subprocess.run(
        [sys.executable, "-m", "parseprobe", "run", "birds.yaml", *TOY], capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert "1/2" in done.stdout
    assert "\x1b" not in done.stdout


def test_an_item_without_a_parse_is_an_error_after_the_reports_are_written(project):
    (project / "p.conllu").write_text("1\tOwls\t_\t_\t_\t_\t2\tnsubj\t_\t_\n2\thunt.\t_\t_\t_\t_\t0\troot\t_\t_\n")
    assert cli("run", "birds.yaml", "-p", "file:p.conllu", "--json", "r.json").exit_code == 3
    assert [result.verdict for result in parseprobe.load_run("r.json").results] == ["pass", "error"]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        (["-k", "owls"], ["owls"]),
        (["-k", "NIGHT"], ["owls"]),
        (["-k", "don’t"], ["hens"]),
        (["-k", "birds and not (owls or larks)"], ["hens"]),
        (["-k", "owls or hens and larks"], ["owls"]),
        (["--item", "en/birds/hens"], ["hens"]),
        (["--lang", "EN"], ["owls", "hens"]),
    ],
)
def test_selection(project, options, expected):
    assert cli("run", "birds.yaml", *TOY, *options, "--json", "r.json").exit_code == 0
    assert [item.id.split("/")[-1] for item in parseprobe.load_run("r.json").items] == expected


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["-k", "larks"], "selects no item"),
        (["-k", "owls hens"], "expected `and` or `or` before hens"),
        (["-k", "(owls"], "a closing parenthesis"),
        (["-k", "not"], "expected a word"),
        (["--lang", "fr"], "Choose from: en"),
        (["--item", "en/birds/hen"], "Did you mean en/birds/hens?"),
        (["--input", "tokens"], "no selected item has `tokens:`"),
        (["--scheme", "claer"], "Did you mean clear?"),
        ([*TOY], "named twice"),
        (["--json", "birds.yaml/r.json"], "birds.yaml"),
        (["--json", "birds.yaml"], "would replace"),
    ],
)
def test_bad_usage_exits_with_2_and_no_traceback(project, options, message):
    done = cli("run", "birds.yaml", *TOY, *options)
    assert done.exit_code == 2
    assert message in done.stderr
    assert "Traceback" not in done.output


def test_each_parser_can_have_its_scheme():
    parsers = [f"file:{CASES / 'right.ud.conllu'}", f"file:{CASES / 'right.clear.conllu'}"]
    run = parseprobe.run(CASES / "suite.yaml", parsers, scheme=["ud", "clear"])
    assert {result.verdict for result in run.results} == {"pass"}


def test_one_scheme_among_several_parsers_spares_those_that_know_theirs():
    run = parseprobe.run(CASES / "suite.yaml", ["builtin", f"file:{CASES / 'right.clear.conllu'}"], scheme="clear")
    assert [parser.scheme for parser in run.parsers] == ["ud", "clear"]


def test_perturbations_list_the_verdicts_that_flip(project):
    run = parseprobe.run("birds.yaml", "python:toy:parse", perturb=True)
    found = {one.name: (one.tried, [(flip.text, flip.after) for flip in one.flips]) for one in run.perturbations}
    assert found == {
        "apostrophe style": (1, []),
        "final punctuation": (2, [("Owls hunt", "fail")]),
        "initial case": (2, [("hens don't fly.", "pass")]),
        "doubled spaces": (2, [("Owls  hunt.", "fail")]),
    }
    assert "final punctuation: 1 of 2 verdicts flip" in cli("run", "birds.yaml", *TOY, "--perturb").stdout


def test_watching_reruns_only_what_a_save_changed(project):
    module("watchfiles")
    suite = project / "birds.yaml"
    updates = parseprobe.watch("birds.yaml", "python:toy:parse")
    assert len(next(updates).fresh) == 2
    text = suite.read_text()
    suite.write_text(text.replace("subject(Hens", "subjet(Hens"))
    assert "birds.yaml:10" in str(next(updates))
    suite.write_text("# moved down\n" + text.replace("Hens", "Emus"))
    update = next(updates)
    updates.close()
    assert [(result.text, result.verdict) for result in update.fresh] == [("Emus don't fly.", "pass")]
    assert [result.verdict for result in update.run.results] == ["pass", "pass"]


def test_show_prints_checks_that_pass_when_pasted(project):
    text = "The cat and the dog are proud of the report that was signed by noon."
    printed = cli("show", text).stdout
    (project / "pasted.yaml").write_text(
        f"phenomenon: x\nlanguage: en\nitems:\n- text: {text}\n{printed[printed.index('  expect:') :]}",
        encoding="utf-8",
    )
    run = parseprobe.run("pasted.yaml")
    assert len(run.items[0].checks) > 10
    assert run.results[0].verdict == "pass"


@pytest.mark.parametrize(
    ("model", "suite", "text", "message"),
    [
        ("en_core_web_sm", "en/passive-agent", "The report was signed by noon.", '"noon" is the agent of "signed"'),
        ("fr_core_news_md", "fr/clitics", "Donne-le-moi.", 'are one word, "Donne-le-moi"'),
        ("fr_core_news_md", "fr/clitics", "Il le lui donne.", '"lui" is the subject of "donne"'),
    ],
)
def test_real_faults_of_spacy_are_found(model, suite, text, message):
    run = parseprobe.run(suite, f"spacy:{module(model)}", keyword=" and ".join(text.split()))
    (result,) = (result for result in run.results if result.text == text)
    assert result.verdict == "fail"
    assert any(message in outcome.message for outcome in result.outcomes)
