"""What all commands share: outputs, closed pipes, and mistyped names."""

import os
import subprocess
import sys

import pytest
from support import cli

RUN = ("run", "birds.yaml", "-p", "python:toy:parse")


def in_a_process(arguments, stdout):
    command = [sys.executable, "-m", "parseprobe", *arguments]
    return subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, text=True)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--json", "out", "--html", "./out"], "--json writes ./out too"),
        (["--json", "-"], "no name for an output"),
        (["--html", "--no-cache"], "no name for an output"),
        (["--html", "mine.csv"], "would replace mine.csv"),
    ],
)
def test_an_output_that_would_lose_something_is_refused(options, said, project):
    (project / "mine.csv").write_text("rows")
    result = cli(*RUN, *options)
    assert result.exit_code == 2 and said in result.stderr
    assert sorted(path.name for path in project.iterdir()) == ["birds.yaml", "mine.csv", "toy.py"]


@pytest.mark.parametrize("arguments", [("check", "birds.yaml"), (*RUN, "--json", "r.json")])
def test_a_closed_pipe_is_not_a_failed_gate(arguments, project):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        done = in_a_process(arguments, pipe)
    assert (done.returncode, done.stderr) == (141, "")
    assert (project / "r.json").exists() == ("--json" in arguments)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_full_disk_is_no_internal_error(project):
    result = cli(*RUN, "--json", "/dev/full")
    assert (result.exit_code, result.stderr) == (2, "error: No space left on device\n")


def test_a_mistyped_command():
    assert "Did you mean compare?" in cli("compar").stderr


def test_a_run_says_why_items_are_unsupported(project):
    (project / "de.yaml").write_text("phenomenon: p\nlanguage: de\nitems: [{text: Lach, expect: root(Lach)}]")
    assert "1 item: builtin does not parse de" in cli("run", "de.yaml").stdout
    assert "Unsupported" not in cli(*RUN).stdout
