"""A game of Treasure Slider as a row of frames, for replays."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tombrobber.ai.search import Search
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import Board
from tombrobber.core.slider.moves import Move
from tombrobber.core.slider.state import Event, State
from tombrobber.play.sessions.slider import SliderSession


class Frame(NamedTuple):
    state: State
    events: Sequence[Event] = ()


def _frames(board: Board, moves: Iterable[Move]) -> list[Frame]:
    frames = [Frame(engine.start(board))]
    for move in moves:
        frames.append(Frame(*engine.apply(frames[-1].state, move)))
    return frames


class SliderRecording:
    def __init__(self, session: SliderSession) -> None:
        self.board, self.status = session.board, session.status
        self.frames = _frames(session.board, map(engine.parse, session.moves))
        self._adviser = session.adviser

    def par_line(self) -> Search[list[Frame] | None]:
        solution = yield from self._adviser.hint(self.frames[0].state)
        return _frames(self.board, solution.moves) if solution.par else None
