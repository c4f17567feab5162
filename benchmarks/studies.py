"""Times the `tagset` and `treebank` commands, beside NLTK where it does the same job.

python benchmarks/studies.py [--train en_ewt-ud-train.conllu] [--only tagger|treebank] [--repeat N]

The peer is `pip install nltk`. The taggers learn Penn tags, by default from EWT dev, and are scored on EWT test.
"""

import argparse
import json
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from harness import PARSEPROBE, Command, corpus, measure, show

_NLTK_TAGGER = """
import json, random, sys
from nltk.tag.perceptron import PerceptronTagger

job, source, model, output = sys.argv[1:]
text = open(source, encoding="utf-8").read()
blocks = [[line.split("\\t") for line in block.splitlines()] for block in text.split("\\n\\n")]
sentences = [[(row[1], row[4]) for row in rows if row[0].isdigit()] for rows in blocks if rows]
tagger = PerceptronTagger(load=False)
if job == "train":
    random.seed(1)
    tagger.train(sentences, nr_iter=8)
    json.dump([tagger.model.weights, tagger.tagdict, list(tagger.classes)], open(model, "w"))
else:
    tagger.model.weights, tagger.tagdict, tagger.model.classes = json.load(open(model))
    with open(output, "w", encoding="utf-8") as stream:
        for sentence in sentences:
            print(*map("\\t".join, tagger.tag([form for form, _ in sentence])), "", sep="\\n", file=stream)
"""
_NLTK_STATS = """
import sys
from collections import Counter
from nltk import Tree

rules, words = Counter(), 0
for line in open(sys.argv[1], encoding="utf-8"):
    tree = Tree.fromstring(line, read_node=lambda label: label.partition("-")[0], remove_empty_top_bracketing=True)
    words += len(tree.leaves())
    rules.update(rule for rule in tree.productions() if rule.is_nonlexical())
print(words, len(rules))
"""
_NLTK_RETAG = """
import sys
from nltk import Tree

with open(sys.argv[2], "w", encoding="utf-8") as stream:
    for line in open(sys.argv[1], encoding="utf-8"):
        tree = Tree.fromstring(line)
        for node in tree.subtrees():
            node.set_label(node.label().partition("-")[0])
        print(tree.pformat(margin=10**9), file=stream)
"""


def beside(title: str, ours: Command, script: str, arguments: Command, repeat: int) -> None:
    peer = measure([sys.executable, "-c", script, *arguments], repeat) if find_spec("nltk") else None
    show(title, measure([*PARSEPROBE, *ours], repeat), "NLTK", peer)


def tagger(train: Path, folder: Path, repeat: int) -> None:
    test = corpus("ud/en_ewt-ud-test.conllu")
    model, weights, ours, theirs = (folder / name for name in ("model", "weights", "parseprobe.vrt", "nltk.vrt"))
    training = ["tagset", "train", train, "--column", "xpos", "-o", model]
    beside(f"tagset train, {train.name}", training, _NLTK_TAGGER, ["train", train, weights, "-"], 1)
    tagging = ["tagset", "tag", test, "-m", model, "-o", ours]
    beside(f"tagset tag, {test.name}", tagging, _NLTK_TAGGER, ["tag", test, weights, theirs], repeat)
    outputs = [path for path in (ours, theirs) if path.exists()]
    scoring = [*PARSEPROBE, "tagset", "score", test, *outputs, "--json", folder / "scores.json"]
    subprocess.run(list(map(str, scoring)), check=True, stdout=subprocess.DEVNULL)
    for system in json.loads((folder / "scores.json").read_text(encoding="utf-8"))["systems"]:
        print(f"  accuracy of {system['name']}: {system['accuracy']['score']:.2f}")


def treebank(folder: Path, repeat: int) -> None:
    trees, large, output = corpus("sequoia/sequoia.mrg"), folder / "large.mrg", folder / "out.mrg"
    large.write_bytes(trees.read_bytes() * 5)
    for name, path in (("Sequoia", trees), ("Sequoia five times", large)):
        beside(f"treebank stats, {name}", ["treebank", "stats", path], _NLTK_STATS, [path], repeat)
        stripping = ["treebank", "retag", path, "-t", "strip-functions", "-o", output]
        beside(f"treebank retag, {name}", stripping, _NLTK_RETAG, [path, output], repeat)
    english = [corpus(f"ud/en_ewt-ud-{part}.conllu") for part in ("train", "test")]
    alone: dict[str, Command] = {
        "treebank intersect, Sequoia and UD Sequoia": ["treebank", "intersect", trees, corpus("ud") / "fr_*"],
        "treebank unseen, EWT": ["treebank", "unseen", *english],
        "treebank split, EWT train": ["treebank", "split", english[0], "-o", folder],
        "tagset describe, EWT train": ["tagset", "describe", english[0]],
    }
    for title, command in alone.items():
        show(title, measure([*PARSEPROBE, *command], repeat))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--train", type=Path)
    parser.add_argument("--only", choices=["tagger", "treebank"])
    parser.add_argument("--repeat", type=int, default=3)
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        if options.only != "treebank":
            tagger(options.train or corpus("ud/en_ewt-ud-dev.conllu"), Path(folder), options.repeat)
        if options.only != "tagger":
            treebank(Path(folder), options.repeat)


if __name__ == "__main__":
    main()
