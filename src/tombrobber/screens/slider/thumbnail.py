"""A whole board in a few pixels a cell, for previews."""

from collections.abc import Mapping

from tombrobber.core.grid import Cell
from tombrobber.core.slider.board import Board
from tombrobber.screens.slider.square import Square
from tombrobber.toolkit.canvas import Box, Picture
from tombrobber.toolkit.colour import lighter, mix
from tombrobber.toolkit.pixels import glyphs, stamp
from tombrobber.toolkit.theme import Theme

# For each size: red's item, blue's item and a token.
_SHAPES = {
    3: ((".h.", ".c.", ".c."), ("...", "hcc", "..."), (".c.", "cwc", ".c.")),
    2: (("h.", "c."), ("hc", ".."), ("wc", "cc")),
}


def thumbnail(board: Board, squares: Mapping[Cell, Square], room: Box, theme: Theme) -> Picture | None:
    """None if even the smallest does not fit."""
    sizes = [
        size for size in _SHAPES if size * board.width <= room.width and size * board.height < 2 * room.height
    ]
    if not sizes:
        return None
    size = sizes[0]
    height = size * board.height
    pixels = [[theme.paper] * size * board.width for _ in range(height + height % 2)]
    for (x, y), square in squares.items():
        ground = square.colour(theme)
        shade = mix(ground, theme.text, 0.045) if square.odd else ground
        stamp(pixels, ["g" * size] * size, {"g": shade}, x * size, y * size)
        owner = square.tokens[0] if square.tokens else square.item
        if owner is not None:
            colour, (*items, piece) = theme.players[owner], _SHAPES[size]
            inks = {"c": colour, "h": lighter(colour, 0.6), "w": theme.text}
            stamp(pixels, piece if square.tokens else items[owner], inks, x * size, y * size)
    return glyphs(pixels)
