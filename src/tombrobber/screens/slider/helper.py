"""This module runs the searches that help a player during a game."""

from collections.abc import Callable

from tombrobber.ai.search import Search, finish
from tombrobber.ai.slider.causes import cause_of_loss
from tombrobber.core.grid import Cell
from tombrobber.core.slider import engine
from tombrobber.core.slider.moves import Move
from tombrobber.play.slider.seat import SliderSeat
from tombrobber.play.stored.settings import Settings
from tombrobber.screens.slider.pictures.square import Mark
from tombrobber.words.puzzles import Hint
from tombrobber.words.slider import coaching
from tombrobber.words.slider.coaching import Hints


class Helper:
    """A `Helper` searches one position in the background, and is dropped when the position changes.

    With `crosses` on, it finds the landings that the wave dooms. If it proves that there is no win, it sets
    `lost`, explains that in `why_lost`, and sets `last_hope` to the number of moves played at the last
    position not proved lost. It calls `changed` whenever there is something new to draw.
    """

    def __init__(
        self, seat: SliderSeat, settings: Settings, crosses: bool, changed: Callable[[], None]
    ) -> None:
        self._seat, self._settings, self._crosses, self._changed = seat, settings, crosses, changed
        self.state = seat.state
        self.moves = engine.legal(self.state)
        self.lost = False
        self.why_lost = ""
        self.last_hope: int | None = None
        self.hint: Hint[Move] = Hint("")
        self._stranded: dict[Move, tuple[int, ...]] = {}

    def stranded(self, move: Move) -> tuple[int, ...]:
        """Return the tokens that cannot reach safety if `move` makes the wave sure to win.

        The answer is worked out at once if the background search has not reached it. It is empty with crosses
        off.
        """
        if self._crosses and move not in self._stranded:
            self._stranded[move] = finish(self._seat.adviser.survival.stranded(self.state, move))
        return self._stranded.get(move, ())

    def marks(self, tethered: bool) -> dict[Cell, Mark]:
        """Return the mark for each landing of the tethered or untethered moves, and for the banned cell."""
        marks: dict[Cell, Mark] = {}
        if self.moves and (banned := self.state.banned[self.state.mover]):
            marks[banned] = "banned"
        for move in self.moves:
            if move.to and move.tethered == tethered:
                marks[move.to] = self._mark(move)
        return marks

    def partners_reach(self) -> list[Cell]:
        """Return the cells on which the waiting token could land from where it stands."""
        state, token = self.state, 1 - self.state.mover
        moves = (
            engine.own_moves(state.board, token, state.at[token], state.banned[token]) if self.moves else []
        )
        return [move.to for move in moves if move.to]

    def _mark(self, move: Move) -> Mark:
        """Return whether the move's landing is shown as hinted, doomed or safe."""
        if move == self.hint.move:
            return "hint"
        return "doomed" if self._stranded.get(move) else "safe"

    def mark_landings(self) -> Search[None]:
        """Work out which landings are doomed, yielding between steps. Do nothing if crosses are off."""
        for move in self.moves:
            if self._crosses and move not in self._stranded:
                self._stranded[move] = yield from self._seat.adviser.survival.stranded(self.state, move)
                yield

    def watch(self) -> Search[None]:
        """Mark the landings, look for par if it is unknown, and see whether the position is lost.

        This is a background job, which yields between steps.
        """
        adviser = self._seat.adviser
        yield from self.mark_landings()
        self._changed()
        if self._seat.score.par is None or self.state.status == "won":  # The file's par may be wrong.
            yield from adviser.watch(self._seat.line[0])
            self._changed()
        asked = self._settings.dead_end_notice or self.state.status == "lost"
        if asked and (yield from adviser.watch(self.state)).result == "unwinnable":
            yield from self._declare_lost()

    def _declare_lost(self) -> Search[None]:
        """Record that there is no win, with the turn to go back to and the reason, yielding between steps."""
        self.last_hope = yield from self._seat.adviser.last_hope(self._seat.line)
        self.lost = True
        self._changed()
        if self.state.status == "playing":
            self.why_lost = coaching.why_lost(
                self.state, (yield from cause_of_loss(self._seat.adviser, self.state))
            )
            self._changed()

    def find_hint(self, hints: Hints) -> Search[None]:
        """Set `hint` to the next hint, or declare the position lost, yielding between steps."""
        yield from self.mark_landings()
        solution = yield from self._seat.hint()
        if solution.result == "unwinnable":
            self.hint = Hint("")
            yield from self._declare_lost()
        else:
            self.hint = hints.next(solution)
            self._changed()
