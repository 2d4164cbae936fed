"""Pages to scroll through, such as the help."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from tombrobber.core.grid import Side
from tombrobber.toolkit.drawing.canvas import BOLD, MARKED, Box, Canvas, Picture, wrapped
from tombrobber.toolkit.drawing.theme import Display
from tombrobber.toolkit.interface.app import App, Screen
from tombrobber.toolkit.interface.keymap import Action, fixed
from tombrobber.toolkit.interface.keys import ENTER, ESCAPE, HELP, QUIT, Key, arrows
from tombrobber.toolkit.interface.widgets import header

Page = Callable[[int, Display], Canvas]  # It is given a width, and draws a canvas as tall as it needs.
_SCROLLS = {
    "wheel-up": -3,
    "wheel-down": 3,
    "page-up": -16,
    "page-down": 16,
    "space": 16,
    "home": -(10**6),
    "end": 10**6,
}


class Reader(Screen):
    def __init__(
        self, app: App, title: str, pages: dict[str, Page], from_end: bool = False, opened_by: Action = HELP
    ) -> None:
        super().__init__(app)
        self._title, self._pages = title, pages
        self._page, self._is_long = 0, True
        self._opened_by = opened_by
        self._top = _SCROLLS["end"] if from_end else 0
        self._drawn: dict[tuple[int, int, Display], Canvas] = {}

    def keys(self) -> list[Key]:
        purpose = "scroll, turn the page" if len(self._pages) > 1 else "scroll" if self._is_long else ""
        return [
            *arrows(self.app.keymap, self._arrow, purpose),
            Key(fixed("tab"), partial(self._arrow, "right")),
            *(Key(fixed(name), partial(self._scroll, by)) for name, by in _SCROLLS.items()),
            Key(ESCAPE, self.app.close, "back", also=(ENTER, QUIT, HELP, self._opened_by)),
        ]

    def _arrow(self, side: Side) -> None:
        if side in ("up", "down"):
            self._scroll(2 if side == "down" else -2)
        elif len(self._pages) > 1:
            self._turn_to((self._page + (1 if side == "right" else -1)) % len(self._pages))

    def _turn_to(self, page: int) -> None:
        self._page, self._top = page, 0

    def _scroll(self, by: int) -> None:
        self._top = max(0, self._top + by)

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        body = Box(2, 2, canvas.box.width - 4, canvas.box.height - 3).centred(118, 999)
        key = self._page, body.width, canvas.display
        if key not in self._drawn:
            self._drawn = {key: list(self._pages.values())[self._page](body.width, canvas.display)}
        page = self._drawn[key]
        hidden = max(0, page.box.height - body.height)
        self._top, self._is_long = min(self._top, hidden), hidden > 0
        header(canvas, self._title, status="↓ more" if self._top < hidden else "")
        canvas.paste(body.x, body.y, page.rows[self._top : self._top + body.height])
        x = len(self._title) + 4
        for index, name in enumerate(self._pages if len(self._pages) > 1 else ()):
            tab = Box(x, 0, len(name) + 2, 1)
            if index == self._page:
                canvas.fill(tab, theme.accent, 0 if not canvas.display.colours else MARKED)
            canvas.write(x + 1, 0, name, theme.paper if index == self._page else theme.text)
            canvas.on_click(tab, partial(self._turn_to, index))
            x = tab.right + 1


def legend_page(
    entries: Sequence[tuple[Picture, str, str]], width: int, display: Display, column_width: int = 38
) -> Canvas:
    """Return a page of pictures, each with its name and meaning, in as many columns as fit."""
    columns, size, height = (
        max(1, width // column_width),
        len(entries[0][0][0]),
        max(3, len(entries[0][0])) + 1,
    )
    page = Canvas(width, ceil(len(entries) / columns) * height, display)
    for index, (picture, name, meaning) in enumerate(entries):
        x, y = index % columns * (width // columns), index // columns * height
        page.paste(x, y, picture)
        page.write(x + size + 1, y, name, display.theme.accent, BOLD)
        page.paragraph(Box(x + size + 1, y + 1, width // columns - size - 2, height - 1), meaning)
    return page


def text_page(paragraphs: Sequence[str], width: int, display: Display) -> Canvas:
    lines = [line for paragraph in paragraphs for line in wrapped(paragraph, width) or [""]]
    page = Canvas(width, len(lines), display)
    for y, line in enumerate(lines):
        page.write(0, y, line)
    return page
