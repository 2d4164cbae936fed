"""The board's colours, for each theme."""

from typing import NamedTuple

from tombrobber.toolkit import colour as c
from tombrobber.toolkit.colour import Colour, ink
from tombrobber.toolkit.theme import Theme


class Inks(NamedTuple):
    homes: tuple[Colour, Colour] = (ink(0x62242C, c.RED), ink(0x1E3A75, c.BLUE))
    floor: Colour = ink(0x1F2433, c.BLACK)
    zone: Colour = ink(0x2A7050, c.GREEN)
    wall: Colour = ink(0x6F6A7C, c.GREY)
    water: Colour = ink(0x2FB4D6, c.CYAN)


_INKS = {
    "dark": Inks(),
    "light": Inks(
        homes=(ink(0xF0A79C, c.PINK), ink(0x9DC1F2, c.AQUA)),
        floor=ink(0xEBDFC3, c.WHITE),
        zone=ink(0x93CF9C, c.LIME),
    ),
    "colour-blind": Inks(
        homes=(ink(0x7A4200, c.YELLOW), ink(0x00508A, c.BLUE)),
        zone=ink(0x666A70, c.GREY),
        wall=ink(0xB08AA6, c.MAGENTA),
    ),
}


def board_inks(theme: Theme) -> Inks:
    return _INKS[theme.name]
