"""`parseprobe add`."""

from typing import TYPE_CHECKING, Any

import click

from parseprobe.cli.execution import execution_options
from parseprobe.cli.options import parser_options

if TYPE_CHECKING:
    from parseprobe.authoring.adding import Picked
    from parseprobe.diagnostics.drafting import Draft


def _ask(text: str, drafts: "list[Draft]") -> "Picked":
    from parseprobe.authoring.adding import read_choice
    from parseprobe.diagnostics.errors import InputError
    from parseprobe.reports.console import safe

    for number, draft in enumerate(drafts, 1):
        click.echo(f"{number:>4}  {safe(draft.check)}{'' if draft.arc.certain else '  (possible)'}")
    click.echo("The parser may be wrong. Give numbers (1 3-4), relations (subject) or your own checks; !2 forbids.")
    while True:
        try:
            picked = read_choice(click.prompt("Checks"), text, drafts)
        except InputError as error:
            click.echo(safe(str(error)))
        except click.Abort:
            mend = "Without a terminal, use --pick or --expect."
            raise InputError("no check was chosen, and nothing was added", mend=mend) from None
        else:
            if picked.expect:
                return picked
            click.echo("Choose at least one check that must hold.")


@click.command("add", short_help="Draft an item from a parser's analysis and add it to a suite.")
@click.argument("file", type=click.Path(dir_okay=False))
@click.argument("sentence")
@click.option("--pick", metavar="CHOICE", help="Of the parser's checks: numbers (1,3-4), relations (subject) or all.")
@click.option("--expect", multiple=True, metavar="CHECK", help="A check of your own. Repeatable.")
@click.option("--forbid", multiple=True, metavar="CHECK", help="A check that must not hold. Repeatable.")
@click.option("--grammatical/--ungrammatical", default=None, help="Say whether a parser must accept the sentence.")
@click.option("--id", help="The item's id. The default comes from the sentence.")
@click.option("--subtype", help="The item's subtype.")
@click.option("--pair", help="The name of the item's minimal pair.")
@click.option("--note", help="A remark on the item.")
@click.option("--lang", metavar="L", help="The language of a new suite, or which of the file's suites.")
@click.option("--phenomenon", metavar="NAME", help="Which of the file's suites, or a new one. Default: the file's.")
@click.option("--dry-run", is_flag=True, help="Print the item and change nothing.")
@parser_options
@execution_options
def command(execution: dict[str, Any], **options: Any) -> None:
    """Add SENTENCE to the suite in FILE, keeping its comments and layout.

    Without --pick, --expect or a judgement, lists the checks that the parser's analysis meets and asks which to keep.
    """
    from parseprobe.authoring.adding import add
    from parseprobe.reports.console import safe

    if options["pick"] is None and not options["expect"] and options["grammatical"] is None:
        options["pick"] = _ask
    added = add(**options, **execution)
    click.echo(safe(f"{'Would add' if options['dry_run'] else 'Added'} at {added.item.place}:\n{added.item.yaml}"))
    for warning in added.warnings:
        click.echo(safe(str(warning)))
