"""The configuration: `[tool.parseprobe]` in pyproject.toml, or the same keys in parseprobe.toml."""

import tomllib
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from parseprobe.diagnostics.errors import InputError, Place
from parseprobe.files import StrPath
from parseprobe.parsing.options import Execution, ParserSpec


class Config(Struct, forbid_unknown_fields=True):
    """Paths start from `directory`, the folder of the file."""

    suites: list[str] = []
    parsers: dict[str, str | ParserSpec] = {}
    jobs: int | None = None
    timeout: float = 60
    cache: bool = True
    cluster: str | None = None
    directory: str = "."

    @property
    def execution(self) -> Execution:
        return Execution(self.jobs, self.timeout, self.cache, self.cluster)

    def parser(self, name: str) -> ParserSpec:
        """The parser of that name in the configuration, or else the one that `name` specifies."""
        if name not in self.parsers:
            return ParserSpec(name)
        given = self.parsers[name]
        return replace(ParserSpec(given) if isinstance(given, str) else given, name=name, directory=self.directory)

    def suite_sources(self) -> list[StrPath]:
        """The configured suites: paths where they exist, else bundled names."""
        return [path if (path := Path(self.directory, suite)).exists() else suite for suite in self.suites]


def load_config(start: StrPath = ".") -> Config:
    """The configuration of the nearest folder, from `start` upwards, that has one."""
    start = Path(start).absolute()
    for folder in (start, *start.parents):
        for name in ("parseprobe.toml", "pyproject.toml"):
            if (table := _table(folder / name)) is not None:
                try:
                    return replace(msgspec.convert(table, Config), directory=str(folder))
                except msgspec.ValidationError as error:
                    raise InputError(str(error), Place(str(folder / name))) from error
    return Config()


def _table(path: Path) -> Any:
    if not path.is_file():
        return None
    try:
        document = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise InputError(str(error), Place(str(path))) from error
    return document.get("tool", {}).get("parseprobe", document if path.name == "parseprobe.toml" else None)
