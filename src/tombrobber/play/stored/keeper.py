"""Keeps a session on disk after every move, and lists the games that were kept."""

import os
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tombrobber.core.errors import BadFile
from tombrobber.play import files
from tombrobber.play.sessions.session import AnySession
from tombrobber.play.setup import GameName, fresh_id
from tombrobber.play.stored import saves
from tombrobber.play.stored.progress import Progress


def saves_folder() -> Path:
    return files.data_folder() / "saves"


class Keeper:
    """Trouble never stops the game: it becomes a notice, which the front end shows."""

    def __init__(
        self, session: AnySession, progress: Progress, path: Path | None = None, found: bytes = b""
    ) -> None:
        """`found` is what the file held when the session was loaded from it."""
        self.session, self.progress = session, progress
        self.path = path or saves_folder() / f"{session.setup.game}-{fresh_id()}.save"
        self.saved = True
        self._notices: list[str] = []
        self._writer = saves.SaveWriter(session)
        self._on_disk = found
        session.on_change = self.keep
        self.keep()
        self._leave_pointer()

    def notices(self) -> list[str]:
        """Each is given once."""
        notices, self._notices = self._notices + self.progress.notices(), []
        return notices

    def keep(self) -> None:
        try:
            self._save()
            self.saved = True
        except OSError as error:
            if self.saved:
                self._notices.append(
                    f"Cannot save: {files.cause(error)} ({files.shown(self.path)}). Play goes on."
                )
            self.saved = False
        if self.session.status != "playing":
            self.session.record(self.progress)

    def _save(self) -> None:
        data = self._writer.data()
        if data == self._on_disk or str(self.path) == os.devnull:
            return
        with files.locked(self.path.parent):
            if not self._is_ours():
                self.path = self.path.with_stem(f"{self.path.stem[:60]}-{fresh_id()[-6:]}")
                self._notices.append(
                    f"Another game has changed this save, so yours is now {files.shown(self.path)}."
                )
            files.replace_file(self.path, data)
        self._on_disk = data

    def _leave_pointer(self) -> None:
        """So that a save kept elsewhere is listed with the rest."""
        target = os.fsencode(os.path.abspath(self.path))
        if os.path.isfile(self.path) and Path(os.fsdecode(target)).parent != saves_folder().absolute():
            with suppress(OSError), files.locked(saves_folder()):
                files.replace_file(saves_folder() / f"{zlib.crc32(target):08x}.path", target)

    def _is_ours(self) -> bool:
        with suppress(FileNotFoundError), self.path.open("rb") as file:
            return file.read(len(self._on_disk) + 1) in (self._on_disk, b"")
        return True


def claim(path: Path) -> Path:
    """A path for a new save, which must not cost anything that is there."""
    if str(path) != os.devnull and os.path.exists(path) and (not path.is_file() or path.stat().st_size):
        raise BadFile(
            f"{files.shown(path)}: it exists already; choose another name, or go on with 'tombrobber resume'"
        )
    return path


class Saved(NamedTuple):
    """A save as its heading describes it. One that cannot be read has only a path and a time."""

    path: Path
    when: float
    game: GameName | None = None
    title: str = ""
    status: str = "unreadable"
    turn: int = 0
    players: int = 0


def saved_games() -> Iterator[Saved]:
    """The latest first."""
    dated = []
    with suppress(OSError):
        for entry in [*saves_folder().glob("*.save"), *saves_folder().glob("*.path")]:
            with suppress(OSError, ValueError):
                path = Path(os.fsdecode(entry.read_bytes())) if entry.suffix == ".path" else entry
                dated.append((path.stat().st_mtime, path))
    for when, path in sorted(dated, reverse=True):
        try:
            with path.open("rb") as file:
                heading = saves.read_heading(file.read(1 << 18).decode("utf-8-sig", "replace"))
            yield Saved(path, when, *(heading[key] for key in Saved._fields[2:]))
        except (OSError, BadFile):
            yield Saved(path, when)


def latest_unfinished() -> Saved | None:
    return next((saved for saved in saved_games() if saved.status == "playing"), None)
