"""The GitHub Actions job that `init` writes, and what it installs."""

import json
import re
import sys
from importlib.metadata import PackageNotFoundError, distribution
from urllib.parse import urlsplit

from parseprobe.suites.writing import scalar

REQUIREMENTS = "parseprobe-requirements.txt"

_WORKFLOW = """\
name: parseprobe
on: [push, pull_request]
permissions:
  contents: read
jobs:
  gate:
    runs-on: ubuntu-latest
    defaults:
      run:
        working-directory: {folder}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "{python}"
      - name: Install
        run: |
          python -m pip install -r {requirements}
          command -v parseprobe || {{ echo "::error::Say in {requirements} where parseprobe comes from."; exit 1; }}
{setup}      - name: Test the parser
        run: parseprobe test --markdown "$GITHUB_STEP_SUMMARY" --html "$RUNNER_TEMP/report.html"
      - uses: actions/upload-artifact@v4
        if: ${{{{ !cancelled() }}}}
        with:
          name: parseprobe
          path: ${{{{ runner.temp }}}}/report.html
"""
_REQUIREMENTS = """\
# What the CI job installs. Add whatever your parser needs.
# parseprobe is not on PyPI, where that name may be anybody's: always give its source, at a fixed version.
{lines}
"""
_UNKNOWN_SOURCE = """\
# Complete one of these lines, and take away its #:
# parseprobe{extras} @ git+https://HOST/PATH/parseprobe.git@COMMIT
# ./vendor/parseprobe-VERSION-py3-none-any.whl{extras}"""
_SETUP = {
    r"spacy:([a-z]{2,3}_(?:core|dep)_[a-z]+_[a-z]+)": r"python -m spacy download \1",
    r"stanza:([a-z-]+)": r"""python -c "import stanza; stanza.download('\1')" """,
    r"link-grammar": "sudo apt-get update && sudo apt-get install -y link-grammar",
}


def workflow(specs: list[str], folder: str) -> str:
    """The job for those parsers, run in `folder` of the repository."""
    commands = [
        match.expand(command).strip()
        for spec in specs
        for pattern, command in _SETUP.items()
        if (match := re.fullmatch(pattern, spec))
    ]
    return _WORKFLOW.format(
        folder=scalar(folder),
        python=f"{sys.version_info.major}.{sys.version_info.minor}",
        requirements=REQUIREMENTS,
        setup="".join(f"          {command}\n" for command in dict.fromkeys(commands)),
    )


def requirements(specs: list[str], source: str | None) -> str:
    kinds = sorted({spec.partition(":")[0] for spec in specs} & {"spacy", "stanza"})
    extras = f"[{','.join(kinds)}]" if kinds else ""
    lines = f"parseprobe{extras} @ {source}" if source else _UNKNOWN_SOURCE.format(extras=extras)
    return _REQUIREMENTS.format(lines=lines)


def install_source() -> str | None:
    """Where this very parseprobe was installed from (PEP 610), if another machine can install it from there too."""
    try:
        origin = json.loads(distribution("parseprobe").read_text("direct_url.json") or "{}")
    except (PackageNotFoundError, ValueError):
        return None
    url = urlsplit(origin.get("url", ""))
    # A user's name or a query may be a token, which must not be committed.
    if url.scheme not in ("https", "ssh") or url.query or url.password or url.username not in (None, "git"):
        return None
    source, fragment = url.geturl(), []
    if vcs := origin.get("vcs_info"):
        source = f"{vcs['vcs']}+{source}@{vcs['commit_id']}"
    elif checksum := origin.get("archive_info", {}).get("hashes", {}).get("sha256"):
        fragment.append(f"sha256={checksum}")
    if "subdirectory" in origin:
        fragment.append(f"subdirectory={origin['subdirectory']}")
    return f"{source}#{'&'.join(fragment)}" if fragment else source
