"""All that decides how one cell of the board looks."""

from typing import NamedTuple

from tombrobber.core.slider.board import HOMES
from tombrobber.toolkit.colour import Colour
from tombrobber.toolkit.theme import Theme


class Square(NamedTuple):
    ground: str  # a board symbol, items aside
    edges: str = ""  # the initials of the sides on which its zone or wall ends
    odd: bool = False
    item: int | None = None
    tokens: tuple[int, ...] = ()
    carrying: tuple[bool, bool] = (False, False)
    tethered: bool = False
    mover: int = 0
    mark: str = ""  # safe, doomed, banned or hint
    path: str = ""  # the initials of the sides that the aimed path crosses
    cursor: bool = False
    effect: str = ""  # crest, water, spark or swept

    def colour(self, theme: Theme) -> Colour:
        """Of its ground."""
        homes = dict(zip(HOMES, theme.homes, strict=True))
        return {".": theme.floor, "+": theme.zone, "#": theme.wall, **homes}[self.ground]
