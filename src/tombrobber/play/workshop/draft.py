"""A board in the editor. Whatever is not saved yet is kept, after every change."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from tombrobber.ai.search import Search
from tombrobber.core.errors import BadFile, Refused
from tombrobber.core.slider.board import Board
from tombrobber.core.slider.board_file import read_board, write_board
from tombrobber.core.slider.share_code import write_code
from tombrobber.core.text import quoted
from tombrobber.play import files
from tombrobber.play.content import library
from tombrobber.play.games import begin
from tombrobber.play.sessions.slider import SliderSession
from tombrobber.play.sessions.slider_seat import SliderSeat
from tombrobber.play.setup import Setup
from tombrobber.play.stored import drafts
from tombrobber.play.stored.drafts import Kept
from tombrobber.play.workshop import adding, drawing
from tombrobber.play.workshop.appraisal import Appraisal


class Draft:
    def __init__(self, board: Board, origin: str = "") -> None:
        """`origin` is a source in its one spelling: a bundled name, a whole path or a code."""
        self.board, self.origin = board, origin
        self.appraisal = Appraisal(board)
        self.trouble = ""  # why it cannot be kept
        self._saved: Board | None = board  # which needs no keeping
        self._past: list[Board] = []
        self._future: list[Board] = []
        self._resumed: Board | None = None  # as an earlier sitting left it
        self.path, self._kept = drafts.fresh_path(), b""
        self._written = b""  # to `file`, by this editor
        self._file_check = drafts.check_of(self.file) if self.file else None  # as this editor last saw it
        self.lost_lines: list[str] = []  # These are the faults of the lines of `file` that could not be read.

    @classmethod
    def resumed(cls, kept: Kept) -> "Draft":
        draft = cls(kept.board, kept.origin)
        draft.path, draft._kept, draft._saved, draft._resumed = kept.path, kept.data, None, kept.board
        draft._file_check = kept.origin_check
        if kept.origin and (os.path.isfile(kept.origin) or not library.is_path(kept.origin)):
            with suppress(BadFile):
                draft._saved = library.load_unfinished(kept.origin)[0]
                draft._past.append(draft._saved)
        return draft

    @property
    def file(self) -> Path | None:
        """The player's own, that it came from or was last saved to."""
        return Path(self.origin) if library.is_path(self.origin) else None

    @property
    def unsaved(self) -> bool:
        return self._saved is None or _drawn(self.board) != _drawn(self._saved)

    @property
    def is_kept(self) -> bool:
        return bool(self._kept) and files.holds(self.path, self._kept)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def change(self, board: Board, joined: bool = False) -> None:
        """If it is `joined` to the last change, one undo takes back both."""
        if board != self.board:
            if not joined:
                self._past.append(self.board)
            elif board == self._past[-1]:
                self._past.pop()
            self._future.clear()
            self._become(board)

    def undo(self) -> None:
        if not self._past:
            raise Refused("There is nothing to undo.")
        self._future.append(self.board)
        self._become(self._past.pop())

    def redo(self) -> None:
        if not self._future:
            raise Refused("There is nothing to redo.")
        self._past.append(self.board)
        self._become(self._future.pop())

    def _become(self, board: Board) -> None:
        self.board = board
        if not self.appraisal.is_of(board):
            self.appraisal = Appraisal(board)
        self.keep()

    def _to_keep(self) -> Board | None:
        """One undo takes back a whole earlier sitting, so that alone must not destroy it."""
        if self.unsaved:
            return self.board
        return self._resumed if self._resumed in self._future else None

    def keep(self) -> None:
        board = self._to_keep()
        data = drafts.encode(board, self.origin, self._file_check) if board else b""
        if data == self._kept:
            self.trouble = ""
            return
        try:
            with files.locked(self.path.parent):
                if self._kept and not self.is_kept:  # another editor has gone on with it
                    self.path = drafts.fresh_path()
                if data:
                    files.replace_file(self.path, data)
                else:
                    self.path.unlink(missing_ok=True)
            self._kept, self.trouble = data, ""
        except OSError as error:
            self.trouble = files.cause(error)

    def left_for_a_blank(self, author: str) -> "Draft":
        if self.trouble:
            raise Refused("This draft is not kept anywhere yet, so it would be lost.")
        return blank_draft(author)

    def finished(self) -> Board:
        """As it would be played, saved or shared."""
        if flaw := self.appraisal.findings.flaw:
            raise Refused(f"This is not a board yet: {flaw.cause}.")
        return self.appraisal.stamped(self.board)

    def _file_data(self) -> bytes:
        return write_board(self.finished()).encode()

    def code(self) -> str:
        return write_code(self.finished())

    def trial(self) -> SliderSeat:
        """A game that nothing saves or records."""
        board = self.finished()
        session = SliderSession(Setup("slider"), replace(board, title=board.shown_title))
        return SliderSeat(session, session.people)

    @property
    def would_overwrite(self) -> bool:
        """Whether `file` holds anything but what this editor last wrote there."""
        file = self.file
        return file is not None and os.path.lexists(file) and not files.holds(file, self._written)

    @property
    def file_has_changed(self) -> bool:
        """Whether another program has written `file` since this editor read or wrote it."""
        return self.file is not None and drafts.check_of(self.file) not in (None, self._file_check)

    def save_to(self, file: Path) -> None:
        try:
            if os.path.exists(file) and not os.path.isfile(file):
                raise Refused(f"Cannot write {files.shown(file)}: it is not an ordinary file.")
            files.replace_file(file, self._file_data())
        except OSError as error:
            raise Refused(f"Cannot write {files.shown(file)}: {files.cause(error)}.") from None
        self._saved_as(file)

    def shelve(self) -> tuple[Path, bool]:
        """Gives where it is, and whether it is new there."""
        _, file, new = adding.add_board(self.finished())
        self._saved_as(file, written=new)
        return file, new

    def add_late_findings(self) -> None:
        """To a file that was saved before the solver had finished."""
        if self.file and not self.unsaved and self._written and files.holds(self.file, self._written):
            with suppress(Refused):  # it is saved well enough without them
                if self._file_data() != self._written:
                    self.save_to(self.file)

    def _saved_as(self, file: Path, written: bool = True) -> None:
        self.origin, self._saved, self._resumed = str(file), self.board, None
        self._written = self._file_data() if written else b""
        self._file_check = drafts.check_of(file)
        self.keep()


