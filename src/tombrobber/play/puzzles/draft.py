"""A draft is a puzzle in the editor, which need not be playable yet.

Two files are involved. To save a draft is to write the finished puzzle to the author's own file or to the
shelf, when he asks. To keep it is to write unsaved work to the drafts folder, which happens after every
change so that he can resume it later.
"""

import os
from abc import ABC, abstractmethod
from contextlib import suppress
from pathlib import Path
from typing import Generic, Self

from tombrobber.core.errors import BadFile, Refused
from tombrobber.core.text import harmless
from tombrobber.play import files
from tombrobber.play.content import library
from tombrobber.play.content.shelf import Shelved
from tombrobber.play.puzzles import kept_drafts
from tombrobber.play.puzzles.kept_drafts import Fields, KeptDraft, PuzzleT


class Draft(ABC, Generic[PuzzleT]):
    """A `Draft` holds a puzzle that is being edited, with its undo, and keeps and saves it.

    It is kept at `path`. `origin` is the bundled name, whole path or code that it began as, or the file that
    it was last saved to. `trouble` says why it cannot be kept, if it cannot. `lost_lines` has the faults of
    any lines of its file that could not be read.
    """

    def __init__(self, puzzle: PuzzleT, origin: str = "") -> None:
        self.puzzle, self.origin = puzzle, origin
        self.trouble, self.lost_lines = "", list[str]()
        self._saved: PuzzleT | None = puzzle  # This version needs no keeping.
        self._past: list[PuzzleT] = []
        self._future: list[PuzzleT] = []
        self._resumed: PuzzleT | None = None  # This version was resumed from the drafts folder.
        self.path, self._kept_data = kept_drafts.fresh_path(), b""
        self._written = b""  # This editor last wrote this to `file`.
        self._file_checksum = kept_drafts.checksum_of(self.file) if self.file else None

    @abstractmethod
    def _load(self, source: str) -> tuple[PuzzleT, list[str]]:
        """Return the puzzle that a source names, and the faults of any lines that it lacks."""

    @abstractmethod
    def _fields(self, puzzle: PuzzleT) -> Fields:
        """Return all that the author has drawn and written, as it is kept.

        That leaves out what a solver adds.
        """

    @abstractmethod
    def _file_data(self) -> bytes:
        """Return the content of the finished puzzle's file, or raise `Refused` if it cannot be played."""

    @abstractmethod
    def _put_on_shelf(self) -> Shelved:
        """Store the finished puzzle on the player's shelf, and return its entry there."""

    @classmethod
    def resumed(cls, kept: KeptDraft[PuzzleT]) -> Self:
        """Return a kept draft, in which one undo goes back to the puzzle that it began as."""
        draft = cls(kept.puzzle, kept.origin)
        draft.path, draft._kept_data, draft._saved, draft._resumed = kept.path, kept.data, None, kept.puzzle
        draft._file_checksum = kept.origin_check
        if kept.origin and (os.path.isfile(kept.origin) or not library.is_path(kept.origin)):
            with suppress(BadFile):
                draft._saved, draft.lost_lines = draft._load(kept.origin)
                draft._past.append(draft._saved)
        return draft

    @property
    def file(self) -> Path | None:
        """This is the player's own file that the draft came from or was last saved to, or else None."""
        return Path(self.origin) if library.is_path(self.origin) else None

    @property
    def unsaved(self) -> bool:
        """This is true if the puzzle differs from the version that was opened or last saved."""
        return self._saved is None or self._fields(self.puzzle) != self._fields(self._saved)

    @property
    def is_kept(self) -> bool:
        """This is true if the drafts folder still holds what this editor last kept there."""
        return bool(self._kept_data) and files.holds(self.path, self._kept_data)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def change(self, puzzle: PuzzleT, joined: bool = False) -> None:
        """Make `puzzle` the present version.

        If it is `joined` to the last change, one undo takes back both.
        """
        if puzzle != self.puzzle:
            if not joined:
                self._past.append(self.puzzle)
            elif puzzle == self._past[-1]:
                self._past.pop()
            self._future.clear()
            self._set_puzzle(puzzle)

    def undo(self) -> None:
        if not self._past:
            raise Refused("There is nothing to undo.")
        self._future.append(self.puzzle)
        self._set_puzzle(self._past.pop())

    def redo(self) -> None:
        if not self._future:
            raise Refused("There is nothing to redo.")
        self._past.append(self.puzzle)
        self._set_puzzle(self._future.pop())

    def _set_puzzle(self, puzzle: PuzzleT) -> None:
        """Make `puzzle` the present version and keep it on disk, without touching undo or redo."""
        self.puzzle = puzzle
        self.keep()

    def _version_to_keep(self) -> PuzzleT | None:
        """Return the version that should be in the drafts folder, or None if none need be.

        One undo takes back all the work that was resumed, so that work is kept for as long as redo can reach
        it.
        """
        if self.unsaved:
            return self.puzzle
        return self._resumed if self._resumed in self._future else None

    def keep(self) -> None:
        """Write unsaved work to the drafts folder, or delete it there if there is none.

        A failure is noted in `trouble`, and is not raised.
        """
        puzzle = self._version_to_keep()
        data = kept_drafts.encode(self._fields(puzzle), self.origin, self._file_checksum) if puzzle else b""
        if data == self._kept_data:
            self.trouble = ""
            return
        try:
            with files.locked(self.path.parent):
                if self._kept_data and not self.is_kept:  # Another editor has gone on with it.
                    self.path = kept_drafts.fresh_path()
                if data:
                    files.replace_file(self.path, data)
                else:
                    self.path.unlink(missing_ok=True)
            self._kept_data, self.trouble = data, ""
        except OSError as error:
            self.trouble = files.cause(error)

    @property
    def would_overwrite(self) -> bool:
        """This is true if `file` exists, and holds anything but what this editor last wrote there."""
        file = self.file
        return file is not None and os.path.lexists(file) and not files.holds(file, self._written)

    @property
    def overwrite_warning(self) -> str:
        """This says what replacing `file` would lose that the author has not seen here.

        Usually it is empty.
        """
        if self.file is None:
            return ""
        name = harmless(self.file.name, 40)
        if kept_drafts.checksum_of(self.file) not in (None, self._file_checksum):
            return f"{name} has changed since you opened it. Replacing it would lose those changes."
        if self.lost_lines:
            return f"Replacing {name} would lose what could not be read: {self.lost_lines[0]}"
        return ""

    def save_to(self, file: Path) -> None:
        """Write the finished puzzle to `file`, which becomes the draft's own, or raise `Refused`."""
        try:
            if os.path.exists(file) and not os.path.isfile(file):
                raise Refused(f"Cannot write {files.shown(file)}: it is not an ordinary file.")
            files.replace_file(file, self._file_data())
        except OSError as error:
            raise Refused(f"Cannot write {files.shown(file)}: {files.cause(error)}.") from None
        self._saved_as(file)

    def shelve(self) -> tuple[Path, bool]:
        """Save the puzzle on the shelf. Return its path there, and False if it was there already."""
        _, file, new = self._put_on_shelf()
        self._saved_as(file, written=new)
        return file, new

    def add_late_findings(self) -> None:
        """Save the file again if the solver has learnt more, such as par, since it was saved."""
        if self.file and not self.unsaved and self._written and files.holds(self.file, self._written):
            with suppress(Refused):  # The file is good enough without the findings.
                if self._file_data() != self._written:
                    self.save_to(self.file)

    def _saved_as(self, file: Path, written: bool = True) -> None:
        """Note that `file` now holds the puzzle. `written` is false if it did so already."""
        self.origin, self._saved, self._resumed = str(file), self.puzzle, None
        self._written = self._file_data() if written else b""
        self._file_checksum, self.lost_lines = kept_drafts.checksum_of(file), []
        self.keep()
