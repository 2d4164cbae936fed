"""Search breadth first on the engine itself, which is exact but too slow for most boards.

The moves that led to a position are kept in a `Trail`, a linked list with the latest outermost.
"""

from tombrobber.ai.search import Budget, Search
from tombrobber.core.grid import Cell
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import BLUE, RED, TOKENS
from tombrobber.core.slider.moves import Move
from tombrobber.core.slider.paths import slide_ends
from tombrobber.core.slider.state import State

Trail = tuple["Trail", Move] | None
Bans = tuple[Cell | None, Cell | None]


def shortest_win(start: State, budget: Budget, tether: bool) -> Search[list[Move] | None]:
    """Return a shortest winning line, or None if there is none. Raise `OutOfWork` when over budget."""
    seen = _Seen()
    level: list[tuple[State, Trail]] = [(start, None)]
    while level:
        following: list[tuple[State, Trail]] = []
        for state, trail in level:
            moves = [move for move in engine.legal(state) if tether or not move.tethered]
            budget.spend(10 + 10 * len(moves))
            budget.check_memory(700 * seen.count)
            for move in moves:
                after = engine.advance(state, move)
                if after.status == "won":
                    return _unwind((trail, move))
                if after.status == "playing" and seen.add(after):
                    following.append((after, (trail, move)))
            yield
        level = following
    return None


class _Seen:
    """The positions that have been searched, kept in order to skip those that offer nothing new.

    Most positions differ only in their pacing bans, and a few different bans between them allow every next
    move.
    """

    def __init__(self) -> None:
        self.count = 0
        self._bans: dict[object, list[Bans]] = {}

    def add(self, state: State) -> bool:
        """Record `state` and return True, or return False if earlier ones allow all that can follow it."""
        board, together = state.board, state.at[RED] == state.at[BLUE]
        # A ban can also help, by allowing a wait. Where that might happen, only an equal ban will do.
        exact = together or any(
            not state.safe(token) and len(slide_ends(board, token, state.at[token])) == 1 for token in TOKENS
        )
        phase = state.played % (2 * board.wave)
        key = state.at, state.items, state.carrying, phase, exact and state.banned
        earlier = self._bans.setdefault(key, [])
        if state.banned in earlier or not _allows_new_moves(state.banned, earlier):
            return False
        earlier.append(state.banned)
        self.count += 1
        return True


def _allows_new_moves(bans: Bans, earlier: list[Bans]) -> bool:
    """Return whether `bans` allow some next moves of Red and Blue that all the `earlier` ones forbid."""
    for red_move in {red for red, _ in earlier if red not in (None, bans[RED])} | {"any other"}:
        blue_bans = {blue for red, blue in earlier if red != red_move}
        if not blue_bans or (len(blue_bans) == 1 and not blue_bans & {None, bans[BLUE]}):
            return True
    return False


def _unwind(trail: Trail) -> list[Move]:
    line = []
    while trail:
        trail, move = trail
        line.append(move)
    return line[::-1]
