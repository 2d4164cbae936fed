"""All that decides how one cell of the board looks."""

from typing import Literal, NamedTuple

from tombrobber.core.slider.board import HOMES
from tombrobber.toolkit.drawing import colour as c
from tombrobber.toolkit.drawing.colour import Colour, ink
from tombrobber.toolkit.drawing.theme import Theme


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


Mark = Literal["safe", "doomed", "banned", "hint"]
Effect = Literal["crest", "water", "spark", "swept"]


class Square(NamedTuple):
    ground: str  # a board symbol, items aside
    edges: str = ""  # the initials of the sides on which its zone or wall ends
    odd: bool = False
    item: int | None = None
    tokens: tuple[int, ...] = ()
    carrying: tuple[bool, bool] = (False, False)
    tethered: bool = False
    mover: int = 0
    mark: Mark | None = None
    number: str = ""  # that aims at this landing
    partners: bool = False  # the waiting token could land here
    path: str = ""  # the initials of the sides that the aimed path crosses
    cursor: bool = False
    effect: Effect | None = None

    @property
    def sign(self) -> str:
        """Its mark in letters."""
        if self.mark == "banned":
            return "=="
        if self.mark == "safe":
            return self.number or "■"
        return {"doomed": "×", "hint": "!", None: ""}[self.mark] + self.number

    def colour(self, theme: Theme) -> Colour:
        """Of its ground."""
        inks = board_inks(theme)
        homes = dict(zip(HOMES, inks.homes, strict=True))
        return {".": inks.floor, "+": inks.zone, "#": inks.wall, **homes}[self.ground]
