"""Optional components for tests. A missing one skips the test; under CI, conftest turns that skip into a failure."""

import os
import shutil
from importlib.util import find_spec
from pathlib import Path

import pytest
from click.testing import CliRunner

from parseprobe.cli import main

ROOT = Path(__file__).parent.parent


def corpus(name):
    """The path of an outside corpus under $PARSEPROBE_DATA, such as "ud/en_ewt-ud-dev.conllu"."""
    folder = os.environ.get("PARSEPROBE_DATA")
    if not folder or not Path(folder, name).exists():
        pytest.skip(f"needs the corpus {name} under $PARSEPROBE_DATA")
    return Path(folder, name).resolve()


def module(name):
    """Require a Python package, such as "spacy" or "en_core_web_sm", without importing it."""
    if find_spec(name) is None:
        pytest.skip(f"needs the Python package {name}")
    return name


def program(name):
    """The path of a program on PATH, such as "chromium"."""
    return shutil.which(name) or pytest.skip(f"needs the program {name}")


def cli(*arguments, **options):
    """Run the command line in this process. The result has exit_code, stdout, stderr and output."""
    return CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False, **options)
