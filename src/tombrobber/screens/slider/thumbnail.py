"""A whole board in a few pixels a cell, for previews."""

from tombrobber.core.slider.board import ITEMS, RED, TOKENS
from tombrobber.core.slider.state import State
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


def thumbnail(state: State, room: Box, theme: Theme) -> Picture | None:
    """None if even the smallest does not fit."""
    board = state.board
    sizes = [
        size for size in _SHAPES if size * board.width <= room.width and size * board.height < 2 * room.height
    ]
    if not sizes:
        return None
    size = sizes[0]
    height = size * board.height
    pixels = [[theme.paper] * size * board.width for _ in range(height + height % 2)]
    for y, row in enumerate(board.rows):
        for x, symbol in enumerate(row):
            ground = Square("." if symbol in ITEMS else symbol).colour(theme)
            shade = mix(ground, theme.text, 0.045) if (x + y) % 2 else ground
            stamp(pixels, ["g" * size] * size, {"g": shade}, x * size, y * size)
    for token in TOKENS:
        colour, (tall, wide, piece) = theme.players[token], _SHAPES[size]
        inks = {"c": colour, "h": lighter(colour, 0.6), "w": theme.text}
        for x, y in state.lying(token):
            stamp(pixels, tall if token == RED else wide, inks, x * size, y * size)
        stamp(pixels, piece, inks, state.at[token][0] * size, state.at[token][1] * size)
    return glyphs(pixels)
