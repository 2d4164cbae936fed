"""Lay out a board's cells on the screen, with labels and scrolling, or as a thumbnail."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import chain
from string import ascii_lowercase

from tombrobber.core.grid import SIDES, Cell, around
from tombrobber.core.puzzle import UNKNOWN
from tombrobber.core.slider.board import HOMES, ITEMS, TOKENS, Board
from tombrobber.screens.slider.pictures.art import picture
from tombrobber.screens.slider.pictures.square import Square
from tombrobber.toolkit.drawing.canvas import BOLD, Box, Canvas, Picture
from tombrobber.toolkit.drawing.colour import lighter, mix
from tombrobber.toolkit.drawing.pixels import glyphs, stamp
from tombrobber.toolkit.drawing.theme import Display, Theme

# By size in pixels, the sprites of red's item, blue's item and a token.
_SHAPES = {
    3: ((".h.", ".c.", ".c."), ("...", "hcc", "..."), (".c.", "cwc", ".c.")),
    2: (("h.", "c."), ("hc", ".."), ("wc", "cc")),
}


def thumbnail(board: Board, squares: Mapping[Cell, Square], room: Box, theme: Theme) -> Picture | None:
    """Return a picture of the board at three or two pixels a cell, or None if neither fits in `room`."""
    sizes = [
        size for size in _SHAPES if size * board.width <= room.width and size * board.height < 2 * room.height
    ]
    if not sizes:
        return None
    size = sizes[0]
    height = size * board.height
    pixels = [[theme.paper] * size * board.width for _ in range(height + height % 2)]
    for (x, y), square in squares.items():
        ground = square.ground_colour(theme)
        shade = mix(ground, theme.text, 0.045) if square.odd else ground
        stamp(pixels, ["g" * size] * size, {"g": shade}, x * size, y * size)
        owner = square.tokens[0] if square.tokens else square.item
        if owner is not None:
            colour, (*items, piece) = theme.players[owner], _SHAPES[size]
            inks = {"c": colour, "h": lighter(colour, 0.6), "w": theme.text}
            stamp(pixels, piece if square.tokens else items[owner], inks, x * size, y * size)
    return glyphs(pixels)


_SIZES = ((12, 6), (10, 5), (8, 4), (6, 3), (4, 2), (3, 1), (2, 1))  # A cell's columns and rows.
_GUTTER = 3  # Columns for the row numbers.


@lru_cache(maxsize=16)
def grounds(board: Board) -> Mapping[Cell, Square]:
    """Return a `Square` for each cell that shows only its floor, zone or wall."""
    symbols = {
        (x, y): "." if s in ITEMS + UNKNOWN else s
        for y, row in enumerate(board.rows)
        for x, s in enumerate(row)
    }
    squares = {}
    for cell, symbol in symbols.items():
        ends = [side for side, near in zip(SIDES, around(cell), strict=True) if symbols.get(near) != symbol]
        edges = "" if symbol == "." else "".join(side[0] for side in ends)
        squares[cell] = Square(symbol, edges, odd=sum(cell) % 2 == 1)
    return squares


def opening_squares(board: Board) -> dict[Cell, Square]:
    """Return a `Square` for each cell as it is before the first move. A draft may lack any piece."""
    squares = dict(grounds(board))
    for cell in board.marked(UNKNOWN):
        squares[cell] = squares[cell]._replace(mark="hint")
    for token in TOKENS:
        for cell in board.marked(ITEMS[token]):
            squares[cell] = squares[cell]._replace(item=token)
        for cell in board.marked(HOMES[token])[:1]:
            squares[cell] = squares[cell]._replace(tokens=(token,))
    return squares


def draw_preview(canvas: Canvas, box: Box, board: Board) -> None:
    """Draw the board's opening position in `box`, as a thumbnail if its cells would be cramped."""
    squares = opening_squares(board)
    cramped = _cell_size(board, box)[1] < 2
    if cramped and canvas.display.pixels and (small := thumbnail(board, squares, box, canvas.theme)):
        area = box.centred(len(small[0]), len(small))
        canvas.paste(area.x, area.y, small)
    else:
        Grid(board).paint(canvas, box, squares, (0, 0))


