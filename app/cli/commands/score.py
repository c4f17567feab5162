"""`parseprobe score`."""

import os
from pathlib import Path
from typing import Any

import click

from parseprobe.cli.options import ReportFile

_BREAKDOWNS = ("relation", "label", "sentence-length", "arc-length", "span-length", "genre", "phenomenon")
_EASY_BREAKDOWNS = ("chunk", "surface")


@click.command("score", short_help="Score parsed files against a treebank.")
@click.argument("gold")
@click.argument("systems", nargs=-1, required=True, metavar="SYSTEM...")
@click.option("-m", "--metric", "metrics", multiple=True, metavar="M", help="A metric, or all. Repeatable.")
@click.option(
    "--by", multiple=True, type=click.Choice(_BREAKDOWNS + _EASY_BREAKDOWNS), help="Print this breakdown. Repeatable."
)
@click.option("--genre", metavar="PATTERN", help="Take the genre from sentence ids with this regular expression.")
@click.option("--punctuation/--no-punctuation", default=None, help="By default, it counts in dependencies only.")
@click.option("--subtypes", is_flag=True, help="Compare whole labels: obl:agent, NP-SBJ.")
@click.option("--max-length", type=click.IntRange(min=1), metavar="N", help="Leave out sentences of more words.")
@click.option("--evalb", metavar="FILE.prm", help="Follow evalb with this parameter file, and print its report.")
@click.option(
    "--equality",
    metavar="E",
    help="When EASY's spans are equal: exact, fuzzy, inclusion, barycenter, intersection (the default), or all five.",
)
@click.option(
    "-t",
    "--tagset",
    "tagsets",
    multiple=True,
    metavar="VARIANT",
    help="Apply a variant of `treebank retag` to both sides, or none. Several give a table of system by tagset.",
)
@click.option("--lang", metavar="L", help="The gold's language, for phenomena; guessed by default.")
@click.option("--scheme", help="The gold's scheme, for head rules and phenomena; known from its labels by default.")
@click.option("--json", "json_file", type=ReportFile(".json"), help="Write all scores and breakdowns.")
@click.option("--html", "html_file", type=ReportFile(".html"), help="Write the report, as one page.")
def command(
    by: tuple[str, ...], tagsets: tuple[str, ...], json_file: Path | None, html_file: Path | None, **options: Any
) -> None:
    """Score each SYSTEM against GOLD, and say where its errors are.

    They are files or folders, plain or gzip, of CoNLL-U, CoNLL-X, bracketed trees, or EASY or PASSAGE XML. Every gold
    sentence counts: one that the system missed or garbled is wrong, and is listed.

    \b
    Dependencies  the CoNLL 2018 metrics, ELAS, EULAS, lin-errors
    Trees         parseval, parseval-unlabelled, exact-match, crossing, tagging
      on request  leaf-ancestor, tree-distance, flat-recall, conformance,
                  parseval-1991, and UAS and LAS through head rules
    EASY          relations, chunks, both
    """
    # Starting a pool of BLAS threads takes longer than the one small product that they would share.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from parseprobe.files import write_file, write_json
    from parseprobe.reports.scores.terminal import print_scores
    from parseprobe.scoring.api import score
    from parseprobe.scoring.sources import refuse_treebank

    for output in filter(None, (json_file, html_file)):
        refuse_treebank(output)
    options.update(phenomena="phenomenon" in by or bool(html_file), samples=bool(html_file), progress=True)
    if tagsets:
        from parseprobe.studies.tagset_scoring import score_tagsets

        scores = score_tagsets(tagsets=tagsets, **options)
    else:
        scores = score(**options)
    if html_file:
        from parseprobe.reports.scores.html import render_scores

        write_file(html_file, render_scores(scores))
    if json_file:
        for system in scores.systems:
            system.samples = []  # they are for the page
        write_json(json_file, scores)
    if len(tagsets) > 1 and not by and not options["evalb"]:
        from parseprobe.reports.studies.treebanks import print_tagset_scores

        print_tagset_scores(scores)
    else:
        print_scores(scores, ["equality"] * (options["equality"] == "all") + [name.replace("-", " ") for name in by])
