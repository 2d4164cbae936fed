"""Draw the board's cells in plain characters, for few colours, ASCII or very small cells."""

from tombrobber.core.slider.board import HOMES, ITEMS
from tombrobber.screens.slider.pictures.square import Mark, Square, board_inks
from tombrobber.toolkit.drawing.canvas import BOLD, MARKED, Glyph, Picture
from tombrobber.toolkit.drawing.colour import Colour
from tombrobber.toolkit.drawing.pixels import label
from tombrobber.toolkit.drawing.theme import Display, Theme

_FILLS = {".": " ", "+": "░", "R": "▒", "B": "▒", "#": "#"}
_EFFECTS = {"crest": "≈", "water": "≈", "swept": "×", "spark": "*"}


def typed(square: Square, width: int, height: int, display: Display) -> Picture:
    theme = display.theme
    solid = display.pixels and square.ground != "#"  # With enough colours, the ground needs no pattern.
    back = square.ground_colour(theme) if solid else board_inks(theme).floor
    fill, fore = " " if solid else _FILLS[square.ground], square.ground_colour(theme)
    if square.effect:
        fill, fore = _EFFECTS[square.effect], board_inks(theme).water
    drawn: list[list[Glyph]] = [[(fill, fore, back, 0)] * width for _ in range(height)]
    text, colour = _middle(square, theme, width)
    x, y = (width - len(text)) // 2, (height - 1) // 2
    if square.tokens:
        label(drawn, x, y, text, theme.paper, colour, BOLD | MARKED)
    elif square.cursor and width < 4:
        label(drawn, 0, y, text.center(width), theme.paper, theme.text, BOLD | MARKED)
    else:
        label(drawn, x, y, text, colour, flags=0 if text == "·" else BOLD)
    if square.cursor and width >= 4 and not square.tokens:
        label(drawn, 0, y, "[" + "\0" * (width - 2) + "]", theme.text, flags=BOLD)
    if square.mark and height > 1 and (square.tokens or square.item is not None):
        label(drawn, (width - len(square.sign)) // 2, y + 1, square.sign, theme.text, flags=BOLD)
    if square.in_partners_reach and (
        height > 1 or not (square.tokens or square.mark or square.item is not None)
    ):
        label(drawn, 0, -1, "o", theme.players[1 - square.mover], flags=BOLD)
    return drawn


def _middle(square: Square, theme: Theme, width: int) -> tuple[str, Colour]:
    """Return the text for the middle of a cell, and its colour. It shows a token, item, mark or path."""
    loads = ["◆" if laden else "" for laden in square.carrying]
    if len(square.tokens) == 2:
        pair = "R+B" if square.tethered and width > 2 else "RB"
        return pair.join(loads) if width > 3 else pair, theme.accent
    if square.tokens:
        token = square.tokens[0]
        return HOMES[token] + loads[token], theme.players[token]
    mark = square.sign[-width:] if square.mark != "doomed" or len(square.sign) <= width else "×"
    if square.item is not None:
        text = (mark if mark and width < 4 else "◆") + ITEMS[square.item]
        return text[:width], theme.players[square.item]  # Half a number would aim at another landing.
    if mark:
        colours: dict[Mark | None, Colour] = {
            "safe": theme.players[square.mover],
            "hint": theme.accent,
            "doomed": theme.dim,
        }
        return mark, colours.get(square.mark, theme.text)
    if square.path:
        return {"ud": "│", "lr": "─"}.get(square.path, "+"), theme.players[square.mover]
    return "·" if square.ground == "." and not square.effect else "", theme.faint
