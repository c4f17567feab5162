import os
import subprocess
import sys

import pytest
import support
from lxml import html

import parseprobe


def test_the_command_and_the_function_write_the_same_bytes_in_any_process(judged, tmp_path):
    parseprobe.save_run(judged, tmp_path / "run.json")
    page = parseprobe.report(judged)
    for seed in "12":
        command = [sys.executable, "-m", "parseprobe", "report", "run.json"]
        subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONHASHSEED": seed}, check=True)
        assert (tmp_path / "report.html").read_bytes() == page.encode()


def test_the_page_refers_to_nothing_outside_and_holds_no_users_markup(judged):
    page = html.fromstring(parseprobe.report(judged))
    assert {link[0] for link in page.xpath("//@href")} == {"#", "d"}  # fragments, and the icon's data: URL
    assert not page.xpath("//@src | //img | //b[contains(., '&')]")
    assert "</script><img/src=x/onerror=alert(1)>" in page.get_element_by_id("summary").text_content()


@pytest.mark.parametrize("letters", ["PP", "uu", "ee", "FL"])
def test_runs_at_the_extremes_have_a_page(make_run, letters):
    runs = [make_run(["en/a/1", "en/b/1"], f"2026-0{month}-01", p=letters, q=letters) for month in "12"]
    assert html.fromstring(parseprobe.report(runs)).xpath("//h1")[0].text.endswith(".")


def test_a_run_without_items_has_a_page(make_run):
    assert "Nothing was judged." in parseprobe.report(make_run([], p=""))


@pytest.mark.parametrize("content", [None, "{}", "<html>"])
def test_a_missing_or_wrong_file_is_named(tmp_path, content):
    if content:
        (tmp_path / "run.json").write_text(content)
    result = support.cli("report", tmp_path / "run.json", "--html", tmp_path / "out.html")
    assert (result.exit_code, "run.json: error" in result.stderr) == (2, True)
    assert not (tmp_path / "out.html").exists()


def test_a_run_file_is_never_overwritten(judged, tmp_path):
    for name in ("a.json", "b.json"):
        parseprobe.save_run(judged, tmp_path / name)
    for target in ("a.json", "b.json"):  # the second is what `report --html *.json` would do
        assert support.cli("report", tmp_path / "a.json", "--html", tmp_path / target).exit_code == 2
        assert parseprobe.load_run(tmp_path / target) == judged
