"""Times `parseprobe mine` on treebanks of growing size, beside `convert`, which only reads and writes them."""

import re
import tempfile
from pathlib import Path

from harness import PARSEPROBE, corpus, measure, show

WORDS_IN_EWT = 204_577


def copy(treebank: str, number: int) -> str:
    """The treebank with a number before each sentence's text and first word, so that no sentence is repeated."""
    return re.sub(r"(?m)^(# text = |1(?:-\d+)?\t)", rf"\g<1>{number}", treebank) if number else treebank


def compare(title: str, treebank: Path, language: str, folder: str) -> None:
    mine = measure([*PARSEPROBE, "mine", treebank, "--lang", language, "-o", Path(folder, "mined"), "--force"], 1)
    show(f"mine, {title}", mine, "convert", measure([*PARSEPROBE, "convert", treebank], 1))


def main() -> None:
    ewt = corpus("ud/en_ewt-ud-train.conllu").read_text(encoding="utf-8")
    with tempfile.TemporaryDirectory() as folder:
        for copies in (1, 5):
            treebank = Path(folder, "treebank.conllu")
            treebank.write_text("".join(copy(ewt, number) for number in range(copies)), encoding="utf-8")
            compare(f"{copies * WORDS_IN_EWT:,} words of CoNLL-U", treebank, "en", folder)
        compare("Sequoia's trees", corpus("sequoia/sequoia.mrg"), "fr", folder)


if __name__ == "__main__":
    main()
