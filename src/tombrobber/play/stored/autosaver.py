"""Keeps a session on disk after every move."""

import errno
import os
import zlib
from contextlib import suppress
from pathlib import Path

from tombrobber.core.errors import BadFile
from tombrobber.play import files
from tombrobber.play.sessions.session import SomeSession
from tombrobber.play.setup import fresh_id
from tombrobber.play.stored import saves
from tombrobber.play.stored.progress import Progress

_ROOM_FOR_MOVES = files.MEGABYTE


def saves_folder() -> Path:
    return files.data_folder() / "saves"


def pointer_to(path: Path) -> Path:
    """The file among the saves that holds the path of one kept elsewhere, so that it is listed too."""
    return saves_folder() / f"{zlib.crc32(os.fsencode(os.path.abspath(path))):08x}.path"


class Autosaver:
    """Trouble never stops the game: the front end shows it, and calls `keep` again on leaving."""

    def __init__(
        self, session: SomeSession, progress: Progress, path: Path | None = None, found: bytes = b""
    ) -> None:
        """`found` is what the file held when the session was loaded from it."""
        self.session, self.progress = session, progress
        self.path = path or saves_folder() / f"{session.setup.game}-{fresh_id()}.save"
        self._saves_nowhere = files.is_nowhere(self.path)
        self.trouble: str | None = None  # why the file is behind the game
        self.options: tuple[str, ...] = ()  # that `resume` will need, and that the save does not hold
        self._notices: list[str] = []
        self._writer = saves.SaveWriter(session)
        self._on_disk = found
        self._pointed_to: Path | None = None
        if not (self._saves_nowhere or found) and len(self._writer.data()) > saves.LIMIT - _ROOM_FOR_MOVES:
            raise BadFile(
                f"this game is too large to be saved; the limit is {saves.LIMIT // files.MEGABYTE} MB"
            )
        session.on_change = self.keep
        self.keep()

    @property
    def saved(self) -> bool:
        return not (self.trouble or self._saves_nowhere)

    def notices(self) -> list[str]:
        """Each is given once."""
        notices, self._notices = self._notices + self.progress.notices(), []
        return notices

    def keep(self) -> None:
        try:
            if not self._saves_nowhere:
                self._save()
                self._leave_pointer()
            self.trouble = None
        except OSError as error:
            cause = files.cause(error)
            if not self.trouble:
                self._notices.append(f"Cannot save: {cause} ({files.shown(self.path)}). Play goes on.")
            self.trouble = cause
        if self.session.status != "playing" and not self.session.by_program:
            self.session.record(self.progress)

    def _save(self) -> None:
        data = self._writer.data()
        if data == self._on_disk:
            return
        if len(data) > saves.LIMIT:
            raise OSError(errno.EFBIG, "The game has grown too large to load")
        with files.locked(self.path.parent):
            if not self._may_overwrite():
                stem, suffix = files.shortened(self.path.stem, 120), files.shortened(self.path.suffix, 20)
                self.path = self.path.with_name(f"{stem}-{fresh_id()[-6:]}{suffix}")
                self._notices.append(
                    f"Another game has changed this save, so yours is now {files.shown(self.path)}."
                )
            files.replace_file(self.path, data)
        self._on_disk = data

    def _leave_pointer(self) -> None:
        path = Path(os.path.abspath(self.path))
        if path != self._pointed_to and path.parent != saves_folder().absolute():
            with suppress(OSError), files.locked(saves_folder()):
                files.replace_file(pointer_to(path), os.fsencode(path))
        self._pointed_to = path

    def _may_overwrite(self) -> bool:
        with suppress(FileNotFoundError), files.with_retries(lambda: self.path.open("rb")) as file:
            return file.read(len(self._on_disk) + 1) in (self._on_disk, b"")
        return True


def claim(path: Path) -> Path:
    """A path for a new save, which must not cost anything that is there."""
    if not files.is_nowhere(path) and os.path.exists(path) and (not path.is_file() or path.stat().st_size):
        raise BadFile(
            f"{files.shown(path)}: it exists already; choose another name, or go on with it by 'resume'"
        )
    return path
