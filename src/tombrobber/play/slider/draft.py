"""A board in the editor."""

from tombrobber.core.errors import BadFile
from tombrobber.core.puzzle import UNKNOWN
from tombrobber.core.slider.board import Board
from tombrobber.core.slider.board_file import MAX_SIDE, SYMBOLS, WAVES
from tombrobber.play.puzzles.draft import Draft
from tombrobber.play.puzzles.kept_drafts import Fields
from tombrobber.play.slider import drawing
from tombrobber.play.slider.appraisal import BoardFindings, appraise, with_trick


class BoardDraft(Draft[Board, BoardFindings]):
    kind = Board.folder
    blank = staticmethod(drawing.blank)
    _appraise = staticmethod(appraise)

    @staticmethod
    def _layout_fields(puzzle: Board) -> Fields:
        return {"wave": puzzle.wave, "rows": puzzle.rows}

    @staticmethod
    def _read_layout(fields: Fields) -> Board:
        match fields["rows"], fields["wave"]:
            case list(rows), int(wave) if wave in WAVES and 0 < len(rows) <= MAX_SIDE:
                is_grid = all(0 < len(row) == len(rows[0]) <= MAX_SIDE for row in rows)
                if is_grid and set("".join(rows)) <= set(SYMBOLS + UNKNOWN):
                    return Board(tuple(rows), wave)
        raise BadFile("it is not the draft of a board")

    def finished(self) -> Board:
        return with_trick(super().finished(), self.appraisal.findings.tricks)
