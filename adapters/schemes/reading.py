"""Reads a scheme's YAML file, and finds the bundled ones."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cache
from hashlib import sha256
from pathlib import Path

import yaml

from parseprobe.adapters.schemes.scheme import Scheme
from parseprobe.diagnostics.errors import InputError, Place, Problem, suggest
from parseprobe.diagnostics.graph import MARKS, Role
from parseprobe.diagnostics.rules.structure import STRUCTURAL_RULES
from parseprobe.diagnostics.vocabulary import CHECKS, RELATIONS, UD_TAGS

_TABLES = Path(__file__).with_name("tables")
_KEYS = ("name", "description", "extends", "rules", "subtypes", "lacks", "labels", "tags")
MAX_BYTES = 1_000_000
MAX_NESTING = 20


def bundled_names() -> list[str]:
    return sorted((path.stem for path in _TABLES.glob("*.yaml")), key=lambda name: (name != "ud", name))


def bundled_schemes() -> list[Scheme]:
    return [_bundled(name) for name in bundled_names()]


def load_scheme(name: str, directory: str | Path | None = None) -> Scheme:
    """A bundled scheme by its name, or a user's by its path, which starts from `directory`."""
    return _load(name, Path(directory or ""), (), None)


@cache
def _bundled(name: str) -> Scheme:
    return _SchemeFile(_TABLES / f"{name}.yaml").read(())


def _load(name: str, directory: Path, extending: tuple[Path, ...], place: Place | None) -> Scheme:
    if name.lower() in bundled_names():
        return _bundled(name.lower())
    path = directory / name
    if not path.is_file():
        mend = f"{suggest(name, bundled_names())} A scheme of your own is named by its file."
        raise InputError(f"no scheme and no file is named {name}", place, mend)
    if path.resolve() in extending:
        raise InputError(f"{name} extends itself", place, "Extend a bundled scheme, such as ud.")
    return _SchemeFile(path).read((*extending, path.resolve()))


class _SchemeFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.problems: list[Problem] = []
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"a scheme may take {MAX_BYTES:,} bytes at most", Place(str(path)))
        try:
            self.text = path.read_text(encoding="utf-8-sig")
        except UnicodeDecodeError as error:
            place = Place(str(path), error.object.count(b"\n", 0, error.start) + 1)
            raise InputError("this file is not UTF-8", place, "Save it as UTF-8.") from error

    def read(self, extending: tuple[Path, ...]) -> Scheme:
        fields = {key: value for key, _, value in self._entries(self._compose(), _KEYS)}
        scheme = Scheme()
        if parent := fields.get("extends"):
            scheme = _load(self._text(parent), self.path.parent, extending, self._place(parent))
        elif "labels" not in fields:
            self.problems.append(Problem("a scheme needs `extends:` or `labels:`", Place(str(self.path), 1, 1)))
        scheme = self._override(scheme, fields)
        if self.problems:
            raise InputError(self.problems)
        content = (scheme.rules, scheme.lacks, scheme.subtypes, sorted(scheme.tags.items()))
        roles = sorted((label, sorted(role[0].items()), sorted(role[1])) for label, role in scheme.labels.items())
        return replace(scheme, fingerprint=sha256(repr((content, roles)).encode()).hexdigest()[:16])

    def _compose(self) -> yaml.Node | None:
        try:
            depth = 0
            for event in yaml.parse(self.text, yaml.CBaseLoader):
                depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
                if depth > MAX_NESTING:
                    raise InputError("this YAML nests too deeply for a scheme", Place(str(self.path)))
            node: yaml.Node | None = yaml.compose(self.text, yaml.CBaseLoader)
        except yaml.YAMLError as error:
            mark = getattr(error, "problem_mark", None)
            place = Place(str(self.path), mark and mark.line + 1, mark and mark.column + 1)
            raise InputError(f"this is not YAML: {getattr(error, 'problem', error)}", place) from error
        return node

    def _override(self, parent: Scheme, fields: dict[str, yaml.Node]) -> Scheme:
        def listed(key: str, choices: Collection[str], inherited: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(self._words(fields[key], choices)) if key in fields else inherited

        labels = {_label_key(key): self._role(value) for key, _, value in self._entries(fields.get("labels"))}
        # A label that the user redefines loses the parent's special cases too.
        inherited = {key: role for key, role in parent.labels.items() if key.partition("/")[0] not in labels}
        tags = {own: ud for ud, _, value in self._entries(fields.get("tags"), UD_TAGS) for own in self._words(value)}
        return Scheme(
            lineage=(self._text(fields["name"]) if "name" in fields else self.path.stem, *parent.lineage),
            description=self._text(fields["description"]) if "description" in fields else "",
            labels=inherited | labels,
            tags=parent.tags | tags,
            rules=listed("rules", STRUCTURAL_RULES, parent.rules),
            lacks=listed("lacks", CHECKS, parent.lacks),
            subtypes=listed("subtypes", ("true", "false"), ("true",) * parent.subtypes) == ("true",),
        )

    def _role(self, node: yaml.Node) -> Role:
        choices = [*RELATIONS, *(f"{name}?" for name in RELATIONS), *(f"+{mark}" for mark in MARKS)]
        words = self._words(node, choices)
        if not words and not node.value:
            self._refuse("this label has no relation", node, "Write `attaches` for one that only links two words.")
        relations = {word.rstrip("?"): not word.endswith("?") for word in words if word[0] != "+"}
        if "agent" in relations:
            relations.setdefault("complement", relations["agent"])
        relations.pop("attaches", None)
        return Role(relations, frozenset(word[1:] for word in words if word[0] == "+"))

    def _entries(
        self, node: yaml.Node | None, keys: Collection[str] | None = None
    ) -> Iterator[tuple[str, yaml.Node, yaml.Node]]:
        if node is None:
            return
        if not isinstance(node, yaml.MappingNode):
            self._refuse("expected lines of `key: value` here", node)
            return
        seen: dict[str, int] = {}
        for key_node, value in node.value:
            key = self._text(key_node)
            if key in seen:
                self._refuse(f"{key} is given twice, here and on line {seen[key]}", key_node, "Keep one.")
            elif keys is not None and key not in keys:
                self._refuse(f"unknown key {key}", key_node, suggest(key, keys))
            else:
                seen[key] = key_node.start_mark.line + 1
                yield key, key_node, value

    def _words(self, node: yaml.Node, choices: Collection[str] | None = None) -> list[str]:
        """The words of a scalar or of a list of scalars."""
        words = []
        for part in node.value if isinstance(node, yaml.SequenceNode) else [node]:
            text = self._text(part)
            for word in text.split() if choices is None else text.lower().replace(",", " ").split():
                if choices is None or word in choices:
                    words.append(word)
                else:
                    self._refuse(f"{word} means nothing here", part, suggest(word, choices))
        return words

    def _text(self, node: yaml.Node) -> str:
        if isinstance(node, yaml.ScalarNode):
            return str(node.value).strip()
        self._refuse("expected text here", node)
        return ""

    def _place(self, node: yaml.Node) -> Place:
        return Place(str(self.path), node.start_mark.line + 1, node.start_mark.column + 1)

    def _refuse(self, message: str, node: yaml.Node, mend: str = "") -> None:
        source = "".join(self.text.split("\n")[node.start_mark.line :][:1])
        self.problems.append(Problem(message, self._place(node), mend, source))


def _label_key(key: str) -> str:
    label, slash, case = key.partition("/")
    return label.lower() + slash + (case if case in UD_TAGS else case.lower())
