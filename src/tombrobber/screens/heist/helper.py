"""This module runs the searches that help a player during a heist."""

from collections.abc import Callable

from tombrobber.ai.search import Search
from tombrobber.core.tomb.moves import Move
from tombrobber.play.heist.game import HeistSeat
from tombrobber.words.heist.play import Hints
from tombrobber.words.puzzles import Hint


class Helper:
    """A `Helper` searches one position in the background, and is dropped when the position changes.

    If it proves that there is no win, it sets `lost`, and sets `last_hope` to the number of moves played at
    the last position not proved lost. It calls `changed` whenever there is something new to draw.
    """

    def __init__(self, seat: HeistSeat, changed: Callable[[], None]) -> None:
        self._seat, self._state, self._changed = seat, seat.state, changed
        self.lost = False
        self.last_hope: int | None = None
        self.hint: Hint[Move] = Hint("")

    def watch(self, for_dead_ends: bool) -> Search[None]:
        """Look for par if it is unknown, and see whether the position is lost, yielding between steps."""
        adviser = self._seat.adviser
        if self._seat.score.par is None or self._state.table.status == "won":  # The file's par may be wrong.
            yield from adviser.watch(self._seat.line[0])
            self._changed()
        asked = for_dead_ends or self._state.table.status == "lost"
        if asked and (yield from adviser.watch(self._state)).result == "unwinnable":
            yield from self._declare_lost()

    def find_hint(self, hints: Hints) -> Search[None]:
        """Set `hint` to the next hint, or declare the position lost, yielding between steps."""
        solution = yield from self._seat.adviser.hint(self._state)
        if solution.result == "unwinnable":
            yield from self._declare_lost()
        else:
            self.hint = hints.next(solution)
            self._changed()

    def _declare_lost(self) -> Search[None]:
        """Record that there is no win, and find the move to go back to, yielding between steps."""
        self.last_hope = yield from self._seat.adviser.last_hope(self._seat.line)
        self.lost, self.hint = True, Hint("")
        self._changed()
