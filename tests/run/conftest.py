import pytest

SUITE = """\
phenomenon: birds
language: en
items:
  - id: owls
    subtype: night
    text: Owls hunt.
    expect: subject(Owls, hunt)
  - id: hens
    text: Hens don't fly.
    expect: subject(Hens, fly)
"""

# Calls the first word the subject of the last, unless the sentence has no final period or a doubled space.
PARSER = """\
import re

def parse(text):
    words = re.findall(r"[\\w'’]+", text)
    first = "nsubj" if text.endswith(".") and "  " not in text and "Hens" not in text else "obj"
    labels = [first, *["aux"] * (len(words) - 2), "root"]
    rows = [
        [str(n), word, "_", "VERB" if n > 1 else "NOUN", "_", "_", str(len(words) * (label != "root")), label, "_", "_"]
        for n, (word, label) in enumerate(zip(words, labels), 1)
    ]
    rows += [f"{len(words) + 1} . _ PUNCT _ _ {len(words)} punct _ _".split()] * text.endswith(".")
    return "".join("\\t".join(row) + "\\n" for row in rows)
"""


@pytest.fixture
def project(tmp_path, monkeypatch):
    """A working folder with birds.yaml and the parser python:toy:parse."""
    (tmp_path / "birds.yaml").write_text(SUITE, encoding="utf-8")
    (tmp_path / "toy.py").write_text(PARSER, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    return tmp_path
