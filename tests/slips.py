"""Slips that the type check must catch. In `.ci/run`, an `ignore` here that is not needed fails."""

from tombrobber.core.tomb.foresight import Outlook
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.state import Event
from tombrobber.core.tomb.table import Thing
from tombrobber.core.tomb.turn import Turn
from tombrobber.play.tomb.seat import TombSeat
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.common.game_screen import Exits
from tombrobber.screens.slider.screen import SliderScreen


def slips(turn: Turn, outlook: Outlook, move: Move, event: Event) -> list[object]:
    turn.set(eventfull=True)  # type: ignore[call-arg]
    turn.set(phase="explor")  # type: ignore[arg-type]
    turn.change_tile((0, 0), ground="opne")  # type: ignore[arg-type]
    turn.emit("died", cause="spike")  # type: ignore[arg-type]
    return [
        turn.feature_here == "gass",  # type: ignore[comparison-overlap]
        move.verb == "giveup",  # type: ignore[comparison-overlap]
        event.cause == "monstre",  # type: ignore[comparison-overlap]
        outlook.first("staled"),  # type: ignore[arg-type]
        Thing("whipp"),  # type: ignore[arg-type]
    ]


def games_mixed_up(app: PlayerApp, seat: TombSeat, exits: Exits) -> None:
    SliderScreen(app, seat, exits)  # type: ignore[arg-type]
