"""All the help that a player gets with any puzzle: par, hints, dead ends, the review and the par line.

Each is a search. A screen steps it between keys and drops it when the position changes. The plain mode runs
it to its end if the player has asked for it, and otherwise only briefly.
"""

from collections.abc import Callable, Sequence
from typing import Generic, Literal, NamedTuple

from tombrobber.ai.adviser import MoveT, StateT
from tombrobber.ai.search import Cause, Search, Solution
from tombrobber.ai.slips import Slip, slips
from tombrobber.core.errors import Refused
from tombrobber.core.puzzle import Puzzle
from tombrobber.play.puzzles.session import PuzzleSession

# The nudges that still help, given a puzzle, its start, the moves so far and those that would win
Nudges = Callable[[Puzzle, StateT, Sequence[MoveT], Sequence[MoveT]], list[str]]


class Hint(NamedTuple, Generic[MoveT]):
    """One step of the hints: a `nudge`, or else the next aim or the first move of `solution`.

    `next_step` is what asking again would give.
    """

    step: Literal["nudge", "aim", "move"]
    solution: Solution[MoveT]
    nudge: str = ""
    next_step: Literal["nudge", "aim", "move"] | None = None


class DeadEnd(NamedTuple):
    """A position that is proved lost. The last that is not came after `played` moves, on this `turn`.

    Both are None if the puzzle cannot be won from its start.
    """

    played: int | None
    turn: int | None


class Coach(Generic[StateT, MoveT]):
    """`patience` is the number of turns that a player may play on in a lost position before he is told."""

    def __init__(
        self, session: PuzzleSession[StateT, MoveT, object], nudges: Nudges[StateT, MoveT], patience: int
    ) -> None:
        self._session, self._adviser = session, session.adviser
        self._nudges, self._patience = nudges, patience
        self.nudges_told: list[str] = []
        self._aim_told_after: list[str] | None = None
        self._known_lost_after: list[str] | None = None
        self._par_search = self._adviser.watch(session.start)

    def check_par(self) -> Search[bool]:
        """Look for par unless it is known, and return True.

        If this is dropped, the next call goes on from where it was.
        """
        if self._session.puzzle.known_par is None:
            for _ in self._par_search:  # `yield from` would close the search.
                yield
            self._record_par()
        return True

    def _record_par(self) -> None:
        if records := self._session.own_records:
            records.note_par(self._session.puzzle, self._session.par)

    def watch(self, notices: bool) -> Search[DeadEnd | None]:
        """Return the dead end that the player should be told of unasked, given his setting of `notices`."""
        session, told = self._session, self._known_lost_after
        if session.status == "lost" or (told is not None and session.moves[: len(told)] == told):
            return (yield from self._dead_end())
        if session.status == "won" or not notices:
            return None
        long_ago = session.turn - self._patience
        earlier = (state for state in reversed(session.line) if self._adviser.turn(state) <= long_ago)
        solution = yield from self._adviser.watch(next(earlier, session.start))
        return (yield from self._dead_end()) if solution.result == "unwinnable" else None

    def _dead_end(self) -> Search[DeadEnd]:
        """Return the way back from the present position, which is lost. The player is taken to be told."""
        line, moves = self._session.line, list(self._session.moves)
        played = yield from self._adviser.last_hope(line)
        if self._session.status == "playing":
            self._known_lost_after = moves[: 0 if played is None else played + 1]
        return DeadEnd(played, None if played is None else self._adviser.turn(line[played]))

    def cause(self, dead_end: DeadEnd) -> Search[Cause | None]:
        """Return the one thing that is proved to be to blame, if the game is still going on."""
        if self._session.status != "playing":
            return None
        return (yield from self._adviser.cause_of_loss(self._session.line, dead_end.played))

    def way_back(self) -> Search[int]:
        """Return the number of moves at the last position that is not proved lost, or raise `Refused`."""
        if (yield from self._adviser.watch(self._session.state)).result != "unwinnable":
            raise Refused("This position is not known to be lost.")
        played = (yield from self._dead_end()).played
        if played is None:
            raise Refused(f"This {self._session.puzzle.noun} cannot be won from its start.")
        return played

    def hint(self) -> Search[Hint[MoveT] | DeadEnd]:
        """Return one step more than was told before, or raise `Refused` if there is none to give.

        Each nudge is told once. After those, each position gives its aim and then its move.
        """
        session = self._session
        if session.status != "playing":
            raise Refused("The game is over.")
        solution = yield from self._adviser.suggest(session.state)
        if solution.result == "unwinnable":
            return (yield from self._dead_end())
        if not solution.moves:
            raise Refused("No hint: this position is too large to work out.")
        session.count_hint()
        played = [session.engine.parse(move) for move in session.moves]
        helpful = self._nudges(session.puzzle, session.start, played, solution.moves)
        if untold := [nudge for nudge in helpful if nudge not in self.nudges_told]:
            self.nudges_told.append(untold[0])
            return Hint("nudge", solution, untold[0], "nudge" if untold[1:] else "aim")
        if self._aim_told_after != session.moves:
            self._aim_told_after = list(session.moves)
            return Hint("aim", solution, next_step="move")
        return Hint("move", solution)

    def review(self) -> Search[list[Slip[MoveT]]]:
        """Return the turns of a win that cost something, which counts as a hint, or raise `Refused`."""
        if self._session.status != "won":
            raise Refused("A review comes after a win.")
        found = yield from slips(self._adviser, self._session.line)
        self._record_par()
        if not found:
            too_large = f"This {self._session.puzzle.noun} is too large to review."
            raise Refused(too_large if found is None else "No win is shorter.")
        self._session.count_hint()
        return found
