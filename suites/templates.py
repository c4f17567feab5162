"""Putting a template's fillers into its slots."""

from collections.abc import Mapping

from parseprobe.diagnostics.checks import SLOT
from parseprobe.diagnostics.items import Span


def fill(template: str, fillers: Mapping[str, str]) -> str:
    return SLOT.sub(lambda slot: "$" if slot[0] == "$$" else fillers.get(slot[1] or slot[2], slot[0]), template)


def fill_text(template: str, fillers: Mapping[str, str]) -> tuple[str, dict[str, Span]]:
    """The text of a variant, and its slots as `parse_check` takes them."""
    text, at = "", 0
    uses: dict[str, list[Span]] = {}
    for slot in SLOT.finditer(template):
        text += template[at : slot.start()]
        filler = fillers.get(name := slot[1] or slot[2], "$")
        if name:
            uses.setdefault(name, []).append((len(text), len(text) + len(filler)))
        text, at = text + filler, slot.end()
    slots = {
        f"{name}#{number}" if len(spans) > 1 else name: span
        for name, spans in uses.items()
        for number, span in enumerate(spans, 1)
    }
    return text + template[at:], slots


def fill_tokens(tokens: tuple[str, ...], fillers: Mapping[str, str]) -> tuple[str, ...]:
    return tuple(part for token in tokens for part in (fill(token, fillers).split() if "$" in token else [token]))
