"""Parser by tagset by metric: scores with a variant applied to both sides."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from typing import Any

from msgspec.structs import replace

from parseprobe.adapters.variants import load_variant
from parseprobe.diagnostics.errors import InputError, Place
from parseprobe.diagnostics.metrics.scores import Scores
from parseprobe.diagnostics.profile.wording import count
from parseprobe.diagnostics.studies.variants import STEPS, Changes, Variant
from parseprobe.files import StrPath
from parseprobe.scoring.api import score
from parseprobe.scoring.sources import Source, open_sources
from parseprobe.scoring.trees import BY_HEADS
from parseprobe.studies.retagging import in_variant

Systems = StrPath | Sequence[StrPath] | Mapping[str, StrPath]
_KEPT_FOR_HEADS = [STEPS[name] for name in ("split-compounds", "merge-compounds", "strip-functions")]


def score_tagsets(gold: StrPath, systems: Systems, tagsets: str | Sequence[str], **options: Any) -> Scores:
    """Score each system in each variant, under the name `system [variant]`. The `options` are those of `score`.

    Systems are compared within a variant. Head rules see trees under their own tags, since they know no others.
    """
    paths = [systems] if isinstance(systems, str | os.PathLike) else systems
    for path in [os.fspath(one) for one in (gold, *(paths.values() if isinstance(paths, Mapping) else paths))]:
        if path == "-" or (os.path.exists(path) and not os.path.isfile(path) and not os.path.isdir(path)):
            raise InputError("a pipe cannot be read once for each tagset", Place(path), "Save it to a file.")
    variants = [load_variant(name) for name in dict.fromkeys([tagsets] if isinstance(tagsets, str) else tagsets)]
    if not variants:
        raise InputError("no tagset is named")
    with open_sources(gold) as files:
        has_head_rules = files[0].format == "trees"
    tables = [_score_in(variant, gold, systems, has_head_rules, options) for variant in variants]
    return replace(
        tables[0],
        signature=f"{tables[0].signature}|tagsets:{','.join(variant.name for variant in variants)}",
        systems=[system for same in zip(*(table.systems for table in tables), strict=True) for system in same],
        comparisons=[comparison for table in tables for comparison in table.comparisons],
        agreement=tables[0].agreement if len(tables) == 1 else [],
    )


def _score_in(
    variant: Variant, gold: StrPath, systems: Systems, has_head_rules: bool, options: dict[str, Any]
) -> Scores:
    scores = _score(variant, gold, systems, options)
    by_heads = [metric for metric in scores.systems[0].metrics if has_head_rules and metric in BY_HEADS]
    for_heads = variant._replace(stages=[stage for stage in variant.stages if stage in _KEPT_FOR_HEADS])
    if (by_heads or (has_head_rules and options.get("phenomena"))) and for_heads != variant:
        _take_heads(scores, _score(for_heads, gold, systems, options), by_heads)
    for system in scores.systems:
        system.name += f" [{variant.name}]"
    for comparison in scores.comparisons:
        comparison.first, comparison.second = (
            f"{name} [{variant.name}]" for name in (comparison.first, comparison.second)
        )
    return scores


def _score(variant: Variant, gold: StrPath, systems: Systems, options: dict[str, Any]) -> Scores:
    notes: dict[str, str] = {}

    @contextmanager
    def rewrite(source: Source) -> Iterator[Source]:
        changes = Changes(variant=variant.name)
        with in_variant(source, variant, changes) as rewritten:
            if left := changes.undetermined:
                tags = " ".join(dict(left.most_common(8))) + " …" * (len(left) > 8)
                notes[source.name] = (
                    f"{source.name} keeps {count(left.total(), 'tag')} from outside {variant.name}: {tags}"
                )
            yield rewritten

    scores = score(gold, systems, rewrite=rewrite if variant.stages else nullcontext, **options)
    scores.systems[0].notes += notes.values()
    return scores


def _take_heads(scores: Scores, plain: Scores, metrics: list[str]) -> None:
    """Put in `scores` whatever `plain` found through head rules."""
    for system, other in zip(scores.systems, plain.systems, strict=True):
        system.metrics |= {metric: other.metrics[metric] for metric in metrics}
        for dimension, groups in other.breakdowns.items():
            if dimension in ("phenomenon", "relation", "arc length"):
                system.breakdowns[dimension] = groups
                continue
            theirs = {group.name: group.metrics for group in groups}
            for group in system.breakdowns.get(dimension, ()):
                group.metrics |= {name: it for name, it in theirs.get(group.name, {}).items() if name in metrics}
        system.confusions |= {kind: found for kind, found in other.confusions.items() if kind == "relation"}
    scores.comparisons = [it for it in scores.comparisons if it.metric not in metrics]
    scores.comparisons += [it for it in plain.comparisons if it.metric in metrics]
    scores.agreement = [it for it in scores.agreement if it.first not in metrics and it.second not in metrics]
