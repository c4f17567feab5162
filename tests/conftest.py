import os

import pytest


@pytest.fixture(autouse=True, scope="session")
def private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PARSEPROBE_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


def fail_skips_in_ci(report):
    """.ci/run installs every optional component, so there a skip would hide a test. It cannot fetch the corpora."""
    if os.environ.get("PARSEPROBE_NO_SKIPS") and report.skipped and not hasattr(report, "wasxfail"):
        if "needs the corpus" in report.longrepr[2] and not os.environ.get("PARSEPROBE_DATA"):
            return report
        report.outcome = "failed"
        report.longrepr = f"A skip is a failure in CI: {report.longrepr[2]}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return fail_skips_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return fail_skips_in_ci((yield))
