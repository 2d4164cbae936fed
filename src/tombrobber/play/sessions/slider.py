"""A game of Treasure Slider, with unlimited undo and redo."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, NamedTuple

from tombrobber.ai.search import Search
from tombrobber.core.errors import Refused
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import Board
from tombrobber.core.slider.board_file import write_board
from tombrobber.core.slider.moves import Move
from tombrobber.core.slider.state import Event, State
from tombrobber.play.content.campaign import BEFORE_THE_TETHER
from tombrobber.play.sessions.session import News, Records, Session, sole
from tombrobber.play.setup import Setup, local_day

if TYPE_CHECKING:
    from tombrobber.ai.slider.adviser import Adviser
    from tombrobber.ai.slider.solver import Solution


class _Attempt(NamedTuple):
    """What a restart put aside."""

    line: list[State]
    moves: list[str]
    log: list[News[Event]]


class SliderSession(Session[State, Move, Event]):
    def __init__(self, setup: Setup, board: Board) -> None:
        super().__init__(setup, engine, engine.start(board))
        self.board = board
        self._undone: list[str] = []
        self._attempts: list[_Attempt] = []
        self.tether_taught = not set(setup.sources) & set(BEFORE_THE_TETHER)
        self._adviser: Adviser | None = None
        self._untethered: Adviser | None = None

    @property
    def state(self) -> State:
        return self._state

    @property
    def line(self) -> list[State]:
        """Every position so far."""
        return [*self._past, self._state]

    @property
    def title(self) -> str:
        return self.board.title

    @property
    def turn(self) -> int:
        return self._state.turn

    @property
    def adviser(self) -> "Adviser":
        """Made when first wanted, because loading a save and the JSON mode need no solver."""
        if self._adviser is None:
            from tombrobber.ai.slider.adviser import Adviser

            self._adviser = Adviser(self.board)
        return self._adviser

    def hint(self, state: State) -> Search["Solution"]:
        """A win that keeps to what has been taught, if there is one."""
        from tombrobber.ai.slider.adviser import Adviser

        if not self.tether_taught:
            self._untethered = self._untethered or Adviser(self.board, tether=False)
            solution = yield from self._untethered.hint(state)
            if solution.moves:
                return solution
        return (yield from self.adviser.hint(state))

    @property
    def par(self) -> int | None:
        """As the solver found it, if it has; a file's own figure may be wrong or missing."""
        start = self._past[0] if self._past else self._state
        solution = self._adviser.known(start) if self._adviser else None
        return solution.par if solution and solution.par else self.board.par

    def contents(self) -> list[str]:
        return [write_board(self.board)]

    def record(self, records: Records) -> None:
        if self.status != "won":
            return
        records.record_board(self.board, self.turn, hinted=self.hints > 0)
        day = self.setup.seed
        if not (self.setup.daily and day):
            return
        if self.setup.riddle:
            on_time = day == local_day() or self.setup.begun_on(day)
            records.record_riddle(day, self.turn, self.par or self.turn, self.hints > 0, on_time)
        else:
            records.record_marathon(day, self.setup.level, self.turn)

    def _moved(self, events: Sequence[Event]) -> None:
        if self.redoable == self.moves[-1]:
            self._undone.pop()
        else:
            self._undone.clear()

    def undo(self, by: Collection[int]) -> None:
        """The players are on one side, so either may take back the other's move."""
        if self.moves:
            self._rewind(len(self.moves) - 1)
        elif self._attempts:
            line, self.moves, self.log = self._attempts.pop()
            self._past, self._state = line[:-1], line[-1]
            self._undone.clear()
        else:
            raise Refused("There is nothing to undo.")
        self._announce(News("undo", sole(by)))

    def go_back_to(self, played: int, by: Collection[int]) -> None:
        self._rewind(played)
        self._announce(News("rewind", sole(by)))

    def _rewind(self, played: int) -> None:
        self._undone += reversed(self.moves[played:])
        self._take_back(len(self.moves) - played)

    @property
    def redoable(self) -> str | None:
        return self._undone[-1] if self._undone else None

    def restart(self, by: Collection[int]) -> None:
        if not self.moves:
            raise Refused("This is the start already.")
        self._attempts.append(_Attempt(self.line, list(self.moves), list(self.log)))
        self._take_back(len(self.moves))
        self._undone.clear()
        self._announce(News("rewind", sole(by)))

    def count_hint(self) -> None:
        self.hints += 1
        self.on_change()
