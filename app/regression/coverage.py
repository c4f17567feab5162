"""Which suite files a run read, under the names that a baseline gives them."""

import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from parseprobe.config import Config
from parseprobe.diagnostics.items import Item, Suite
from parseprobe.diagnostics.regression.scope import BUNDLED_PREFIX, Scope
from parseprobe.files import StrPath
from parseprobe.suites.loading import BUNDLED, suite_files


def scope_of(
    sources: Sequence[StrPath], loaded: Sequence[Suite], selected: Sequence[Item], baseline: Path, config: Config
) -> Scope:
    """The scope of a run on `sources`. Files are named from the baseline's folder."""
    folder = baseline.parent.resolve()

    @cache
    def file_name(file: str) -> str:
        if file.startswith(BUNDLED_PREFIX):
            return file
        return Path(os.path.relpath(os.path.realpath(file), folder)).as_posix()

    is_whole = bool(config.suites) and list(sources) == config.suite_sources()
    read = {file_name(str(file)) for file in suite_files(sources)}

    @cache
    def is_unread(name: str) -> bool:
        # A bundled name may take only part of its file, so such a file is read for sure only with all the others.
        was_read = not sources if name.startswith(BUNDLED_PREFIX) else name in read
        return not is_whole and not was_read and locate(name, folder).exists()

    return Scope([item for suite in loaded for item in suite.items], selected, file_name, is_unread)


def locate(name: str, folder: Path) -> Path:
    """The suite file that a place or a baseline names."""
    return BUNDLED / name.removeprefix(BUNDLED_PREFIX) if name.startswith(BUNDLED_PREFIX) else folder / name
