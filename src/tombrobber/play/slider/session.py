"""This module holds a game of Treasure Slider in progress."""

from functools import cached_property

from tombrobber.ai.search import Search, Solution
from tombrobber.ai.slider.adviser import BoardAdviser
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import Board
from tombrobber.core.slider.board_file import write_board
from tombrobber.core.slider.moves import Move
from tombrobber.core.slider.state import Event, State
from tombrobber.play.puzzles.session import PuzzleSession
from tombrobber.play.sessions.session import Records
from tombrobber.play.setup import local_day
from tombrobber.play.slider.campaign import BEFORE_THE_TETHER
from tombrobber.play.slider.setup import SliderSetup


class SliderSession(PuzzleSession[SliderSetup, State, Move, Event]):
    """A `SliderSession` is a game on one board. Until `tether_taught`, its hints avoid the tether."""

    adviser: BoardAdviser

    def __init__(self, setup: SliderSetup, board: Board) -> None:
        super().__init__(setup, board, engine, engine.start(board))
        self.board, self.adviser = board, BoardAdviser(board)
        self.tether_taught = not set(setup.sources) & set(BEFORE_THE_TETHER)

    @property
    def turn(self) -> int:
        return self._state.turn

    @cached_property
    def _untethered_adviser(self) -> BoardAdviser:
        """This adviser looks only for wins that do not use the tether."""
        return BoardAdviser(self.board, tether=False)

    def hint(self, state: State) -> Search[Solution[Move]]:
        """Return a search for a win from `state`, which prefers no tether until that has been taught."""
        if not self.tether_taught:
            solution = yield from self._untethered_adviser.hint(state)
            if solution.moves:
                return solution
        return (yield from self.adviser.hint(state))

    def contents(self) -> list[str]:
        """Return a list whose one item is the text of the board's file."""
        return [write_board(self.board)]

    def record(self, records: Records) -> None:
        """Enter a win in the records, and also as a daily riddle or marathon if it was one."""
        super().record(records)
        day = self.setup.seed
        if not (self.status == "won" and self.setup.daily and day):
            return
        if self.setup.riddle:
            on_time = day in (local_day(), self.begun_on)
            records.record_riddle(day, self.turn, self.par or self.turn, self.hints > 0, on_time)
        else:
            records.record_marathon(day, self.setup.difficulty, self.turn)
