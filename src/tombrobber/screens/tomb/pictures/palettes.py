"""The tomb's colours: those that every tile set shares, and each palette's stonework."""

from functools import cache

from tombrobber.toolkit.drawing import colour as c
from tombrobber.toolkit.drawing.colour import Colour, darker, ink, lighter

VOID = ink(0x0B0A10, c.BLACK)
DEADLY = ink(0x7A1620, c.RED)
FIRE = ink(0xFF8A2B, c.YELLOW)

_SHARED = {
    "_": VOID,
    "=": ink(0x16131B, c.BLACK),
    "a": ink(0x172C84, c.BLUE),
    "A": ink(0x4576C4, c.SKY),
    "B": ink(0x0C602C, c.GREEN),
    "d": ink(0x5CF0B4, c.LIME),
    "k": ink(0x17131C, c.BLACK),
    "w": ink(0xF6F3EA, c.WHITE),
    "g": ink(0xB4B9C4, c.SILVER),
    "G": ink(0x6B7080, c.GREY),
    "y": ink(0xFFD23F, c.GOLD),
    "Y": ink(0xC98A1B, c.YELLOW),
    "o": ink(0xFF8A2B, c.PINK),
    "r": ink(0xE8423A, c.PINK),
    "R": ink(0x96222B, c.RED),
    "n": ink(0xA9713B, c.YELLOW),
    "N": ink(0x694225, c.YELLOW),
    "t": ink(0xE0C389, c.GOLD),
    "s": ink(0xFFC9A1, c.WHITE),
    "e": ink(0x7EDB5A, c.LIME),
    "E": ink(0x2F8F43, c.GREEN),
    "b": ink(0x3F7FE0, c.SKY),
    "c": ink(0x9BE8FF, c.AQUA),
    "p": ink(0xFF8FC7, c.ORCHID),
    "P": ink(0x9A4FD1, c.MAGENTA),
}
# Each palette's colours for the far wall, the masonry, ladders, and the backs of tiles.
_STONEWORK = {
    "sandstone": (
        ink(0x2E231B, c.BLACK),
        ink(0xC2975A, c.YELLOW),
        ink(0x9C6234, c.RED),
        ink(0x27555C, c.CYAN),
    ),
    "slate": (
        ink(0x26262B, c.BLACK),
        ink(0x8792A6, c.SILVER),
        ink(0xA9713B, c.YELLOW),
        ink(0x4B3A68, c.MAGENTA),
    ),
    "brass": (ink(0x2A2A24, c.BLACK), ink(0xB39A45, c.YELLOW), ink(0x8D9AA3, c.SILVER), ink(0x633A28, c.RED)),
    "moss": (ink(0x20251C, c.BLACK), ink(0x6F9468, c.GREEN), ink(0x8A7A3A, c.YELLOW), ink(0x54452A, c.CYAN)),
    "ember": (ink(0x2E1B1B, c.BLACK), ink(0x9A5B48, c.RED), ink(0xB88A4E, c.YELLOW), ink(0x45474D, c.GREY)),
    "lapis": (
        ink(0x2A2130, c.BLACK),
        ink(0xD0B068, c.YELLOW),
        ink(0xB0763A, c.RED),
        ink(0x74294F, c.MAGENTA),
    ),
}


@cache
def inks(palette: str) -> dict[str, Colour]:
    """Return the colour for each character that sprites are written in.

    Letters are the same in every palette. Digits are the palette's own: 1 is the far wall, 2 to 4
    masonry, 5 and 6 ladders, and 7 to 9 the backs of tiles.
    """
    wall, masonry, wood, back = _STONEWORK[palette]
    own = (
        c.with_stand_in(lighter(wall, 0.05), c.BLACK),
        *(c.with_stand_in(darker(masonry, 0.45), c.GREY), masonry, lighter(masonry, 0.45)),
        *(darker(wood, 0.3), wood),
        *(darker(back, 0.45), darker(back, 0.2), c.with_stand_in(lighter(back, 0.45), c.WHITE)),
    )
    return _SHARED | {str(digit): colour for digit, colour in enumerate(own, 1)}