def _cell_size(board: Board, room: Box) -> tuple[int, int]:
    """Return the largest columns and rows of a cell at which the board fits, or the smallest if none does."""
    fitting = (s for s in _SIZES if s[0] * board.width <= room.width and s[1] * board.height <= room.height)
    return next(fitting, _SIZES[-1])


@lru_cache(maxsize=64)
def _row_picture(squares: tuple[Square, ...], width: int, height: int, display: Display) -> Picture:
    """Whole rows are cached, since most keys change only a row or two of the board."""
    pictures = [picture(square, width, height, display) for square in squares]
    return [list(chain(*pieces)) for pieces in zip(*pictures, strict=True)]


class Grid:
    """Draws a board's cells as large as will fit, and scrolls if they do not all fit.

    `_corner` is the top left cell in sight. `_area` is the box that the cells took when last drawn, and
    `_size` the columns and rows of each.
    """

    def __init__(self, board: Board) -> None:
        self.board = board
        self._corner = (0, 0)
        self._area, self._size = Box(0, 0, 0, 0), (1, 1)

    def cell_at(self, x: int, y: int) -> Cell | None:
        """Return the cell that was last drawn at this place on the screen, or None if there is none."""
        (left, first), (width, height), area = self._corner, self._size, self._area
        return (left + (x - area.x) // width, first + (y - area.y) // height) if area.holds(x, y) else None

    def draw(
        self,
        canvas: Canvas,
        box: Box,
        squares: Mapping[Cell, Square],
        focus: Cell,
        click: Callable[[Cell], None] | None,
    ) -> None:
        """Draw the cells and their labels in `box`, keeping `focus` in sight. Clicks go to `click`."""
        room = Box(box.x + _GUTTER, box.y + 1, box.width - _GUTTER - 1, box.height - 1)
        self.paint(canvas, room, squares, focus)
        self._label(canvas, focus)
        if click:
            (left, first), (width, height), area = self._corner, self._size, self._area
            canvas.on_click_at(area, lambda x, y: click(self.cell_at(x, y) or focus))
            canvas.cursor = (
                area.x + (focus[0] - left) * width + (width - 1) // 2,
                area.y + (focus[1] - first) * height,
            )

    def paint(self, canvas: Canvas, room: Box, squares: Mapping[Cell, Square], focus: Cell) -> None:
        """Draw the cells without labels in the middle of `room`, keeping `focus` in sight."""
        width, height = self._size = _cell_size(self.board, room)
        columns = min(self.board.width, room.width // width)
        rows = min(self.board.height, room.height // height)
        area = self._area = room.centred(columns * width, rows * height)
        left, first = self._corner = self._scrolled_corner(focus, columns, rows)
        for y in range(rows):
            in_sight = tuple([squares[x, first + y] for x in range(left, left + columns)])
            canvas.paste(area.x, area.y + y * height, _row_picture(in_sight, width, height, canvas.display))

    def _scrolled_corner(self, focus: Cell, columns: int, rows: int) -> Cell:
        """Return the top left cell to show, scrolled only enough to keep two cells in sight round `focus`."""
        board = self.board
        x, y = (
            max(0, min(whole - shown, max(at + 3 - shown, min(corner, at - 2))))
            for at, corner, shown, whole in zip(
                focus, self._corner, (columns, rows), (board.width, board.height), strict=True
            )
        )
        return x, y

    def _label(self, canvas: Canvas, focus: Cell) -> None:
        theme, (left, first), (width, height), area = canvas.theme, self._corner, self._size, self._area

        def write(x: int, y: int, text: str, in_focus: bool) -> None:
            colour, flags = (theme.accent, BOLD) if in_focus else (theme.dim, 0)
            canvas.write(x, y, text, colour, flags)

        letters = ascii_lowercase[left : left + area.width // width]
        x = area.x + (width - 1) // 2
        write(x, area.y - 1, (" " * (width - 1)).join(letters), False)
        write(x + (focus[0] - left) * width, area.y - 1, ascii_lowercase[focus[0]], True)
        for row, y in enumerate(range(area.y, area.bottom, height), first):
            write(area.x - _GUTTER, y + (height - 1) // 2, f"{row + 1:>2}", row == focus[1])
        if first:
            canvas.write(area.right, area.y, "↑", theme.accent)
        if first + area.height // height < self.board.height:
            canvas.write(area.right, area.bottom - 1, "↓", theme.accent)
