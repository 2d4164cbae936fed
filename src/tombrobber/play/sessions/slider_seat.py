"""A seat at Treasure Slider. Nothing in this game is secret."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tombrobber.ai.search import Search
from tombrobber.core.errors import Refused
from tombrobber.core.grid import Cell
from tombrobber.core.slider import engine
from tombrobber.core.slider.moves import Move
from tombrobber.core.slider.state import Event, State
from tombrobber.play.sessions.seat import Seat
from tombrobber.play.sessions.slider import SliderSession

if TYPE_CHECKING:
    from tombrobber.ai.slider.adviser import Adviser
    from tombrobber.ai.slider.solver import Solution


class SliderSeat(Seat[SliderSession, Event]):
    @property
    def state(self) -> State:
        return self._session.state

    @property
    def line(self) -> list[State]:
        return self._session.line

    @property
    def moves(self) -> Sequence[str]:
        return self._session.moves

    @property
    def adviser(self) -> "Adviser":
        return self._session.adviser

    @property
    def par(self) -> int | None:
        return self._session.par

    @property
    def won_over_par(self) -> bool:
        return self.status == "won" and self.turn > (self.par or self.turn)

    @property
    def is_riddle(self) -> bool:
        return bool(self.state.board.trick)

    @property
    def hinted(self) -> bool:
        return self._session.hints > 0

    @property
    def _alone(self) -> bool:
        return self._session.setup.players == 1

    def movers_name(self, chosen: tuple[str, str]) -> str | None:
        """One person who moves both tokens needs no name."""
        return None if self._alone else self.names(chosen)[self.state.mover]

    def recent_events(self) -> list[Event]:
        return self.last_events() if self._alone else super().recent_events()

    @property
    def last_move(self) -> Move | None:
        moves = self._session.moves
        return engine.parse(moves[-1]) if moves else None

    @property
    def undone_move(self) -> Move | None:
        text = self._session.redoable
        return engine.parse(text) if text else None

    def redo(self) -> None:
        if not self._session.redoable:
            raise Refused("There is nothing to redo.")
        self.play(self._session.redoable)

    def restart(self) -> None:
        self._session.restart(self.players)

    def go_back_to(self, played: int) -> None:
        self._session.go_back_to(played, self.players)

    def hint(self) -> Search["Solution"]:
        return self._session.hint(self.state)

    def count_hint(self) -> None:
        self._session.count_hint()

    def show_partner(self, aim: Move | None, pointing_at: Cell | None) -> None:
        """Until the position changes."""
        presence = self._session.presence
        for player in self.players:
            presence[player] = presence[player]._replace(aim=aim, pointing_at=pointing_at)
