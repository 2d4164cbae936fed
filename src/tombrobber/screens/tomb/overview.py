"""The map and the latest news, at the foot of a tall panel."""

from itertools import takewhile

from tombrobber.core.tomb.state import View
from tombrobber.play.tomb.seat import TombSeat
from tombrobber.screens.tomb.scene import TombScene
from tombrobber.toolkit.drawing.canvas import Box, Canvas, wrapped
from tombrobber.toolkit.interface.widgets import Column
from tombrobber.words.tomb.events import story
from tombrobber.words.tomb.tiles import Names

_ROWS_FOR_THE_MODE = 17  # The overview starts no higher than this, so that it stays in one place.
_FEWEST_ROWS = 9
_FEWEST_NEWS_ROWS = 4
_MOVES_TOLD = 12


def fits_in(panel: Box) -> bool:
    return panel.height >= _ROWS_FOR_THE_MODE + _FEWEST_ROWS


class Overview:
    """Shows only what all of its seat's players know, and is drawn once for each position."""

    def __init__(self, seat: TombSeat) -> None:
        self._seat = seat
        self._map = TombScene(seat.setup.line_up.initials)
        self._map.zoomed_out = True
        self._page: Canvas | None = None
        self._drawn_for: object = None

    def draw(self, column: Column, names: Names, frozen: bool) -> None:
        """Draw the overview under what `column` has written. While `frozen` it tells nothing new."""
        if not fits_in(column.box):
            return
        top, canvas = column.box.y + _ROWS_FOR_THE_MODE, column.canvas
        box = column.box._replace(y=top, height=column.box.bottom - top)
        wanted = self._seat.table, box, names, canvas.display
        if not frozen and wanted != self._drawn_for:
            self._page, self._drawn_for = Canvas(box.width, box.height, canvas.display), wanted
            self._draw_page(Column(self._page, self._page.box), self._seat.view(), names)
        if self._page:
            canvas.paste(box.x, box.y, self._page.rows, column.rest)

    def _draw_page(self, column: Column, view: View, names: Names) -> None:
        theme = column.canvas.theme
        this_game = takewhile(lambda news: news.kind != "next-game", reversed(self._seat.log[-_MOVES_TOLD:]))
        moves = [story(news.events, names) for news in this_game if news.events][::-1]
        map_rows = min(14, (column.rest.height - _FEWEST_NEWS_ROWS) * 2 // 3)
        if map_rows >= 5:
            self._map.draw(
                column.canvas, column.box._replace(y=column.box.bottom - map_rows, height=map_rows), view
            )
            column.box = column.box._replace(height=column.box.height - map_rows - 1)
        _, _, width, height = column.rest
        while len(moves) > 1 and sum(len(wrapped(text, width)) for text in moves) >= height:
            del moves[0]
        if moves:
            column.line(("LATEST", theme.dim))
        for number, text in enumerate(moves, 1):
            column.paragraph(text, theme.text if number == len(moves) else theme.dim)
