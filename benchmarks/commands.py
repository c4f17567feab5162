"""Times the everyday commands, from the command line and from Python, on small, large and ten times larger input."""

import os
import sys
import tempfile
from pathlib import Path

from harness import PARSEPROBE, measure, show
from loading import SAFE_LOAD

from parseprobe.suites.loading import load_suites
from parseprobe.suites.writing import item_data, write_suite

MODEL = "en_core_web_sm"
PARSER = ["-p", f"spacy:{MODEL}"]
FROM_PYTHON = [sys.executable, "-c", f"import sys, parseprobe; parseprobe.run(sys.argv[1], 'spacy:{MODEL}')"]
LOAD_MODEL = [sys.executable, "-c", f"import spacy; spacy.load('{MODEL}')"]


def write_items(path: Path, size: int) -> None:
    """The bundled English items, one by one. Each further copy ends in its number, so that no text repeats."""
    items = [item for suite in load_suites("en") for item in suite.items if item.checks]
    written = []
    for number in range(size):
        copy, index = divmod(number, len(items))
        data = item_data(items[index])
        text = data["text"] + (f" (c{copy})" if copy else "")
        written.append({"id": f"s{number}", "text": text, "expect": data["expect"], "forbid": data.get("forbid")})
    path.write_text(write_suite("en", "timing", written), encoding="utf-8")


def small(folder: Path) -> None:
    bare = measure([sys.executable, "-c", "import click"], 20)
    show("--help", measure([*PARSEPROBE, "--help"], 20), "import click", bare)
    suite = folder / "small.yaml"
    write_items(suite, 20)
    show("check, 20 items", measure([*PARSEPROBE, "check", suite], 10))
    model, run = measure(LOAD_MODEL), [*PARSEPROBE, "run", suite, *PARSER]
    measure(run, 1)
    edits = []
    for relation in ("attaches", "modifier", "object", "subject", "complement"):
        with suite.open("a", encoding="utf-8") as file:
            file.write(f"  - id: {relation}\n    text: Owls hunt.\n    expect: {relation}(Owls, hunt)\n")
        edits.append(measure(run, 1))
    show("run, 20 items, after editing a check", min(edits[1:]), "loading the model", model)
    show("run, 20 items, after adding a sentence", edits[0], "loading the model", model)


def large(folder: Path, size: int) -> None:
    suite, repeat = folder / f"{size}.yaml", 1 if size > 10_000 else 3
    write_items(suite, size)
    run = [*PARSEPROBE, "run", suite, *PARSER]
    show(f"run, {size:,} items, cold", measure([*run, "--json", folder / "run.json"], 1))
    peer = measure([*SAFE_LOAD, suite], repeat)
    baseline = ["--baseline", folder / f"baseline-{size}.yaml"]
    measure([*PARSEPROBE, "test", suite, *PARSER, *baseline, "--update"], 1)
    commands = {
        "run --html": [*run, "--html", folder / "report.html"],
        "parseprobe.run": [*FROM_PYTHON, suite],
        "test": [*PARSEPROBE, "test", suite, *PARSER, *baseline],
        "compare": [*PARSEPROBE, "compare", folder / "run.json", folder / "run.json"],
        "export": [*PARSEPROBE, "export", suite, "-o", folder / "items.csv", "--force"],
        "import": [*PARSEPROBE, "import", folder / "items.csv", "-o", folder / "imported", "--force"],
    }
    for title, command in commands.items():
        show(f"{title}, {size:,} items, cached", measure(command, repeat), "yaml.safe_load", peer)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        os.environ["PARSEPROBE_CACHE"] = str(Path(name, "cache"))
        small(Path(name))
        for size in map(int, sys.argv[1:] or ["10000", "100000"]):
            large(Path(name), size)


if __name__ == "__main__":
    main()
