"""Tell whether any play survives the next wave, keeping to all the rules, as the sweep does not."""

from functools import cache, partial

from tombrobber.ai.search import Budget, OutOfWork, Search
from tombrobber.core.grid import Cell
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import HOMES, TOKENS, Board
from tombrobber.core.slider.moves import Move
from tombrobber.core.slider.paths import slide_ends, step_ends
from tombrobber.core.slider.state import State

_WORK_PER_LANDING = 30_000


class Survival:
    """Looks ahead to the next wave on one board, and keeps what it learns for the whole game."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._known_shelter: dict[tuple[int, Cell, Cell | None, int], bool] = {}
        self._cells_within = cache(partial(_cells_within, board))

    def stranded(self, state: State, move: Move) -> Search[tuple[int, ...]]:
        """Return the tokens that cannot reach a zone in time, if no play after `move` survives the next wave.

        The tuple is empty if some play survives, or if it would take too long to tell.
        """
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
        return tuple(token for token in TOKENS if not self._can_shelter_alone(after, token))

    def _survives(self, state: State, budget: Budget, doomed: set[object]) -> Search[bool]:
        """Return whether some play from `state` survives the next wave or wins before it.

        `doomed` collects the positions that are known to fail.
        """
        budget.spend(15)
        if all(self._can_shelter_alone(state, token) for token in TOKENS):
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

    def _can_shelter_alone(self, state: State, token: int) -> bool:
        at, moves = state.at[token], _own_turns(state, token, state.wave_in)
        key = token, at, state.banned[token], moves
        if key not in self._known_shelter:
            self._known_shelter[key] = self._search_for_shelter(token, at, state.banned[token], moves)
        return self._known_shelter[key]

    def _search_for_shelter(self, token: int, start: Cell, banned: Cell | None, moves: int) -> bool:
        board = self._board
        places = {(start, banned)}
        for made in range(moves):
            if any(at in board.zones for at, _ in places):
                break
            # Shelter is usually near. If not, rule it out cheaply before trying every ban.
            if made == 2 and board.zones.keys().isdisjoint(self._cells_within(token, start, moves)):
                break
            places = {
                (move.to or at, engine.ban_after(board, at, move))
                for at, ban in places
                for move in engine.own_moves(board, token, at, ban)
            }
        return any(at in board.zones for at, _ in places)

    def _might_meet(self, state: State) -> bool:
        """Return False if the tokens certainly cannot meet in time for a tow before the next wave."""
        turns = [_own_turns(state, token, state.wave_in - 1) for token in TOKENS]
        red, blue = (self._cells_within(token, state.at[token], turns[token]) for token in TOKENS)
        return not red.isdisjoint(blue)

    def _might_win(self, state: State) -> bool:
        """Return False if the tokens, moving alone, certainly cannot win before the next wave."""
        for token in TOKENS:
            needed = 2 * len(state.lying(token)) + state.carrying[token] - (state.at[token] in state.items)
            turns = _own_turns(state, token, state.wave_in - 1)
            reach = self._cells_within(token, state.at[token], turns)
            if needed > turns or (needed > 0 and reach.isdisjoint(self._board.marked(HOMES[token]))):
                return False
        return True


def _cells_within(board: Board, token: int, start: Cell, moves: int) -> frozenset[Cell]:
    """Return every cell that a token could reach alone within `moves` moves, if pacing is ignored."""
    reach, edge = {start}, {start}
    for _ in range(moves):
        edge = {end for at in edge for end in slide_ends(board, token, at) + step_ends(board, at)} - reach
        reach |= edge
    return frozenset(reach)


def _own_turns(state: State, token: int, turns: int) -> int:
    return (turns + (token == state.mover)) // 2
