"""All that decides how one cell of the board looks."""

from typing import Literal, NamedTuple

from tombrobber.core.slider.board import HOMES
from tombrobber.screens.slider.inks import board_inks
from tombrobber.toolkit.colour import Colour
from tombrobber.toolkit.theme import Theme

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