def _drawn(board: Board) -> Board:
    """Without what the solver adds."""
    return replace(board, par=None, trick="")


def blank_draft(author: str, origin: str = "") -> Draft:
    return Draft(drawing.blank(author), origin)


def generated_draft(setup: Setup) -> Search[Draft]:
    session = yield from begin(setup)
    return Draft(read_board(session.contents()[0]))


def draft_of(source: str | Path | None, author: str) -> Draft:
    """Return the draft to edit.

    A `Path` is that of a kept draft. Text names a board or a new file, and a kept draft of that board is
    resumed if there is one. With no source, the latest draft is resumed, or a blank one is begun.
    """
    if source is None:
        return next(map(Draft.resumed, drafts.kept()), None) or blank_draft(author)
    if isinstance(source, Path):
        for draft in drafts.kept():
            if draft.path == source:
                return Draft.resumed(draft)
        raise BadFile(f"there is no draft {quoted(source.stem)}; it may have been saved or deleted since")
    with files.naming(source):
        origin = library.board_source(source)
    if kept := next((kept for kept in drafts.kept() if kept.origin == origin), None):
        return Draft.resumed(kept)
    if library.is_path(origin) and not os.path.lexists(origin) and os.path.isdir(os.path.dirname(origin)):
        return blank_draft(author, origin)
    board, lost_lines = library.load_unfinished(source)
    opened = Draft(board, origin)
    opened.lost_lines = lost_lines
    return opened
