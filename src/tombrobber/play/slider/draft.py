"""This module holds a board in the editor, with what the solver makes of it."""

import os
from dataclasses import replace
from pathlib import Path

from tombrobber.ai.search import Search
from tombrobber.core.errors import BadFile, Refused
from tombrobber.core.slider.board import TEXTS, UNKNOWN, Board
from tombrobber.core.slider.board_file import LONGEST_TEXT, MAX_SIDE, SYMBOLS, WAVES, write_board
from tombrobber.core.slider.share_code import write_code
from tombrobber.core.text import harmless, quoted
from tombrobber.play import files
from tombrobber.play.content import library
from tombrobber.play.content.shelf import Shelf, Shelved
from tombrobber.play.puzzles.draft import Draft
from tombrobber.play.puzzles.kept_drafts import Fields, KeptDraft, kept
from tombrobber.play.slider import drawing
from tombrobber.play.slider.appraisal import Appraisal
from tombrobber.play.slider.game import begin
from tombrobber.play.slider.seat import SliderSeat, practice_seat
from tombrobber.play.slider.setup import SliderSetup


class BoardDraft(Draft[Board]):
    """A `BoardDraft` is a board in the editor. Its `appraisal` is replaced when the grid or wave changes."""

    def __init__(self, puzzle: Board, origin: str = "") -> None:
        super().__init__(puzzle, origin)
        self.appraisal = Appraisal(puzzle)

    def _set_puzzle(self, puzzle: Board) -> None:
        """Make `puzzle` the present board, and begin a new appraisal if the old one is not of it."""
        if not self.appraisal.is_of(puzzle):
            self.appraisal = Appraisal(puzzle)
        super()._set_puzzle(puzzle)

    def _load(self, source: str) -> tuple[Board, list[str]]:
        """Return the board that a source names, playable or not, and the faults of its unread lines."""
        return library.load_unfinished(source)

    def _fields(self, puzzle: Board) -> Fields:
        """Return the board's texts, wave and rows by name, as a kept draft stores them."""
        return {**{name: getattr(puzzle, name) for name in TEXTS}, "wave": puzzle.wave, "rows": puzzle.rows}

    def _file_data(self) -> bytes:
        """Return the content of the board's file, or raise `Refused` if the board has a flaw."""
        return write_board(self.finished()).encode()

    def _put_on_shelf(self) -> Shelved:
        """Store the finished board on the player's shelf, and return its entry there."""
        return shelve_board(self.finished())

    def finished(self) -> Board:
        """Return the board with its par and trick, as far as known. Raise `Refused` if it has a flaw."""
        if flaw := self.appraisal.findings.flaw:
            raise Refused(f"This is not a board yet: {flaw.cause}.")
        return self.appraisal.stamped(self.puzzle)

    def code(self) -> str:
        """Return the board's share code."""
        return write_code(self.finished())

    def test_play(self) -> SliderSeat:
        """Return the seat of a game on this board that nothing saves or records."""
        board = self.finished()
        return practice_seat(replace(board, title=board.shown_title))

    def blank_successor(self, author: str) -> "BoardDraft":
        """Return a blank draft to go on with, or raise `Refused` if that would lose this one."""
        if self.trouble:
            raise Refused("This draft is not kept anywhere yet, so it would be lost.")
        return BoardDraft(drawing.blank(author))


def shelve_board(board: Board) -> Shelved:
    """Store a board on the player's shelf under its title, and return its entry there."""
    return Shelf("boards").put(board.title, write_board(board).encode())


def kept_boards() -> list[KeptDraft[Board]]:
    """Return the kept drafts of boards, the latest first."""
    return kept(_read_kept)


def _read_kept(fields: Fields) -> Board:
    """Return the board that a kept draft's fields describe, or raise `BadFile` if they describe none."""
    match [fields[name] for name in ("rows", "wave", *TEXTS)]:
        case [list(rows), int(wave), str(title), str(author), str(hint)] if wave in WAVES:
            is_grid = len(rows) <= MAX_SIDE and all(0 < len(row) == len(rows[0]) <= MAX_SIDE for row in rows)
            if rows and is_grid and set("".join(rows)) <= set(SYMBOLS + UNKNOWN):
                title, author, hint = (harmless(text, LONGEST_TEXT) for text in (title, author, hint))
                return Board(tuple(rows), wave, title, author, hint)
    raise BadFile("it is not the draft of a board")


def generated_draft(setup: SliderSetup) -> Search[BoardDraft]:
    """Return a search that generates the setup's board, and gives a new draft of it."""
    return BoardDraft((yield from begin(setup)).board)


def draft_of(source: str | Path | None, author: str) -> BoardDraft:
    """Return the draft to edit.

    A `Path` is that of a kept draft. Text names a board or a new file, and a kept draft of that board is
    resumed if there is one. With no source, the latest draft is resumed, or a blank one is begun.
    """
    if source is None:
        return next(map(BoardDraft.resumed, kept_boards()), None) or BoardDraft(drawing.blank(author))
    if isinstance(source, Path):
        if same := next((draft for draft in kept_boards() if draft.path == source), None):
            return BoardDraft.resumed(same)
        raise BadFile(f"there is no draft {quoted(source.stem)}; it may have been saved or deleted since")
    with files.errors_about(source):
        origin = library.board_source(source)
    if same := next((draft for draft in kept_boards() if draft.origin == origin), None):
        return BoardDraft.resumed(same)
    if library.is_path(origin) and not os.path.lexists(origin) and os.path.isdir(os.path.dirname(origin)):
        return BoardDraft(drawing.blank(author), origin)
    board, lost_lines = library.load_unfinished(source)
    opened = BoardDraft(board, origin)
    opened.lost_lines = lost_lines
    return opened
