"""The MultiTreebank and the learning curve, each as one self-contained page."""

from collections.abc import Sequence

import msgspec

from parseprobe.diagnostics.studies.curves import Curve
from parseprobe.diagnostics.studies.eagles import LAYERS
from parseprobe.diagnostics.studies.multitreebank import ShownReading
from parseprobe.reports.html.page import render_page
from parseprobe.reports.scores import wording
from parseprobe.reports.studies.charts import metric_charts, phenomenon_charts


def render_multitreebank(readings: Sequence[ShownReading]) -> str:
    """`readings` are those of `show`: sentence by sentence, with the parsers in the same order each time."""
    parsers = list({reading.parser.name: reading for reading in readings}.values())
    return render_page(
        "studies/templates/multitreebank.html",
        parsers=parsers,
        sentences=[readings[start : start + len(parsers)] for start in range(0, len(readings), len(parsers))],
        layers=LAYERS,
        encoded=lambda sentence: msgspec.json.decode(msgspec.json.encode(sentence)),
    )


def render_curve(curve: Curve) -> str:
    return render_page(
        "studies/templates/curve.html",
        curve=curve,
        metrics=metric_charts(curve),
        phenomena=phenomenon_charts(curve),
        wording=wording,
    )
