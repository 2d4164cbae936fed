"""A puzzle in the editor, which need not be playable yet.

Two files are involved. To save a draft is to write the finished puzzle to the author's own file or to the
shelf, when he asks. To keep it is to write unsaved work to the drafts folder, which happens after every
change so that he can resume it later.
"""

import os
from abc import ABC, abstractmethod
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, ClassVar, Generic, Self

from tombrobber.core.errors import BadFile, Refused
from tombrobber.core.puzzle import LONGEST_TEXT, TEXTS, PuzzleT
from tombrobber.core.text import harmless
from tombrobber.play import files
from tombrobber.play.content import library
from tombrobber.play.puzzles import kept_drafts
from tombrobber.play.puzzles.appraisal import Appraisal, FindingsT
from tombrobber.play.puzzles.kept_drafts import Fields, KeptDraft


class Draft(ABC, Generic[PuzzleT, FindingsT]):
    """A puzzle that is being edited, with its undo, and the means to keep and save it.

    It is kept at `path`. `origin` is the bundled name, whole path or code that it began as, or the file that
    it was last saved to. `trouble` says why it cannot be kept, if it cannot. `lost_lines` has the faults of
    any lines of its file that could not be read. Its `appraisal` is replaced whenever the layout changes.

    Each kind of puzzle has a subclass. `kind` is its folder on the shelf.
    """

    kind: ClassVar[str]

    def __init__(self, puzzle: PuzzleT, origin: str = "") -> None:
        self.puzzle, self.origin = puzzle, origin
        self.appraisal = self._appraise(puzzle)
        self.trouble, self.lost_lines = "", list[str]()
        self._saved: PuzzleT | None = puzzle  # The version that needs no keeping
        self._past: list[PuzzleT] = []
        self._future: list[PuzzleT] = []
        self._before_last_change = self._past, self._future
        self._resumed: PuzzleT | None = None  # The version that was resumed from the drafts folder
        self.path, self._kept_data = kept_drafts.fresh_path(), b""
        self._written = b""  # What this editor last wrote to `file`
        self._file_checksum = kept_drafts.checksum_of(self.file) if self.file else None

    @staticmethod
    @abstractmethod
    def blank(author: str) -> PuzzleT:
        """Return the puzzle from which a new one is drawn."""

    @classmethod
    def text_of(cls, puzzle: PuzzleT) -> str:
        return library.format_of(cls.kind).write(puzzle)

    @staticmethod
    @abstractmethod
    def _layout_fields(puzzle: PuzzleT) -> Fields:
        """Return the puzzle's layout as a kept draft stores it."""

    @staticmethod
    @abstractmethod
    def _read_layout(fields: Fields) -> PuzzleT:
        """Return the puzzle that a kept draft describes, without its texts. Raise an error if it is none."""

    @staticmethod
    @abstractmethod
    def _appraise(puzzle: PuzzleT, /) -> Appraisal[FindingsT]:
        """Return a new appraisal of the puzzle."""

    def code(self) -> str:
        return library.format_of(self.kind).write_code(self.finished())

    @classmethod
    def _fields(cls, puzzle: PuzzleT) -> Fields:
        """Return all that the author has drawn and written, as it is kept. That leaves out par."""
        return {**{name: getattr(puzzle, name) for name in TEXTS}, **cls._layout_fields(puzzle)}

    @classmethod
    def _read_fields(cls, fields: Fields) -> PuzzleT:
        match [fields[name] for name in TEXTS]:
            case [str(title), str(author), str(hint)]:
                title, author, hint = (harmless(text, LONGEST_TEXT) for text in (title, author, hint))
                return replace(cls._read_layout(fields), title=title, author=author, hint=hint)
        raise BadFile("its texts are damaged")

    @classmethod
    def kept(cls) -> list[KeptDraft[PuzzleT]]:
        """Return the kept drafts of this kind, the latest first."""
        return kept_drafts.kept(cls._read_fields)

    @classmethod
    def opened(cls, source: str, author: str) -> Self:
        """Return a draft of the puzzle that `source` names, or a blank one by `author` for a new file.

        If a draft of that puzzle has been kept, it is resumed.
        """
        with files.errors_about(source):
            origin = library.puzzle_source(cls.kind, source)
        if same := next((draft for draft in cls.kept() if draft.origin == origin), None):
            return cls.resumed(same)
        if library.is_path(origin) and not os.path.lexists(origin) and os.path.isdir(os.path.dirname(origin)):
            return cls(cls.blank(author), origin)
        puzzle, lost_lines = library.load_unfinished(cls.kind, source)
        draft = cls(puzzle, origin)
        draft.lost_lines = lost_lines
        return draft

    @classmethod
    def resumed(cls, kept: KeptDraft[PuzzleT]) -> Self:
        """Return a kept draft, in which one undo goes back to the puzzle that it began as."""
        draft = cls(kept.puzzle, kept.origin)
        draft.path, draft._kept_data, draft._saved, draft._resumed = kept.path, kept.data, None, kept.puzzle
        draft._file_checksum = kept.origin_check
        if kept.origin and (os.path.isfile(kept.origin) or not library.is_path(kept.origin)):
            with suppress(BadFile):
                draft._saved, draft.lost_lines = library.load_unfinished(cls.kind, kept.origin)
                draft._past.append(draft._saved)
        return draft

    @property
    def file(self) -> Path | None:
        """The player's own file that the draft came from or was last saved to, if any."""
        return Path(self.origin) if library.is_path(self.origin) else None

    @property
    def unsaved(self) -> bool:
        """Whether the puzzle differs, apart from its par, from the version that was opened or last saved."""
        return self._saved is None or self._fields(self.puzzle) != self._fields(self._saved)

    @property
    def is_kept(self) -> bool:
        """Whether the drafts folder still holds what this editor last kept there."""
        return bool(self._kept_data) and files.holds(self.path, self._kept_data)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def change(self, puzzle: PuzzleT, joined: bool = False) -> None:
        """Make `puzzle` the present version.

        If it is `joined` to the last change, one undo takes back both, and if the two cancel out, undo and
        redo are as they were. Resumed work that has been undone can no longer be redone after a change, so
        undo leads back to it instead.
        """
        if puzzle == self.puzzle:
            return
        if not joined:
            self._before_last_change = self._past, self._future
            resumed = [self._resumed] if self._resumed and self._resumed in self._future else []
            self._past, self._future = [*self._past, *resumed, self.puzzle], []
        elif puzzle == self._past[-1]:
            self._past, self._future = self._before_last_change
        self._set_puzzle(puzzle)

    def set_text(self, which: str, typed: str) -> None:
        if len(typed) > LONGEST_TEXT:
            raise Refused(f"That has {len(typed)} characters; the limit is {LONGEST_TEXT}.")
        texts = {name: getattr(self.puzzle, name) for name in TEXTS}
        texts[which] = " ".join(harmless(typed, LONGEST_TEXT).split())
        self.change(replace(self.puzzle, **texts))

    def finished(self) -> PuzzleT:
        """Return the puzzle with its par, if that is known. Raise `Refused` if it has a flaw."""
        flaw, solution = self.appraisal.findings.flaw, self.appraisal.findings.solution
        if flaw:
            raise Refused(f"This is not a {self.puzzle.noun} yet: {flaw.cause}.")
        if solution and solution.result in ("shortest", "unwinnable"):
            return replace(self.puzzle, par=solution.par, par_is_proved=True)
        return self.puzzle

    def to_test(self) -> PuzzleT:
        return replace(self.finished(), title=self.puzzle.shown_title)

    def blank_successor(self, author: str) -> Self:
        if self.trouble:
            raise Refused("This draft is not kept anywhere yet, so it would be lost.")
        return type(self)(self.blank(author))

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
        if puzzle.layout != self.puzzle.layout:
            self.appraisal = self._appraise(puzzle)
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
        """Whether `file` exists, and holds anything but what this editor last wrote there."""
        file = self.file
        return file is not None and os.path.lexists(file) and not files.holds(file, self._written)

    @property
    def overwrite_warning(self) -> str:
        """What replacing `file` would lose that the author has not seen here. Usually it is empty."""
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

    def _file_data(self) -> bytes:
        return self.text_of(self.finished()).encode()

    def shelve(self) -> tuple[Path, bool]:
        """Save the puzzle on the shelf. Return its path there, and False if it was there already."""
        _, file, new = library.put_on_shelf(self.finished())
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


SomeDraft = Draft[Any, Any]
