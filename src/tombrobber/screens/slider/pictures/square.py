"""How one cell of the board looks, and the board's colours."""

from typing import Literal, NamedTuple

from tombrobber.core.slider.board import HOMES
from tombrobber.toolkit.drawing import colour as c
from tombrobber.toolkit.drawing.colour import Colour, ink
from tombrobber.toolkit.drawing.theme import Theme


class BoardInks(NamedTuple):
    """The colours of a board in one theme. `homes` are for red's and blue's start zones."""

    homes: tuple[Colour, Colour] = (ink(0x62242C, c.RED), ink(0x1E3A75, c.BLUE))
    floor: Colour = ink(0x1F2433, c.BLACK)
    zone: Colour = ink(0x2A7050, c.GREEN)
    wall: Colour = ink(0x6F6A7C, c.GREY)
    water: Colour = ink(0x2FB4D6, c.CYAN)


_INKS = {
    "dark": BoardInks(),
    "light": BoardInks(
        homes=(ink(0xF0A79C, c.PINK), ink(0x9DC1F2, c.AQUA)),
        floor=ink(0xEBDFC3, c.WHITE),
        zone=ink(0x93CF9C, c.LIME),
    ),
    "colour-blind": BoardInks(
        homes=(ink(0x7A4200, c.YELLOW), ink(0x00508A, c.BLUE)),
        zone=ink(0x666A70, c.GREY),
        wall=ink(0xB08AA6, c.MAGENTA),
    ),
}


def board_inks(theme: Theme) -> BoardInks:
    return _INKS[theme.name]


Mark = Literal["safe", "doomed", "banned", "hint"]
Effect = Literal["crest", "water", "spark", "swept"]


class Square(NamedTuple):
    """Everything that decides how one cell of the board looks.

    `ground` is the board's symbol for the cell, with an item's cell counted as floor. `odd` picks its shade
    in the chequer. `item` is the token whose item lies here. Typing `number` aims at this landing, and
    `in_partners_reach` means that the waiting token could land here. `edges` and `path` are initials of
    sides: those on which the cell's zone or wall ends, and those that the aimed path crosses.
    """

    ground: str
    edges: str = ""
    odd: bool = False
    item: int | None = None
    tokens: tuple[int, ...] = ()
    carrying: tuple[bool, bool] = (False, False)
    tethered: bool = False
    mover: int = 0
    mark: Mark | None = None
    number: str = ""
    in_partners_reach: bool = False
    path: str = ""
    cursor: bool = False
    effect: Effect | None = None

    @property
    def sign(self) -> str:
        """The characters that show the square's mark and number, such as "×3"."""
        if self.mark == "banned":
            return "=="
        if self.mark == "safe":
            return self.number or "●"
        return {"doomed": "×", "hint": "!", None: ""}[self.mark] + self.number

    def ground_colour(self, theme: Theme) -> Colour:
        inks = board_inks(theme)
        homes = dict(zip(HOMES, inks.homes, strict=True))
        return {".": inks.floor, "+": inks.zone, "#": inks.wall, **homes}[self.ground]
