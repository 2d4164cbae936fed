"""The editor's brushes, pictures and verdict for a board of Treasure Slider."""

from collections.abc import Callable
from functools import cache, partial

from tombrobber.core.grid import Cell
from tombrobber.core.slider.board import Board
from tombrobber.core.slider.tricks import MARGIN
from tombrobber.core.text import plural
from tombrobber.play.slider import drawing
from tombrobber.play.slider.appraisal import BoardFindings
from tombrobber.play.slider.draft import BoardDraft
from tombrobber.play.slider.drawing import BRUSHES, OPEN
from tombrobber.play.slider.ideas import IDEAS
from tombrobber.screens.common import actions
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.common.help import help_reader
from tombrobber.screens.editor.screen import Editor
from tombrobber.screens.slider.panel import draw_line_of_play
from tombrobber.screens.slider.pictures.grid import Grid, opening_squares
from tombrobber.screens.slider.pictures.typed_art import typed
from tombrobber.toolkit.drawing.canvas import Box, Canvas, Picture
from tombrobber.toolkit.drawing.theme import Display
from tombrobber.toolkit.interface.app import Screen
from tombrobber.toolkit.interface.keymap import fixed
from tombrobber.toolkit.interface.keys import Key, heading
from tombrobber.toolkit.interface.prompt import RetryingPrompt
from tombrobber.toolkit.interface.reader import text_page
from tombrobber.toolkit.interface.widgets import Column
from tombrobber.words.slider.verdict import verdict

_FIRST_ADVICE = "Move with the arrows, and type a number to paint. Begin with an item: 4 or 5."


class BoardEditor(Editor[Board, BoardFindings]):
    """A brush is the symbol that it paints."""

    def __init__(self, app: PlayerApp, draft: BoardDraft) -> None:
        super().__init__(app, draft, "r")
        self._grid = Grid(draft.puzzle)

    def brush_keys(self) -> list[Key]:
        return [
            heading("1-7", "paint", "Paint with that brush, and keep it in hand"),
            *(Key(fixed(str(n)), partial(self.paint_with, symbol)) for n, symbol in enumerate(BRUSHES, 1)),
        ]

    def rule_row(self) -> tuple[Key, str]:
        key = Key(actions.SET_WAVE, self._ask_wave, long="Set how often the wave comes")
        return key, f"wave: every {self.draft.puzzle.wave}"

    def _ask_wave(self) -> None:
        def accept(text: str) -> None:
            if text.strip():
                self.change(drawing.with_wave(self.draft.puzzle, text))

        label = f"Turns between waves (now {self.draft.puzzle.wave}):"
        self.app.open(RetryingPrompt(self.app, label, accept))

    def is_painted(self, cell: Cell) -> bool:
        return self.draft.puzzle.rows[cell[1]][cell[0]] == self.brush

    def painted(self, puzzle: Board, cell: Cell, brush: str) -> Board:
        return drawing.painted(puzzle, cell, brush)

    def rubbed_out(self, puzzle: Board, cell: Cell, brush: str | None) -> Board:
        return drawing.painted(puzzle, cell, OPEN)

    def resized(self, puzzle: Board, width: int, height: int) -> tuple[Board, str]:
        after = drawing.resized(puzzle, width, height)
        cut = len(puzzle.items) - len(after.items)
        return after, f"That cuts off {plural(cut, 'item')}." if cut else ""

    def cell_at(self, x: int, y: int) -> Cell | None:
        return self._grid.cell_at(x, y)

    def verdict(self) -> str:
        return verdict(self.draft.puzzle, self.draft.appraisal.findings)

    def help_screen(self) -> Screen:
        meaning = f"A board needs a trick if without it no win is within par + {MARGIN}."
        tricks = partial(text_page, [meaning, *(f"{trick}: {idea}" for trick, idea in IDEAS.items())])
        return help_reader(self.app, "slider", self.keys(), {"Tricks": tricks})

    def draw_grid(self, canvas: Canvas, box: Box, cursor: Cell, click: Callable[[Cell], None] | None) -> None:
        self._grid.board = self.draft.puzzle
        squares = opening_squares(self.draft.puzzle)
        if culprit := self.draft.appraisal.findings.culprit:
            squares[culprit] = squares[culprit]._replace(mark="hint")
        if click:
            squares[cursor] = squares[cursor]._replace(cursor=True)
        self._grid.draw(canvas, box, squares, cursor, click)

    def draw_brushes(self, column: Column) -> None:
        canvas = column.canvas
        for number, (symbol, name) in enumerate(BRUSHES.items(), 1):
            x, y = column.box.x, column.y
            self.draw_brush(
                column, f"{number}      ", name, symbol == self.brush, partial(self.choose_brush, symbol)
            )
            canvas.paste(x + 2, y, _swatch(symbol, canvas.display))

    def draw_findings(self, panel: Column, messages: Column) -> None:
        board, solution = self.draft.puzzle, self.draft.appraisal.findings.solution
        if board.rows == drawing.blank("").rows:
            messages.paragraph(_FIRST_ADVICE)
            return
        self.draw_verdict(messages)
        if solution and solution.moves:
            draw_line_of_play(messages, [str(move) for move in solution.moves], board.wave)
            key = "In that line Red and Blue take turns; + is tethered, and ≈ is a wave."
            messages.line((key, messages.canvas.theme.dim))


@cache
def _swatch(symbol: str, display: Display) -> Picture:
    """Return a small picture of what the brush for `symbol` paints."""
    return typed(opening_squares(Board((symbol,)))[0, 0], 4, 1, display)
