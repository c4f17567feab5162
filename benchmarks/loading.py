"""Times `parseprobe check` on a suite of treebank sentences, beside `yaml.safe_load` of the same file."""

import sys
import tempfile
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from harness import PARSEPROBE, corpus, measure, show

from parseprobe.diagnostics.checks import write_check
from parseprobe.diagnostics.naming import occurrences
from parseprobe.diagnostics.text import fold
from parseprobe.suites.writing import ItemData, write_suite

SAFE_LOAD = [sys.executable, "-c", "import sys, yaml; yaml.safe_load(open(sys.argv[1], encoding='utf-8'))"]
LOAD_SUITES = [sys.executable, "-c", "import sys, parseprobe.suites.loading as l; l.load_suites(sys.argv[1:])"]


def treebank_items() -> Iterator[ItemData]:
    """Sentences of the English treebank, each with two checks on its first words."""
    for line in corpus("ud/en_ewt-ud-train.conllu").read_text(encoding="utf-8").splitlines():
        text = line.removeprefix("# text = ")
        words = list(dict.fromkeys(word for word in fold(text).split() if word.isalpha())) if text != line else []
        if len(words) >= 3:
            first, second, third = (occurrences(fold(text), word)[0] for word in words[:3])
            checks = [write_check("subject", text, [first, second]), write_check("object", text, [third, second])]
            yield {"text": text, "expect": checks}


def main() -> None:
    items = list({item["text"]: item for item in treebank_items()}.values())
    with tempfile.TemporaryDirectory() as folder:
        for size in (20, 1_000, 10_000, 100_000):
            suite = Path(folder, f"{size}.yaml")
            numbered = ({"id": f"s{number}", **item} for number, item in enumerate(islice(cycle(items), size)))
            suite.write_text(write_suite("en", "timing", numbered), encoding="utf-8")
            repeat = 1 if size > 10_000 else 3
            peer = measure([*SAFE_LOAD, suite], repeat) if size <= 10_000 else None
            show(f"load_suites, {size:,} items", measure([*LOAD_SUITES, suite], repeat), "yaml.safe_load", peer)
            show(f"check, {size:,} items", measure([*PARSEPROBE, "check", suite], repeat), "yaml.safe_load", peer)


if __name__ == "__main__":
    main()
