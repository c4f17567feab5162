"""BLiMP's minimal pairs: JSON Lines with a good and a bad sentence."""

from pathlib import Path

import msgspec

from parseprobe.diagnostics.errors import InputError, Place, Problem
from parseprobe.suites.exchange.drafts import Draft, Reading
from parseprobe.suites.format import MAX_PROBLEMS
from parseprobe.suites.loading import read_text


class _Pair(msgspec.Struct, rename={"paradigm": "UID", "term": "linguistics_term", "number": "pairID"}):
    sentence_good: str
    sentence_bad: str
    paradigm: str = ""
    term: str = ""
    number: str | int | None = None


def read_blimp(path: Path) -> Reading:
    reading = Reading()
    problems = []
    decoder = msgspec.json.Decoder(_Pair)
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if not line.strip():
            continue
        place = Place(str(path), number)
        try:
            pair = decoder.decode(line)
        except (msgspec.DecodeError, RecursionError) as error:
            mend = 'Each line is one object: {"sentence_good": "…", "sentence_bad": "…"}'
            problems.append(Problem(f"this is not a BLiMP pair: {error}", place, mend))
            continue
        if not (pair.sentence_good.strip() and pair.sentence_bad.strip()):
            problems.append(Problem("a sentence of this pair is empty", place, "Fill it in, or delete the line."))
        name = str(len(reading.drafts) // 2 if pair.number is None else pair.number)
        phenomenon = "/".join(filter(None, [pair.term.replace("/", "-"), pair.paradigm or path.stem]))
        for side, text in (("good", pair.sentence_good), ("bad", pair.sentence_bad)):
            data = {"id": f"{name}-{side}", "pair": name, "text": text.strip(), "grammatical": side == "good"}
            reading.drafts.append(Draft(place, data | {"source": path.name}, phenomenon=phenomenon))
    if problems:
        raise InputError(problems[:MAX_PROBLEMS])
    return reading
