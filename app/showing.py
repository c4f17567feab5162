"""What parsers make of sentences that are in no suite."""

from collections.abc import Iterator, Sequence

from parseprobe.config import Config, load_config
from parseprobe.diagnostics.alignment import align
from parseprobe.diagnostics.drafting import Reading, draft_checks
from parseprobe.diagnostics.errors import InputError
from parseprobe.diagnostics.text import compose
from parseprobe.probing import Parsers, Probe, open_probes


def show(
    sentences: str | Sequence[str],
    parsers: Parsers = (),
    *,
    lang: str | None = None,
    scheme: str | Sequence[str] | None = None,
    config: Config | None = None,
    **execution: object,
) -> list[Reading]:
    """Each parser's reading of each sentence, sentence by sentence.

    `lang` defaults to the language of the first parser that has only one, then to the configured one, then to English.
    """
    texts = [compose(text).strip() for text in ([sentences] if isinstance(sentences, str) else sentences)]
    if not texts or not all(texts):
        raise InputError("there is no sentence to show")
    config = config or load_config()
    with open_probes(parsers, scheme, config, execution) as probes:
        known = [probe.info.languages or [] for probe in probes]
        language = lang or next((one[0] for one in known if len(one) == 1), config.language or "en")
        by_parser = [list(_readings(probe, texts, language)) for probe in probes]
    return [reading for readings in zip(*by_parser, strict=True) for reading in readings]


def _readings(probe: Probe, texts: list[str], language: str) -> Iterator[Reading]:
    with probe:
        analyses = probe.analyse(language, texts)
    info = probe.info
    for text, analysis in zip(texts, analyses, strict=True):
        spans = align(text, analysis.sentences)
        drafts = draft_checks(text, probe.scheme.translate(analysis.sentences, language), spans)
        expressible = [draft for draft in drafts if draft.arc.relation not in info.lacks]
        yield Reading(info, text, language, analysis, spans, expressible)
