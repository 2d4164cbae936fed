"""Whether any play survives the next wave. Unlike the sweep, this looks ahead under the full rules."""

from tombrobber.ai.search import Budget, OutOfWork, Search
from tombrobber.core.grid import Cell
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import BLUE, HOMES, RED, TOKENS, Board
from tombrobber.core.slider.moves import Move
from tombrobber.core.slider.paths import slide_ends, step_ends
from tombrobber.core.slider.state import State

_WORK_PER_LANDING = 30_000


class Survival:
    """One for each board, since what it learns holds for the whole game."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._shelter: dict[tuple[int, Cell, Cell | None, int], bool] = {}
        self._reach: dict[tuple[int, Cell, int], frozenset[Cell]] = {}

    def stranded(self, state: State, move: Move) -> Search[tuple[int, ...]]:
        """The tokens that cannot get to safety, if the wave is sure to win after this move."""
        after = engine.advance(state, move)
        if after.status != "playing":
            return tuple(token for token in TOKENS if after.status == "lost" and not after.safe(token))
        if state.wave_in == 1:
            return ()
        try:
            if (yield from self._survives(after, Budget(_WORK_PER_LANDING, 0), set())):
                return ()
        except OutOfWork:
            return ()
        return tuple(token for token in TOKENS if not self._shelters_alone(after, token))

    def _survives(self, state: State, budget: Budget, doomed: set[object]) -> Search[bool]:
        budget.spend(15)
        if all(self._shelters_alone(state, token) for token in TOKENS):
            return True
        if not (self._might_meet(state) or self._might_win(state)) or state[1:] in doomed:
            return False
        yield
        for move in engine.legal(state):
            after = engine.advance(state, move)
            if after.status == "won" or (after.status == "playing" and state.wave_in == 1):
                return True
            if after.status == "playing" and (yield from self._survives(after, budget, doomed)):
                return True
        doomed.add(state[1:])
        return False

    def _shelters_alone(self, state: State, token: int) -> bool:
        at, moves = state.at[token], _own_turns(state, token, state.wave_in)
        key = token, at, state.banned[token], moves
        if key not in self._shelter:
            self._shelter[key] = self._find_shelter(token, at, state.banned[token], moves)
        return self._shelter[key]

    def _find_shelter(self, token: int, start: Cell, banned: Cell | None, moves: int) -> bool:
        board = self._board
        places = {(start, banned)}
        for made in range(moves):
            if any(at in board.zones for at, _ in places):
                break
            # Shelter is usually near. If not, rule it out cheaply before trying every ban.
            if made == 2 and board.zones.keys().isdisjoint(self._within(token, start, moves)):
                break
            places = {
                (move.to or at, engine.ban_after(board, at, move))
                for at, ban in places
                for move in engine.own_moves(board, token, at, ban)
            }
        return any(at in board.zones for at, _ in places)

    def _within(self, token: int, start: Cell, moves: int) -> frozenset[Cell]:
        """Every cell that a token might reach alone, and perhaps more."""
        key = token, start, moves
        if key not in self._reach:
            reach, edge = {start}, {start}
            for _ in range(moves):
                edge = {
                    end
                    for at in edge
                    for end in slide_ends(self._board, token, at) + step_ends(self._board, at)
                }
                edge -= reach
                reach |= edge
            self._reach[key] = frozenset(reach)
        return self._reach[key]

    def _might_meet(self, state: State) -> bool:
        """In time for a tow."""
        red, blue = (
            self._within(t, state.at[t], _own_turns(state, t, state.wave_in - 1)) for t in (RED, BLUE)
        )
        return not red.isdisjoint(blue)

    def _might_win(self, state: State) -> bool:
        for token in TOKENS:
            needed = 2 * len(state.lying(token)) + state.carrying[token] - (state.at[token] in state.items)
            turns = _own_turns(state, token, state.wave_in - 1)
            reach = self._within(token, state.at[token], turns)
            if needed > turns or (needed > 0 and reach.isdisjoint(self._board.marked(HOMES[token]))):
                return False
        return True


def _own_turns(state: State, token: int, turns: int) -> int:
    return (turns + (token == state.mover)) // 2
