"""A seat at Treasure Slider."""

from tombrobber.ai.slider.adviser import BoardAdviser
from tombrobber.core.grid import Cell
from tombrobber.core.slider.moves import Move
from tombrobber.core.slider.state import Event, State
from tombrobber.play.puzzles.seat import PuzzleSeat


class SliderSeat(PuzzleSeat[State, Move, Event]):
    adviser: BoardAdviser
    _crosses: bool | None = None

    def shows_crosses(self, warnings: bool) -> bool:
        """Return whether to mark the moves that the wave would catch.

        Until the player switches that, it follows his setting of `warnings`, but is off on a riddle, where
        the marks could give the answer away.
        """
        by_default = warnings and not self.state.board.trick
        return by_default if self._crosses is None else self._crosses

    def switch_crosses(self, warnings: bool) -> None:
        self._crosses = not self.shows_crosses(warnings)

    def show_partner(self, aim: Move | None, pointing_at: Cell | None) -> None:
        """Show the player at the other screen where this one is aiming and pointing, until the next move."""
        presence, move = self._session.presence, str(aim) if aim else None
        for player in self.place.players:
            presence[player] = presence[player]._replace(aim=move, pointing_at=pointing_at)
