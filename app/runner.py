"""The main job: suites through parsers to verdicts."""

from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from datetime import UTC, datetime
from hashlib import sha256

import msgspec
from msgspec.structs import replace

from parseprobe import __version__
from parseprobe.config import Config, load_config
from parseprobe.diagnostics import perturbing
from parseprobe.diagnostics.errors import InputError
from parseprobe.diagnostics.items import Item, Suite
from parseprobe.diagnostics.results import Flip, ParserInfo, Perturbation, Result, Run, SuiteInfo
from parseprobe.files import StrPath
from parseprobe.parsing.options import Verbatim
from parseprobe.probing import InputMode, Parsers, Probe, ignore, open_probes
from parseprobe.reports.console import progress as progress_bar
from parseprobe.selection import Selection


def run(
    suites: StrPath | Sequence[StrPath] = (),
    parsers: Parsers = (),
    *,
    scheme: str | Sequence[str] | None = None,
    lang: str | None = None,
    keyword: str | None = None,
    items: Sequence[str] = (),
    input: InputMode = "text",
    perturb: bool = False,
    config: Config | None = None,
    progress: bool = False,
    **execution: object,
) -> Run:
    """Judge each parser on each selected item, as `parseprobe run` does.

    Suites and parsers default to the configured ones, then to the bundled suites and `builtin`. `keyword` is -k's
    expression and `items` are full ids. `jobs`, `timeout`, `cache` and `cluster` override the configuration.
    """
    config = config or load_config()
    loaded, selected = Selection.of(config, suites, lang, keyword, items, input).load()
    results: list[Result] = []
    perturbations: list[Perturbation] = []
    with open_probes(parsers, scheme, config, execution) as probes:
        if perturb and (input == "tokens" or any(probe.info.spec.startswith("file:") for probe in probes)):
            raise InputError("--perturb changes the text, so it needs a parser that is run on text")
        for probe in probes:
            with probe, progress_bar(probe.info.name, len(selected)) if progress else nullcontext(ignore) as advance:
                judged = probe.judge(selected, input, advance)
                results += judged
                perturbations += _perturbations(probe, selected, judged) if perturb else []
        done = assemble(loaded, selected, [probe.info for probe in probes], results, input)
    return replace(done, perturbations=perturbations)


def _perturbations(probe: Probe, items: list[Item], results: list[Result]) -> Iterator[Perturbation]:
    judged = [(item, result) for item, result in zip(items, results, strict=True) if result.analysis]
    for name in perturbing.PERTURBATIONS:
        changed = [(other, result) for item, result in judged if (other := perturbing.perturb(item, result, name))]
        again = probe.judge([replace(other, text=Verbatim(other.text)) for other, _ in changed])
        flips = [
            Flip(other.id, other.text, before.verdict, after.verdict, after.message or before.message)
            for (other, before), after in zip(changed, again, strict=True)
            if before.verdict != after.verdict
        ]
        yield Perturbation(probe.info.name, name, len(changed), flips)


def assemble(
    suites: Sequence[Suite], items: list[Item], parsers: list[ParserInfo], results: list[Result], input: InputMode
) -> Run:
    """The run that holds these results, with the versions of all that went into them."""
    used = {(item.language, item.phenomenon) for item in items}
    documents: dict[tuple[str, str], list[Suite]] = {}
    for suite in suites:
        if (suite.language, suite.phenomenon) in used:
            documents.setdefault((suite.language, suite.phenomenon), []).append(suite)
    return Run(
        version=__version__,
        created=datetime.now(UTC).isoformat(timespec="seconds"),
        input=input,
        parsers=parsers,
        suites=[_describe(parts) for parts in documents.values()],
        items=items,
        results=results,
    )


def _describe(parts: list[Suite]) -> SuiteInfo:
    """One phenomenon in one language, which may stand in several documents."""
    content = {
        item.id: (item.text, item.checks, item.grammatical, item.tokens) for part in parts for item in part.items
    }
    return SuiteInfo(
        language=parts[0].language,
        phenomenon=parts[0].phenomenon,
        fingerprint=sha256(msgspec.json.encode(content, order="deterministic")).hexdigest()[:16],
        description=next((part.description for part in parts if part.description), ""),
        bundled=all(part.bundled for part in parts),
    )
