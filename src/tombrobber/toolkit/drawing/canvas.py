"""A grid of cells to draw in. Nothing drawn can fall outside it or carry an escape code.

Each cell is a `Glyph`: a letter, its colour, its background and its flags. A wide letter is followed by a
glyph whose letter is empty.
"""

import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from wcwidth import iter_graphemes, wcswidth, wrap

from tombrobber.core.text import printable
from tombrobber.toolkit.drawing.colour import Colour, legible
from tombrobber.toolkit.drawing.theme import Display

BOLD = 1
MARKED = 2  # Such a cell stands out by its background, or in reverse video where there is no colour.

Glyph = tuple[str, Colour, Colour, int]
Picture = Sequence[Sequence[Glyph]]


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def centred(self, width: int, height: int) -> "Box":
        """Return a box of this size in the middle of this one, cut down if it would not fit."""
        width, height = min(width, self.width), min(height, self.height)
        return Box(self.x + (self.width - width) // 2, self.y + (self.height - height) // 2, width, height)

    def inset(self, across: int, down: int = 0) -> "Box":
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)


@lru_cache(maxsize=512)
def cells_of(text: str) -> tuple[str, ...]:
    """Return one string for each cell that the text takes. The second cell of a wide letter is empty."""
    text = printable(text[:2000])
    if text.isascii():
        return tuple(text)
    cells: list[str] = []
    for letter in iter_graphemes(unicodedata.normalize("NFC", text)):
        cells += [letter, ""][: width_of(letter)]
    return tuple(cells)


def text_width(text: str) -> int:
    return len(cells_of(text))


def fitted(text: str, width: int) -> str:
    """Return the text padded to `width` cells, or cut to them with an ellipsis."""
    cells = cells_of(text)
    if len(cells) > width:
        splits_a_letter = not cells[width - 1]
        text = "".join(cells[: width - 1 - splits_a_letter]) + "…"
    return text + " " * (width - text_width(text))


@lru_cache(maxsize=1024)
def width_of(letter: str) -> int:
    """Return how many cells, from 0 to 2, one letter takes with all its marks and joined parts."""
    return max(0, min(2, wcswidth(letter)))


@lru_cache(maxsize=256)
def wrapped(text: str, width: int) -> list[str]:
    text = printable(text[:2000]).rstrip()
    if text and text_width(text) <= width:  # Most texts fit, and wrapping is slow.
        return [text]
    return wrap(text, max(2, width), break_on_hyphens=False)


@lru_cache(maxsize=256)
def _glyphs(cells: tuple[str, ...], fore: Colour, back: Colour, flags: int) -> list[Glyph]:
    """The same objects come back each time, which makes frames quick to compare."""
    return [(char, fore, back, flags) for char in cells]


class Canvas:
    """One frame, and what a click on each part of it does.

    `cursor` is where a screen reader should look. The terminal shows it only if `typing` is set.
    """

    def __init__(self, width: int, height: int, display: Display) -> None:
        self.box, self.display, self.theme = Box(0, 0, width, height), display, display.theme
        blank = _glyphs((" ",), display.theme.text, display.theme.paper, 0)
        self.rows: list[list[Glyph]] = [blank * width for _ in range(height)]
        self.cursor = (0, height - 1)
        self.typing = False
        self._spots: list[tuple[Box, Callable[[int, int], None]]] = []

    def fill(self, box: Box, back: Colour, flags: int = 0) -> None:
        self.paste(box.x, box.y, [_glyphs((" ",), self.theme.text, back, flags) * box.width] * box.height)

    def paste(self, x: int, y: int, picture: Picture, clip: Box | None = None) -> None:
        """Copy a picture with its top left corner at `x`, `y`, leaving out what falls outside `clip`."""
        left, top, width, height = clip or self.box
        start, end = max(0, left - x, -x), min(left + width, self.box.width) - x
        if end <= start:
            return
        for line in range(max(top, y, 0), min(top + height, y + len(picture), self.box.height)):
            part = picture[line - y][start:end]
            self.rows[line][x + start : x + start + len(part)] = part

    def write(
        self, x: int, y: int, text: str, fore: Colour | None = None, flags: int = 0, room: int = 2000
    ) -> int:
        """Write text over the background that is there, cut to `room` cells. Return the column after it."""
        room = min(room, self.box.width - x)
        if not 0 <= y < self.box.height or x < 0 or room <= 0:
            return x
        cells, row = cells_of(text), self.rows[y]
        if len(cells) > room:
            cells = (*cells[: room - 1], "…")
        fore = self.theme.text if fore is None else fore
        under = row[x : x + len(cells)]
        if under and under.count(under[0]) == len(under):  # The background is plain, as it usually is.
            row[x : x + len(cells)] = _glyphs(
                cells, legible(fore, under[0][2]), under[0][2], flags | under[0][3] & MARKED
            )
        else:
            for at, (char, (_, _, back, marks)) in enumerate(zip(cells, under, strict=True), x):
                row[at] = char, legible(fore, back), back, flags | marks & MARKED
        return x + len(cells)

    def centre(self, box: Box, y: int, text: str, fore: Colour | None = None, flags: int = 0) -> None:
        self.write(box.x + max(0, box.width - len(cells_of(text))) // 2, y, text, fore, flags, box.width)

    def paragraph(self, box: Box, text: str, fore: Colour | None = None, flags: int = 0) -> int:
        """Write wrapped text in the box, cut short if it does not fit. Return the row after it."""
        lines, height = wrapped(text, box.width), max(0, box.height)
        if len(lines) > height > 0:
            lines = [*lines[: height - 1], " ".join(lines[height - 1 :])]
        for y, line in zip(range(box.y, box.bottom), lines, strict=False):
            self.write(box.x, y, line, fore, flags, box.width)
        return box.y + min(len(lines), height)

    def frame(self, box: Box, fore: Colour, back: Colour, clip: Box | None = None) -> None:
        """Draw a border round the edge of the box, and blank its inside."""
        edge, gap = "─" * (box.width - 2), " " * (box.width - 2)
        lines = [f"╭{edge}╮", *[f"│{gap}│"] * (box.height - 2), f"╰{edge}╯"]
        self.paste(box.x, box.y, [[(char, fore, back, 0) for char in line] for line in lines], clip)

    def on_click(self, box: Box, act: Callable[[], None]) -> None:
        self._spots.append((box, lambda x, y: act()))

    def on_click_at(self, box: Box, act: Callable[[int, int], None]) -> None:
        """Have a click in the box call `act` with the column and the row that were clicked."""
        self._spots.append((box, act))

    def forget_clicks(self) -> None:
        self._spots.clear()

    def click(self, x: int, y: int) -> None:
        """Where two clickable boxes overlap, the later one wins."""
        if act := next((act for box, act in reversed(self._spots) if box.holds(x, y)), None):
            act(x, y)

    @property
    def text(self) -> str:
        return "\n".join("".join(glyph[0] for glyph in row).rstrip() for row in self.rows)
