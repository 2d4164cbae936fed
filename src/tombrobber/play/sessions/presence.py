"""What two people at two screens know of each other, beside the game itself. None of it is saved."""

from typing import TYPE_CHECKING, NamedTuple

from tombrobber.core.grid import Cell

if TYPE_CHECKING:
    from tombrobber.core.slider.moves import Move


class Presence(NamedTuple):
    name: str | None = None  # if he has given one
    away: bool = False
    aim: "Move | None" = None  # in Treasure Slider, the move under his cursor
    pointing_at: Cell | None = None
