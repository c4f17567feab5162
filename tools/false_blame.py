"""Print a random sample of the checks that a parser fails on a UD treebank's short sentences, for a reader to label.

Every relation that a gold tree holds for certain becomes one check. A failure where the parser's tree is right by its
own conventions is false blame, and a fault of the rules.

    python tools/false_blame.py en_ewt-ud-dev.conllu spacy:en_core_web_md --lang en
"""

import random
from pathlib import Path

import click

from parseprobe.adapters.formats import read_file
from parseprobe.adapters.schemes import load_scheme
from parseprobe.diagnostics.alignment import align
from parseprobe.diagnostics.analysis import Sentence
from parseprobe.diagnostics.checks import parse_check
from parseprobe.diagnostics.drafting import draft_checks
from parseprobe.diagnostics.items import Item
from parseprobe.parsing.options import Execution, ParserSpec
from parseprobe.probing import Probe

SHORT = range(4, 13)


def items_of(gold: Sentence, language: str) -> list[Item]:
    text = gold.text or ""
    drafts = draft_checks(text, load_scheme("ud").translate([gold], language), align(text, [gold]))
    checks = [parse_check(draft.check, text) for draft in drafts if draft.arc.certain]
    return [Item(f"{gold.id} {check.source}", language, "gold", text, (check,)) for check in checks]


def arcs(sentences: list[Sentence]) -> str:
    return " | ".join(
        " ".join(f"{word.form}/{word.upos}:{word.label}>{word.head}" for word in sentence.words)
        for sentence in sentences
    )


@click.command(help=__doc__)
@click.argument("treebank", type=Path)
@click.argument("parser")
@click.option("--lang", default="en")
@click.option("--sample", default=80)
@click.option("--seed", default=1)
def main(treebank: Path, parser: str, lang: str, sample: int, seed: int) -> None:
    golds = [gold for gold in read_file(treebank) if len(gold.words) in SHORT]
    cases = [(gold, item) for gold in golds for item in items_of(gold, lang)]
    with Probe(ParserSpec(parser), Execution()) as probe:
        results = probe.judge([item for _, item in cases])
    failures = [(*case, result) for case, result in zip(cases, results, strict=True) if result.verdict == "fail"]
    print(f"{len(golds)} sentences, {len(cases)} checks, {len(failures)} failed")
    for number, (gold, item, result) in enumerate(random.Random(seed).sample(failures, sample), 1):
        print(f"{number}. {item.id}: {result.message}")
        print(f"   gold   {arcs([gold])}\n   parser {arcs(result.analysis.sentences if result.analysis else [])}")


if __name__ == "__main__":
    main()
