"""Keep the tables of a player's records on disk, at a cost that does not grow with his history.

A change is one line added to a journal. On leaving, the program folds the journal into `progress.json` and
copies that to a backup. So the backup and the journal together are always the last good state, whether the
program was killed or the file was damaged. Every change is made under the lock, after reading what other
copies have added, so two games at once lose nothing.
"""

import json
import os
import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from itertools import product
from typing import TypedDict

from tombrobber.core.errors import BadFile
from tombrobber.play import files
from tombrobber.play.attempts import Ending
from tombrobber.play.setup import fresh_id

VERSION = 4
_LIMIT = 16 * files.MEGABYTE
_ADDED_IN = {"riddles": 2, "stories": 3, "begun": 4, "heists": 4, "rivals": 4}
# Every entry of a table has these fields.
_SHAPES: dict[str, dict[str, type]] = {
    "boards": {"title": str, "turns": int, "hinted": bool},
    "daily": {"turns": int},
    "riddles": {"turns": int, "par": int, "hinted": bool, "on_time": bool},
    "heists": {"turns": int, "par": int, "hinted": bool, "on_time": bool},
    "begun": {},
    "rivals": {"names": list, "games": list, "over": bool},
    "duels": {"level": str, "result": str},
    "stories": {"endings": list, "undos": int, "hints": int, "turns": int, "open_in": str, "helped": bool},
    "seen": {},
}
_DAMAGE = ValueError, TypeError, LookupError, AttributeError, RecursionError


class Entry(TypedDict, total=False):
    """The fields of every table's entries."""

    title: str
    turns: int
    par: int
    hinted: bool
    on_time: bool
    days: list[str]
    level: str
    result: str
    sets: list[str]
    endings: list[Ending]
    undos: int
    hints: int
    hinted_at: list[str]
    open_in: str
    helped: bool
    names: list[str]
    games: list[list[object]]
    over: bool


Tables = dict[str, dict[str, Entry]]
Change = Callable[[Tables], Entry | None]


class _Damaged(BadFile):
    pass


