"""The page of tiles that the viewer has not yet seen, with their odds."""

from functools import partial
from math import ceil

from tombrobber.core.tomb.state import View
from tombrobber.screens.common.actions import UNSEEN
from tombrobber.screens.tomb.pictures.art import SIZE, picture
from tombrobber.screens.tomb.pictures.layers import of_kind
from tombrobber.toolkit.drawing.canvas import BOLD, Box, Canvas, wrapped
from tombrobber.toolkit.drawing.theme import Display
from tombrobber.toolkit.interface.app import App
from tombrobber.toolkit.interface.reader import Reader
from tombrobber.words.tomb import odds

_ENTRY_WIDTH, _ENTRY_HEIGHT = 25, 5


def unseen_tiles(app: App, view: View) -> Reader:
    return Reader(app, "Unseen tiles", {"": partial(_page, view)}, opened_by=UNSEEN)


def _page(view: View, width: int, display: Display) -> Canvas:
    rows, summary, theme = odds.rows(view), odds.summary(view), display.theme
    columns, top = width // _ENTRY_WIDTH, len(wrapped(summary, width)) + 1
    page = Canvas(width, top + ceil(len(rows) / columns) * _ENTRY_HEIGHT, display)
    page.paragraph(page.box, summary)
    for index, row in enumerate(rows):
        x, y = index % columns * _ENTRY_WIDTH, top + index // columns * _ENTRY_HEIGHT
        page.paste(x, y, picture(of_kind(row.kind, view.table), view.table.tileset.palette, display))
        colour = theme.bad if row.ends_run else theme.accent if row.kind.holds == "treasure" else theme.text
        page.write(x + SIZE + 1, y, f"×{row.left}  {row.share:.0%}", colour, BOLD)
        name = f"{row.name}; ends the run" if row.ends_run else row.name
        page.paragraph(Box(x + SIZE + 1, y + 1, _ENTRY_WIDTH - SIZE - 2, _ENTRY_HEIGHT - 2), name, theme.dim)
    return page
