"""Keep a session on disk after every move."""

import errno
import os
from contextlib import suppress
from pathlib import Path

from tombrobber.core.errors import BadFile
from tombrobber.play import files
from tombrobber.play.sessions.session import SomeSession
from tombrobber.play.setup import fresh_id
from tombrobber.play.stored import saves
from tombrobber.play.stored.listing import pointer_to, saves_folder
from tombrobber.play.stored.progress import Progress

_ROOM_FOR_MOVES = files.MEGABYTE


class Autosaver:
    """Saves a session after every change, and gives it the records in which to count.

    A failure never stops the game. `trouble` then says why the file is behind, and the front end shows that
    and calls `keep` again on leaving. `options` are the command-line options that `resume` will need, and
    that the save does not hold.
    """

    def __init__(
        self,
        session: SomeSession,
        progress: Progress,
        path: Path | None = None,
        found: bytes = b"",
        at_once: bool = True,
    ) -> None:
        """`found` is what the session's file held, if it was loaded.

        Unless it is saved `at_once`, a game gets no file until a person has made a move in it.
        """
        self.session, self.progress = session, progress
        self.path = path or saves_folder() / f"{session.setup.game}-{fresh_id()}.save"
        self._saves_nowhere = files.is_null_device(self.path)
        self.trouble: str | None = None
        self.options: tuple[str, ...] = ()
        self._notices: list[str] = []
        self._writer = saves.SaveWriter(session)
        self._on_disk = found
        self._pointed_to: Path | None = None
        if not (self._saves_nowhere or found) and len(self._writer.data()) > saves.LIMIT - _ROOM_FOR_MOVES:
            raise BadFile(
                f"this game is too large to be saved; the limit is {saves.LIMIT // files.MEGABYTE} MB"
            )
        self._awaits_a_move = not at_once
        session.on_change, session.records = self.keep, progress
        self.keep()

    @property
    def saved(self) -> bool:
        """Whether the file is up to date, and is not the null device."""
        return not (self.trouble or self._saves_nowhere or self._awaits_a_move)

    def notices(self) -> list[str]:
        """Return the messages for the player that have come up since the last call."""
        notices, self._notices = self._notices + self.progress.notices(), []
        return notices

    def keep(self) -> None:
        if len(self.session.moves) > self.session.setup.opening_moves:
            self._awaits_a_move = False
        try:
            if not (self._saves_nowhere or self._awaits_a_move):
                self._save()
                self._leave_pointer()
            self.trouble = None
        except OSError as error:
            cause = files.cause(error)
            if not self.trouble:
                self._notices.append(f"Cannot save: {cause} ({files.shown(self.path)}). Play goes on.")
            self.trouble = cause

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
        """If the save is outside the saves folder, note its path there so that it is listed."""
        path = Path(os.path.abspath(self.path))
        if path != self._pointed_to and path.parent != saves_folder().absolute():
            with suppress(OSError), files.locked(saves_folder()):
                files.replace_file(pointer_to(path), os.fsencode(path))
        self._pointed_to = path

    def _may_overwrite(self) -> bool:
        """Return whether the file is missing, is empty, or holds what this game last read or wrote."""
        with suppress(FileNotFoundError), files.with_retries(lambda: self.path.open("rb")) as file:
            return file.read(len(self._on_disk) + 1) in (self._on_disk, b"")
        return True


def unused_save_path(path: Path) -> Path:
    """Return `path` for a new save, or raise `BadFile` if saving there would destroy something."""
    if (
        not files.is_null_device(path)
        and os.path.exists(path)
        and (not path.is_file() or path.stat().st_size)
    ):
        raise BadFile(
            f"{files.shown(path)}: it exists already; choose another name, or go on with it by 'resume'"
        )
    return path
