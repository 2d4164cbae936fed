"""What two people at two screens know of each other, beside the game itself. None of it is saved."""

from typing import TYPE_CHECKING, NamedTuple
from unicodedata import normalize

from tombrobber.core.grid import Cell

if TYPE_CHECKING:
    from tombrobber.core.slider.moves import Move


class Presence(NamedTuple):
    name: str | None = None  # if he has given one
    away: bool = False
    aim: "Move | None" = None  # in Treasure Slider, the move under his cursor
    pointing_at: Cell | None = None


def told_apart(first: str, second: str) -> tuple[str, str]:
    """Return the two players' names, with a number after the second if they would look the same."""
    one, two = (" ".join(normalize("NFKC", name).casefold().split()) for name in (first, second))
    return first, f"{second} (2)" if one == two else second