class ProgressFile:
    """The `tables`, and the `notices` about their file that the player has yet to see.

    `revisions` counts the changes to each table. `upgrade` completes the tables of an earlier format. A
    guest's tables are not `stored`: he neither reads the host's nor adds to them.
    """

    def __init__(self, stored: bool, upgrade: Callable[[Tables], None]) -> None:
        self.path = files.data_folder() / "progress.json"
        self._journal = self.path.with_suffix(".journal")
        self._backup = self.path.with_suffix(".backup.json")
        self.tables, self.revisions = _empty_tables(), Counter[str]()
        self.notices: list[str] = []
        self._stored, self._upgrade, self._warned = stored, upgrade, False
        self._stamp: object = "unread"  # Tells whether another copy has replaced the file.
        self._journal_read = 0
        self._is_outdated = self._is_damaged = False
        self._unsaved: list[tuple[str, str, Change]] = []
        if stored:
            self._attempt(self._catch_up)
        if self._is_damaged:
            self.fold()

    def change(self, table: str, key: str, change: Change, at_once: bool = True) -> None:
        """Store under `key` the entry that `change` makes from the tables. None removes the entry.

        Unless it is written `at_once`, it goes with the next change, and must do no harm if made twice.
        """
        entry = change(self.tables)
        if entry == self.tables[table].get(key):
            return
        self._unsaved.append((table, key, change))
        if not (self._stored and at_once and self._attempt(self._append)):
            self._put(table, key, entry)

    def fold(self) -> None:
        """Bring `progress.json` and its backup up to date, and delete the journal."""
        lacks_backup = os.path.exists(self.path) and not os.path.exists(self._backup)
        is_due = self._unsaved or self._is_outdated or lacks_backup or os.path.exists(self._journal)
        if self._stored and is_due:
            self._attempt(self._fold)

    def _attempt(self, work: Callable[[], None]) -> bool:
        """Return whether `work` succeeded. The first failure becomes a notice."""
        try:
            work()
        except (BadFile, OSError) as error:
            cause = files.cause(error) if isinstance(error, OSError) else str(error)
            if not self._warned:
                self.notices.append(f"Progress is not being kept. {files.shown(self.path)}: {cause}.")
            self._warned, self._stamp = True, "unread"  # The tables may now be ahead of the files.
            return False
        return True

    def _append(self) -> None:
        with files.locked(self.path.parent):
            if self._is_outdated or not os.path.exists(self.path):
                self._fold()
                return
            lines = self._apply_unsaved()
            with self._journal.open("ab") as journal:
                # Each line begins with its own line end, in case a crash has cut the last one short.
                journal.write("".join(f"\n{json.dumps(line)}" for line in lines).encode())
                journal.flush()
                os.fsync(journal.fileno())
                self._journal_read, self._unsaved = journal.tell(), []

    def _fold(self) -> None:
        with files.locked(self.path.parent):
            self._apply_unsaved()
            data = (json.dumps({"format": VERSION, **self.tables}, indent=1) + "\n").encode()
            if self._is_damaged:
                self._set_damaged_file_aside()
            elif not os.path.exists(self.path) and os.path.exists(self._backup):
                self._set_backup_aside()
            files.replace_file(self.path, data)
            self._unsaved, self._is_outdated = [], False
            files.replace_file(self._backup, data)
            self._journal.unlink(missing_ok=True)
            self._stamp, self._journal_read = self._stamp_now(), 0

    def _set_damaged_file_aside(self) -> None:
        kept = self.path.with_suffix(f".damaged-{fresh_id()}.json")
        files.replace_file(kept, self.path.read_bytes())
        source = "go on from the last good copy" if any(self.tables.values()) else "begin again"
        self.notices.append(
            f"{self.path.name} was damaged, so your records {source}. It is kept as {files.shown(kept)}."
        )
        self._is_damaged = False

    def _set_backup_aside(self) -> None:
        """Deleting the file starts the records afresh, but that may have been a slip."""
        kept = self._backup.replace(self.path.with_suffix(f".deleted-{fresh_id()}.json"))
        self.notices.append(
            f"{self.path.name} was missing, so your records begin again. "
            f"The last good copy is kept as {files.shown(kept)}."
        )

    def _apply_unsaved(self) -> list[tuple[str, str, Entry | None]]:
        """Make the unsaved changes to the tables as they are on disk, and return their journal lines."""
        self._catch_up()
        lines = []
        for table, key, change in self._unsaved:
            lines.append((table, key, change(self.tables)))
            self._put(*lines[-1])
        return lines

    def _put(self, table: str, key: str, entry: Entry | None) -> None:
        if entry is None:
            self.tables[table].pop(key, None)
        else:
            self.tables[table][key] = entry
        self.revisions[table] += 1

    def _stamp_now(self) -> tuple[int, int, int] | None:
        try:
            found = self.path.stat()
        except (FileNotFoundError, NotADirectoryError):
            return None
        return found.st_ino, found.st_mtime_ns, found.st_size

    def _catch_up(self) -> None:
        """Read what has been written since the last look."""
        if (stamp := self._stamp_now()) != self._stamp:
            self.tables = self._read_whole() if stamp else _empty_tables()
            self._stamp, self._journal_read = stamp, 0
            self.revisions.update(self.tables.keys())
        if not (stamp and os.path.exists(self._journal)):
            return
        with self._journal.open("rb") as journal:
            journal.seek(self._journal_read)
            for line in journal:
                with suppress(*_DAMAGE):
                    table, key, entry = json.loads(line)
                    if isinstance(key, str) and (entry is None or _fits(table, entry)):
                        self._put(table, key, entry)
                        self._journal_read = journal.tell()

    def _read_whole(self) -> Tables:
        self._is_damaged = False
        data = files.read_bytes(self.path, _LIMIT)
        try:
            version, tables = parse(data)
        except _Damaged:
            self._is_damaged = True
            version, tables = _whole_entries(data)
            with suppress(BadFile):
                version, tables = parse(files.read_bytes(self._backup, _LIMIT))
        if version < VERSION:
            self._upgrade(tables)
        self._is_outdated = self._is_damaged or version < VERSION
        return tables


def _empty_tables() -> Tables:
    return {table: {} for table in _SHAPES}


def _fits(table: str, entry: Entry) -> bool:
    shape = _SHAPES[table]
    return {key: type(value) for key, value in entry.items() if key in shape} == shape


def parse(data: bytes) -> tuple[int, Tables]:
    """Return a progress file's version and tables, or raise `BadFile` if it is damaged or too new."""
    with suppress(*_DAMAGE):
        stored = json.loads(data)
        version = stored["format"]
        if version > VERSION:
            raise BadFile("it is from a newer tombrobber")
        tables: Tables = {
            table: stored[table] if version >= _ADDED_IN.get(table, 1) else {} for table in _SHAPES
        }
        if all(_fits(table, entry) for table in tables for entry in tables[table].values()):
            return version, tables
    raise _Damaged("it is damaged")


def _whole_entries(data: bytes) -> tuple[int, Tables]:
    """Return the version and tables of a file that was cut short, as far as they go."""
    last_braces = [brace.end() for brace in re.finditer(b"}", data)][:-6:-1]
    for end, closing in product(last_braces, (b"", b"}", b"}}")):
        with suppress(_Damaged, *_DAMAGE):
            return parse(json.dumps(_empty_tables() | json.loads(data[:end] + closing)).encode())
    return VERSION, _empty_tables()
