from collections import Counter

import pytest

import parseprobe

CORE = {"coordination", "apposition", "clitics", "passive-agent", "pp-attachment"}


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_bundled_suites_are_clean_and_of_full_size(language):
    checked = parseprobe.check(language)
    assert checked.warnings == []
    items = [item for suite in checked.suites for item in suite.items]
    variants = Counter(item.template or item.id for item in items)
    assert len(variants) >= 600
    assert max(variants.values()) <= 16
    assert sum(bool(item.checks) for item in items) >= 3200
    assert {suite.phenomenon for suite in checked.suites} > CORE
    for suite in checked.suites:
        is_core = suite.phenomenon in CORE
        assert len({item.template or item.id for item in suite.items}) >= (60 if is_core else 20), suite.phenomenon
        assert len({item.subtype for item in suite.items}) >= (6 if is_core else 2), suite.phenomenon
