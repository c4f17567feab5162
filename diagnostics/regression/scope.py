"""What a run covered, which tells an item that is gone from one that was merely not run."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from parseprobe.diagnostics.items import Item
from parseprobe.diagnostics.profile.tallies import phenomenon_key
from parseprobe.diagnostics.regression.baseline import Record

BUNDLED_PREFIX = "parseprobe/suites/"
"""How places and baselines name the folder of the bundled suites."""


class Scope:
    """The items of the suites that were read, and those that were selected from them.

    `file_name` turns a place's file into the baseline's name for it. `is_unread` says of such a name that the file was
    not read, but may still hold items.
    """

    def __init__(
        self,
        loaded: Sequence[Item],
        selected: Sequence[Item],
        file_name: Callable[[str], str],
        is_unread: Callable[[str], bool],
    ) -> None:
        self.loaded = {item.id: item for item in loaded}
        self.selected = {item.id: item for item in selected}
        self._is_unread = is_unread
        self._files: dict[str, set[str]] = defaultdict(set)
        self._cut: set[str] = set()
        for item in loaded:
            if item.place:
                self._files[phenomenon_key(item)].add(file_name(item.place.file))
            if item.id not in self.selected:
                self._cut |= {phenomenon_key(item), item.language}

    def removed(self, record: Record) -> list[str]:
        """The recorded items that no suite has any more. Where the selection leaves a doubt, an item stays."""
        missing = sorted({*record.entries, *record.quarantine} - self.loaded.keys())
        return [item for item in missing if self._covers(record, record.phenomenon_of(item))]

    def _covers(self, record: Record, phenomenon: str) -> bool:
        if (phenomenon if phenomenon in self._files else phenomenon.partition("/")[0]) in self._cut:
            return False
        return not self._unread_files(record, phenomenon)

    def _unread_files(self, record: Record, phenomenon: str) -> set[str]:
        elsewhere = set(record.suites.get(phenomenon, ())) - self._files.get(phenomenon, set())
        return set(filter(self._is_unread, elsewhere))

    def files(self, record: Record, phenomenon: str) -> list[str]:
        """The files that hold a phenomenon now."""
        files = self._files.get(phenomenon, set()) | self._unread_files(record, phenomenon)
        return sorted(files) or record.suites.get(phenomenon, [])
