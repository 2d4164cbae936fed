"""The landings of one position on a board, and the marks that they get."""

from tombrobber.ai.search import Search, finish
from tombrobber.ai.slider.survival import Survival
from tombrobber.core.grid import Cell
from tombrobber.core.slider import engine
from tombrobber.core.slider.moves import Move
from tombrobber.core.slider.state import State
from tombrobber.screens.slider.pictures.square import Mark


class Landings:
    """Given `survival`, knows which moves the wave dooms. Without it, every landing is marked as safe."""

    def __init__(self, state: State, survival: Survival | None) -> None:
        self.state, self.moves, self._survival = state, engine.legal(state), survival
        self._stranded: dict[Move, tuple[int, ...]] = {}

    def stranded(self, move: Move) -> tuple[int, ...]:
        """Return the tokens that cannot reach safety after `move`, without waiting for `look_ahead`."""
        if self._survival and move not in self._stranded:
            self._stranded[move] = finish(self._survival.stranded(self.state, move))
        return self._stranded.get(move, ())

    def look_ahead(self) -> Search[None]:
        """Find in advance, a little at a time, the tokens that each move would strand."""
        for move in self.moves:
            if self._survival and move not in self._stranded:
                self._stranded[move] = yield from self._survival.stranded(self.state, move)
                yield

    def marks(self, tethered: bool, hinted: Move | None) -> dict[Cell, Mark]:
        """Return the mark for each landing of the tethered or untethered moves, and for the banned cell."""
        marks: dict[Cell, Mark] = {}
        if self.moves and (banned := self.state.banned[self.state.mover]):
            marks[banned] = "banned"
        for move in self.moves:
            if move.to and move.tethered == tethered:
                marks[move.to] = (
                    "hint" if move == hinted else "doomed" if self._stranded.get(move) else "safe"
                )
        return marks

    def partners_reach(self) -> list[Cell]:
        """Return the cells on which the waiting token could land from where it stands."""
        state, token = self.state, 1 - self.state.mover
        moves = (
            engine.own_moves(state.board, token, state.at[token], state.banned[token]) if self.moves else []
        )
        return [move.to for move in moves if move.to]
