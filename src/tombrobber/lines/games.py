"""This module finds the line modes of each kind of game."""

from typing import cast

from tombrobber.lines.plain import LineModes
from tombrobber.play.sessions.seat import SomeSeat
from tombrobber.play.setup import GameName


def line_modes_of(game: GameName) -> LineModes[SomeSeat, object]:
    """Return a game's line modes, importing them on first use.

    The cast is safe as long as they are given only seats and recordings of that game.
    """
    if game == "slider":
        from tombrobber.lines.slider.plain import SLIDER_LINES

        return cast("LineModes[SomeSeat, object]", SLIDER_LINES)
    if game == "heist":
        from tombrobber.lines.heist.plain import HEIST_LINES

        return cast("LineModes[SomeSeat, object]", HEIST_LINES)
    from tombrobber.lines.tomb.plain import TOMB_LINES

    return cast("LineModes[SomeSeat, object]", TOMB_LINES)
