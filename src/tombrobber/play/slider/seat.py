"""Front ends hold a game of Treasure Slider by a seat, or replay it from a recording."""

from tombrobber.ai.search import Search, Solution
from tombrobber.ai.slider.adviser import BoardAdviser
from tombrobber.core.grid import Cell
from tombrobber.core.slider.board import Board
from tombrobber.core.slider.moves import Move
from tombrobber.core.slider.share_code import write_code
from tombrobber.core.slider.state import Event, State
from tombrobber.play.line_up import FIRST
from tombrobber.play.puzzles.recording import PuzzleRecording
from tombrobber.play.puzzles.seat import PuzzleSeat
from tombrobber.play.slider.session import SliderSession
from tombrobber.play.slider.setup import SliderSetup


class SliderSeat(PuzzleSeat[SliderSetup, State, Event]):
    """A `SliderSeat` is a seat at Treasure Slider, which also gives hints."""

    _session: SliderSession

    @property
    def adviser(self) -> BoardAdviser:
        """This is the session's `BoardAdviser`, which solves positions of this board and remembers them."""
        return self._session.adviser

    def hint(self) -> Search[Solution[Move]]:
        """Return a search for a win from the present position."""
        return self._session.hint(self.state)

    def code(self) -> str:
        return write_code(self.state.board)

    def show_partner(self, aim: Move | None, pointing_at: Cell | None) -> None:
        """Show the player at the other screen where this one is aiming and pointing, until the next move."""
        presence, move = self._session.presence, str(aim) if aim else None
        for player in self.place.players:
            presence[player] = presence[player]._replace(aim=move, pointing_at=pointing_at)


def practice_seat(board: Board, tether_taught: bool = True) -> SliderSeat:
    """Return the seat of a game for one that nothing saves or records."""
    session = SliderSession(SliderSetup(), board)
    session.tether_taught = tether_taught
    return SliderSeat(session, session.setup.line_up.place_of(FIRST))


SliderRecording = PuzzleRecording[State, Move, Event]
