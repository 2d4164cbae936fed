"""This module draws the editor's list of brushes, and the solver's verdict on the draft."""

from collections.abc import Callable
from functools import cache, partial

from tombrobber.core.slider.board import Board
from tombrobber.play.slider.appraisal import Findings
from tombrobber.play.slider.drawing import BRUSHES
from tombrobber.screens.slider.panel import draw_line_of_play
from tombrobber.screens.slider.pictures.grid import opening_squares
from tombrobber.screens.slider.pictures.typed_art import typed
from tombrobber.toolkit.drawing.canvas import BOLD, MARKED, Box, Canvas, Picture
from tombrobber.toolkit.drawing.theme import Display
from tombrobber.toolkit.interface.widgets import Column
from tombrobber.words.slider import editor as words


def draw_brushes(column: Column, chosen: str, choose: Callable[[str], None]) -> None:
    """List the brushes, marking the `chosen` one. A click on one calls `choose` with its symbol."""
    canvas, theme = column.canvas, column.canvas.theme
    for number, (symbol, name) in enumerate(BRUSHES.items(), 1):
        row = column.rest._replace(height=1)
        canvas.on_click(row, partial(choose, symbol))
        if symbol == chosen:
            canvas.fill(row, theme.accent, MARKED)
            column.line((f"{number}      {name} ◄", theme.paper), flags=BOLD)
        else:
            column.line((f"{number}      ", theme.accent), (name, theme.text))
        canvas.paste(row.x + 2, row.y, _swatch(symbol, canvas.display))


@cache
def _swatch(symbol: str, display: Display) -> Picture:
    """Return a small picture of what the brush for `symbol` paints."""
    return typed(opening_squares(Board((symbol,)))[0, 0], 4, 1, display)


def draw_verdict(canvas: Canvas, box: Box, board: Board, findings: Findings) -> None:
    """Write what the solver has found so far, with the moves of a win if it has one."""
    theme, column, solution = canvas.theme, Column(canvas, box), findings.solution
    colour = theme.text if solution is None else theme.good if solution.moves else theme.bad
    column.paragraph(words.verdict(board, findings), colour, BOLD)
    if solution and solution.moves:
        draw_line_of_play(column, [str(move) for move in solution.moves], board.wave)
        column.line(("In that line Red and Blue take turns; + is tethered, and ≈ is a wave.", theme.dim))
