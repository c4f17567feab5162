import pytest

import parseprobe


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes a file in an empty working folder, and gives its name."""
    monkeypatch.chdir(tmp_path)

    def write(name, text):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(text.encode() if isinstance(text, str) else text)
        return name

    return write


@pytest.fixture
def scored(write):
    """The scores of one system, given the texts of the gold and of its output."""

    def scored(gold, system, **options):
        return parseprobe.score(write("gold", gold), write("system", system), **options).systems[0]

    return scored
