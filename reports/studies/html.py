"""The MultiTreebank and the learning curve, each as one self-contained page."""

from collections.abc import Sequence

import msgspec

from parseprobe.diagnostics.analysis import Sentence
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
        picture=_picture,
    )


def _picture(sentence: Sentence) -> dict[str, object]:
    """The argument of the page's diagram script. A linkage has no heads, so its links get no arrows."""
    if sentence.tree or any(word.head is not None for word in sentence.words):
        return {"sentence": msgspec.to_builtins(sentence)}
    links = [
        {"from": int(other) - 1 if int(other) else None, "to": index, "label": label, "undirected": True}
        for index, word in enumerate(sentence.words)
        for other, _, label in (link.partition(":") for link in word.deps.split("|"))
        if other.isdecimal() and int(other) <= len(sentence.words)
    ]
    return {"words": [{"text": word.form, "tags": [word.xpos]} for word in sentence.words], "above": links}


def render_curve(curve: Curve) -> str:
    return render_page(
        "studies/templates/curve.html",
        curve=curve,
        metrics=metric_charts(curve),
        phenomena=phenomenon_charts(curve),
        wording=wording,
    )
