"""All that decides how one cell of the board looks."""

from typing import NamedTuple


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
