"""`parseprobe test`, as a function."""

from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from random import Random

from parseprobe.config import Config, load_config
from parseprobe.diagnostics.errors import InputError
from parseprobe.diagnostics.regression.floors import EACH
from parseprobe.diagnostics.regression.gate import Gate
from parseprobe.diagnostics.text import compose
from parseprobe.files import StrPath
from parseprobe.probing import InputMode, Parsers, ignore, open_probes, resolve_parsers
from parseprobe.regression.coverage import scope_of
from parseprobe.regression.gatekeeper import Gatekeeper, Terms
from parseprobe.reports.console import progress as progress_bar
from parseprobe.runner import assemble
from parseprobe.selection import Selection


def gate(
    suites: StrPath | Sequence[StrPath] = (),
    parsers: Parsers = (),
    *,
    baseline: StrPath | None = None,
    update: bool = False,
    floors: float | Mapping[str, float] | None = None,
    budget: int | None = None,
    strict: bool | None = None,
    repeat: int = 1,
    quarantine: str | None = None,
    scheme: str | Sequence[str] | None = None,
    lang: str | None = None,
    keyword: str | None = None,
    items: Sequence[str] = (),
    input: InputMode = "text",
    config: Config | None = None,
    progress: bool = False,
    **execution: object,
) -> Gate:
    """Run the parsers and hold their results against the baseline. See the result's `passed`.

    `floors` is one percentage for each phenomenon, or percentages by name. `quarantine` is the reason under which an
    update sets aside the items that `repeat` finds unstable. The other arguments are as for `run`.
    """
    _require_sense(update, budget, repeat, quarantine)
    config = config or load_config()
    selection = Selection.of(config, suites, lang, keyword, items, input)
    loaded, selected = selection.load()
    specs = resolve_parsers(parsers, scheme, config)
    names = [spec.name or spec.spec for spec in specs]
    floors = {EACH: floors} if isinstance(floors, int | float) else floors or {}
    terms = Terms(
        baseline=baseline,
        update=update,
        floors={compose(name): floor for name, floor in floors.items()},
        budget=budget,
        strict=strict,
        quarantine=quarantine and compose(quarantine.strip()),
    )
    keeper = Gatekeeper(config, names, terms)
    scope = scope_of(selection.sources, loaded, selected, keeper.path, config)
    keeper.require_known_floors(scope, is_whole=not suites)

    # Each repetition starts the parser afresh, with no cache and in another order, as any of these may sway it.
    rounds = []
    for number in range(repeat):
        order = Random(number).sample(selected, len(selected)) if number else selected
        results = []
        with open_probes(specs, None, config, execution | {"cache": False} if repeat > 1 else execution) as probes:
            for probe in probes:
                with probe, progress_bar(probe.info.name, len(order)) if progress else nullcontext(ignore) as advance:
                    results += probe.judge(order, input, advance)
            rounds.append(assemble(loaded, order, [probe.info for probe in probes], results, input))
    if update:  # the file may have been edited while the parsers ran
        keeper = Gatekeeper(config, names, terms)
    return keeper.conclude(rounds, scope)


def _require_sense(update: bool, budget: int | None, repeat: int, quarantine: str | None) -> None:
    if repeat < 1:
        raise InputError(f"repeat must be 1 or more, not {repeat}")
    if budget is not None and budget < 0:
        raise InputError(f"the budget must be 0 or more, not {budget}")
    example = 'parseprobe test --update --repeat 5 --quarantine "ties are broken at random"'
    if quarantine is not None and not quarantine.strip():
        raise InputError("quarantine needs a reason", mend=f"For example: {example}")
    if quarantine and not (update and repeat > 1):
        raise InputError("--quarantine goes with --update and --repeat", mend=f"For example: {example}")
