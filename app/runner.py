"""The main job: suites through parsers to verdicts."""

from collections.abc import Sequence
from contextlib import ExitStack, nullcontext
from datetime import UTC, datetime
from hashlib import sha256

import msgspec
from msgspec.structs import replace

from parseprobe import __version__
from parseprobe.config import Config, load_config
from parseprobe.diagnostics.errors import InputError
from parseprobe.diagnostics.items import Item, Suite
from parseprobe.diagnostics.results import ParserInfo, Result, Run, SuiteInfo
from parseprobe.files import StrPath
from parseprobe.probing import InputMode, Parsers, Probe, resolve_parsers
from parseprobe.reports.console import progress as progress_bar
from parseprobe.selection import select
from parseprobe.suites.loading import load_suites


def run(
    suites: StrPath | Sequence[StrPath] = (),
    parsers: Parsers = (),
    *,
    scheme: str | Sequence[str] | None = None,
    lang: str | None = None,
    keyword: str | None = None,
    items: Sequence[str] = (),
    input: InputMode = "text",
    config: Config | None = None,
    progress: bool = False,
    **execution: object,
) -> Run:
    """Judge each parser on each selected item, as `parseprobe run` does.

    Suites and parsers default to the configured ones, then to the bundled suites and `builtin`. `keyword` is -k's
    expression and `items` are full ids. `jobs`, `timeout`, `cache` and `cluster` override the configuration.
    """
    config = config or load_config()
    loaded = load_suites(suites or config.suite_sources())  # type: ignore[arg-type]
    selected = select(loaded, lang, keyword, [items] if isinstance(items, str) else items)
    if input == "tokens" and not any(item.tokens for item in selected):
        raise InputError("no selected item has `tokens:`", mend="Add them, or run without --input tokens.")
    how = replace(config.execution, **execution)
    results: list[Result] = []
    with ExitStack() as stack:
        probes = [stack.enter_context(Probe(spec, how)) for spec in resolve_parsers(parsers, scheme, config)]
        for probe in probes:
            bar = progress_bar(probe.info.name, len(selected)) if progress else nullcontext(lambda count=1: None)
            with probe, bar as advance:
                results += probe.judge(selected, input, advance)
        return assemble(loaded, selected, [probe.info for probe in probes], results, input)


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
