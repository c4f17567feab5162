"""What parsers make of sentences that are in no suite."""

from collections.abc import Sequence

from msgspec.structs import replace

from parseprobe.config import Config, load_config
from parseprobe.diagnostics.alignment import align
from parseprobe.diagnostics.drafting import Reading, draft_checks
from parseprobe.diagnostics.errors import InputError
from parseprobe.diagnostics.text import compose
from parseprobe.probing import Parsers, Probe, resolve_parsers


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

    `lang` defaults to the language of the first parser that has only one, and else to English.
    """
    texts = [compose(text).strip() for text in ([sentences] if isinstance(sentences, str) else sentences)]
    if not texts or not all(texts):
        raise InputError("there is no sentence to show")
    config = config or load_config()
    probes = [Probe(spec, replace(config.execution, **execution)) for spec in resolve_parsers(parsers, scheme, config)]
    known = [probe.info.languages or [] for probe in probes]
    language = lang or next((languages[0] for languages in known if len(languages) == 1), "en")
    by_parser = []
    for probe in probes:
        with probe:
            readings = []
            for text, analysis in zip(texts, probe.analyse(language, texts), strict=True):
                spans = align(text, analysis.sentences)
                drafts = draft_checks(text, probe.scheme.translate(analysis.sentences, language), spans)
                lacks = probe.info.lacks
                expressible = [draft for draft in drafts if draft.arc.relation not in lacks]
                readings.append(Reading(probe.info, text, language, analysis, spans, expressible))
            by_parser.append(readings)
    return [reading for readings in zip(*by_parser, strict=True) for reading in readings]
