"""`parseprobe vote`."""

import sys
from pathlib import Path
from typing import Any

import click

from parseprobe.cli.options import ReportFile


@click.command("vote", short_help="Combine several parsers' outputs by vote (ROVER).")
@click.argument("systems", nargs=-1, required=True, metavar="SYSTEM...")
@click.option("-o", "--output", type=click.Path(path_type=Path), help="The file or folder to write.")
@click.option("--gold", metavar="GOLD", help="Score the vote, each system and an oracle against this corpus.")
@click.option(
    "--threshold",
    type=float,
    metavar="T",
    help="Keep what has more than this share of the vote; 1 is unanimity. By default 0.5, and 0 for dependencies.",
)
@click.option("--learn", type=ReportFile(".json"), help="Write each system's precision on GOLD, for --weights.")
@click.option("--weights", metavar="FILE", help="Weigh votes by the precisions that --learn found on other data.")
@click.option("--genre", metavar="PATTERN", help="Take the genre from sentence ids with this regular expression.")
@click.option("--equality", metavar="E", help="When EASY's spans are equal, as for score; intersection by default.")
@click.option("--json", "json_file", type=ReportFile(".json"), help="Write the figures.")
def command(output: Path | None, json_file: Path | None, **options: Any) -> None:
    """Combine the parses of one text by two or more SYSTEMs.

    They are files or folders of one format. Dependencies give the tree with the most votes, trees give Parseval's
    majority reference, and EASY files give the chunks and relations that pass the threshold. Put the best system
    first, as it breaks ties. With neither -o nor --gold, the result goes to standard output.
    """
    from parseprobe.files import refuse_input, write_json
    from parseprobe.reports.voting import print_vote
    from parseprobe.scoring.sources import refuse_treebank
    from parseprobe.voting.api import vote

    if json_file:
        refuse_treebank(json_file)
        refuse_input(json_file, options["weights"] or "")
    is_piped = not (output or options["gold"])
    outcome = vote(output=sys.stdout.buffer if is_piped else output, **options)
    if json_file:
        write_json(json_file, outcome)
    print_vote(outcome, stderr=is_piped)
