"""A parser's reading of a sentence, as `show` gives it."""

from parseprobe.diagnostics.drafting import Reading
from parseprobe.diagnostics.studies.eagles import Coverage


class ShownReading(Reading):
    """`layers` are the EAGLES layers of the parser's scheme. `notation` is the reading as PEAS writes it, if asked."""

    layers: Coverage
    notation: str | None = None
