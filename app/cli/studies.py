"""What the `tagset` and `treebank` commands share."""

from pathlib import Path

import click

from parseprobe.cli.options import ReportFile


class StudyReport(ReportFile):
    """Corpora and models have any suffix, so a report replaces no file but one of its own kind."""

    def convert(self, value: object, param: click.Parameter | None, ctx: click.Context | None) -> Path:
        path: Path = super().convert(value, param, ctx)
        if path.suffix.lower() != self.suffix and path.is_file() and path.stat().st_size:
            self.fail(f"it would replace {path}. Name a {self.suffix} file.", param, ctx)
        return path


json_option = click.option("--json", "json_file", type=StudyReport(".json"), help="Write all the figures.")
column_option = click.option(
    "--column",
    metavar="COLUMN",
    help="The tags: upos, xpos, or a number in a file of one word a line. By default, the corpus's own.",
)
format_option = click.option(
    "--format",
    metavar="FORMAT",
    help="conllu, trees, vertical (one word a line), inline (word/TAG), text, or lines (raw, one sentence a line). "
    "Told from the content by default.",
)


def save_json(path: Path | None, result: object) -> None:
    if path:
        from parseprobe.files import write_json

        write_json(path, result)
