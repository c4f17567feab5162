"""Every metric's name and meaning, and how its figure comes from three counts: correct, gold and system."""

from typing import Literal, NamedTuple


class Metric(NamedTuple):
    """`match` gives precision, recall and F; `share` is correct over gold as a percentage, `mean` the same as a plain
    ratio, and `total` is correct itself. Means and totals count errors, so less is better."""

    kind: Literal["match", "share", "mean", "total"]
    meaning: str

    @property
    def counts_errors(self) -> bool:
        return self.kind in ("mean", "total")


ENHANCED = ("ELAS", "EULAS")
METRICS = {
    "Tokens": Metric("match", "tokens with the right span"),
    "Sentences": Metric("match", "sentences with the right span"),
    "Words": Metric("match", "words that align with a gold word"),
    "UPOS": Metric("match", "universal tags"),
    "XPOS": Metric("match", "the treebank's own tags"),
    "UFeats": Metric("match", "universal features"),
    "AllTags": Metric("match", "both tags and the features"),
    "Lemmas": Metric("match", "lemmas"),
    "UAS": Metric("match", "heads"),
    "LAS": Metric("match", "heads and labels"),
    "CLAS": Metric("match", "LAS of content words"),
    "MLAS": Metric("match", "CLAS with tags, features and function words"),
    "BLEX": Metric("match", "CLAS with lemmas"),
    "ELAS": Metric("match", "enhanced arcs"),
    "EULAS": Metric("match", "enhanced arcs without subtypes"),
    "lin-errors": Metric("total", "gold words not given their head"),
    "parseval": Metric("match", "labelled brackets"),
    "parseval-unlabelled": Metric("match", "brackets, whatever their labels"),
    "exact-match": Metric("share", "sentences with every bracket right"),
    "crossing": Metric("mean", "crossing brackets per parsed sentence"),
    "no-crossing": Metric("share", "sentences with no crossing bracket"),
    "two-crossing": Metric("share", "sentences with at most two"),
    "tagging": Metric("share", "words with the right tag"),
    "leaf-ancestor": Metric("share", "likeness of words' paths to the root"),
    "tree-distance": Metric("share", "nodes that need no edit"),
    "tree-edits": Metric("total", "edits that lead to the gold trees"),
    "flat-recall": Metric("share", "phrases of the flat key that are found"),
    "conformance": Metric("share", "phrases of the flat key that nothing crosses"),
    "parseval-1991": Metric("match", "brackets after the original normalisation"),
    "crossing-1991": Metric("mean", "crossing brackets after it, per parsed sentence"),
    "relations": Metric("match", "EASY's relations, by type and the spans of their arguments"),
    "chunks": Metric("match", "EASY's chunks, by type and span"),
    "both": Metric("match", "relations and chunks together"),
    "checks": Metric("share", "cases of a phenomenon whose checks all hold"),
}
