"""A board beside a list."""

from tombrobber.core.slider.board import Board
from tombrobber.play.stored.progress import Best
from tombrobber.screens.slider.grid import draw_preview
from tombrobber.toolkit.canvas import BOLD, Box, Canvas
from tombrobber.toolkit.widgets import Column


def preview(board: Board, best: Best | None, canvas: Canvas, box: Box) -> None:
    column, theme = Column(canvas, box._replace(height=3)), canvas.theme
    facts = [f"par {board.par}"] if board.par else []
    if best:
        facts.append(f"your best {best.turns}, hinted" if best.hinted else f"your best {best.turns}")
    column.line((board.shown_title, theme.accent), (f"  {' · '.join(facts)}", theme.dim), flags=BOLD)
    if board.author:
        column.box = box._replace(height=4)
        column.line((f"by {board.author}", theme.dim))
    column.paragraph(board.hint)
    draw_preview(canvas, Box(box.x, column.box.bottom, box.width, box.bottom + 1 - column.box.bottom), board)
