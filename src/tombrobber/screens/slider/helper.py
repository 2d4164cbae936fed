"""Help in play, for one position. When the position changes, this and its searches are dropped."""

from collections.abc import Callable

from tombrobber.ai.search import Search, finish
from tombrobber.core.grid import Cell
from tombrobber.core.slider import engine
from tombrobber.core.slider.moves import Move
from tombrobber.play.sessions.slider import SliderSession
from tombrobber.play.stored.settings import Settings
from tombrobber.words import slider as words


class Helper:
    def __init__(self, session: SliderSession, settings: Settings, changed: Callable[[], None]) -> None:
        self._session, self._settings, self._changed = session, settings, changed
        self.state = session.state
        self.moves = engine.legal(self.state)
        self.lost = False
        self.last_hope: int | None = None
        self.hint = ""
        self.hinted_move: Move | None = None
        self._nudged = False
        self._stranded: dict[Move, tuple[int, ...]] = {}

    def stranded(self, move: Move) -> tuple[int, ...]:
        """For the one move that the player is looking at, which cannot wait for the rest."""
        if self._settings.warnings and move not in self._stranded:
            self._stranded[move] = finish(self._session.adviser.survival.stranded(self.state, move))
        return self._stranded.get(move, ())

    def marks(self, tethered: bool) -> dict[Cell, str]:
        banned = self.state.banned[self.state.mover]
        marks = {banned: "banned"} if banned and self.moves else {}
        for move in self.moves:
            if move.to and move.tethered == tethered:
                marks[move.to] = (
                    "hint" if move == self.hinted_move else "doomed" if self._stranded.get(move) else "safe"
                )
        return marks

    def mark_landings(self) -> Search[None]:
        for move in self.moves if self._settings.warnings else ():
            if move not in self._stranded:
                self._stranded[move] = yield from self._session.adviser.survival.stranded(self.state, move)
                yield

    def watch(self) -> Search[None]:
        """Mark the landings, then see whether the position is lost."""
        adviser = self._session.adviser
        yield from self.mark_landings()
        self._changed()
        if self._session.par is None:
            yield from adviser.watch(self._session.line[0])
            self._changed()
        asked = self._settings.dead_end_notice or self.state.status == "lost"
        if asked and (yield from adviser.watch(self.state)).result == "unwinnable":
            yield from self._declare_lost()

    def _declare_lost(self) -> Search[None]:
        self.last_hope = yield from self._session.adviser.last_hope(self._session.line)
        self.lost = True
        self._changed()

    def find_hint(self) -> Search[None]:
        """First a nudge, then the move."""
        self.hint = "Thinking…"
        outright, self._nudged = self._nudged, True
        return self._hint(outright)

    def _hint(self, outright: bool) -> Search[None]:
        yield from self.mark_landings()
        solution = yield from self._session.adviser.hint(self.state)
        if solution.result == "unwinnable":
            self.hint = ""
            yield from self._declare_lost()
            return
        self.hint = words.hint(self.state, solution, outright)
        if solution.moves:
            self._session.count_hint()
            self.hint += "" if outright else " Press ! again for the move."
            self.hinted_move = solution.moves[0] if outright else None
        self._changed()
