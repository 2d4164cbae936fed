"""Front ends hold a game of Treasure Slider by a seat, or replay it from a recording."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tombrobber.ai.search import Search
from tombrobber.ai.slider.adviser import Adviser
from tombrobber.ai.slider.solver import Solution
from tombrobber.core.grid import Cell
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import Board
from tombrobber.core.slider.moves import Move
from tombrobber.core.slider.state import Event, State
from tombrobber.play.line_up import FIRST
from tombrobber.play.puzzles.seat import PuzzleSeat
from tombrobber.play.slider.session import SliderSession
from tombrobber.play.slider.setup import SliderSetup


class SliderSeat(PuzzleSeat[SliderSetup, State, Event]):
    """A `SliderSeat` is a seat at Treasure Slider, which also gives hints."""

    _session: SliderSession

    @property
    def adviser(self) -> Adviser:
        """This is the session's `Adviser`, which solves positions of this board and remembers them."""
        return self._session.adviser

    def hint(self) -> Search[Solution]:
        """Return a search for a win from the present position."""
        return self._session.hint(self.state)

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


class Frame(NamedTuple):
    """A `Frame` is one position of a replay, with the events of the move that led to it."""

    state: State
    events: Sequence[Event] = ()


def _frames(board: Board, moves: Iterable[Move]) -> list[Frame]:
    """Return a frame for the start of the board, and one for the position after each move."""
    frames = [Frame(engine.start(board))]
    for move in moves:
        frames.append(Frame(*engine.apply(frames[-1].state, move)))
    return frames


class SliderRecording:
    """A recording has a frame for the start of a game and one for each of its moves."""

    def __init__(self, session: SliderSession) -> None:
        self.board, self.status = session.board, session.status
        self.frames = _frames(session.board, map(engine.parse, session.moves))
        self._adviser = session.adviser

    def par_line(self) -> Search[list[Frame] | None]:
        """Return a search that gives the frames of a shortest win, or None if it proves none."""
        solution = yield from self._adviser.hint(self.frames[0].state)
        return _frames(self.board, solution.moves) if solution.par else None
