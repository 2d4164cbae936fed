"""Find legal wins on the engine, among the positions that `Reachable` has not ruled out.

`Reachable` gives the positions of each turn that would lead to a win if there were no pacing. A depth-first
search from the start plays only the legal moves that stay among them, so only pacing can make it fail, and it
seldom has to go back far.

A position that fails is remembered as a `DeadEnd`: the mover's pacing ban and the partner's, each replaced by
`_ANY` if it played no part in the failure. That spares searching it again under most other bans. Riddles
depend on which win is found first, so moves are tried in the order that `frozen_order` sets.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property, partial, reduce
from operator import or_

from tombrobber.ai import frozen_order
from tombrobber.ai.riddles.reach import Layer, Reachable
from tombrobber.ai.search import Search, finish
from tombrobber.core.grid import Cell
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import TOKENS
from tombrobber.core.slider.moves import Move
from tombrobber.core.slider.paths import slide_ends
from tombrobber.core.slider.state import State
from tombrobber.core.slider.tricks import TetherHistory, facts_of

Plot = tuple[object, ...]
DeadEnd = tuple[Cell | None, Cell | None]
_ANY = (-1, -1)


class Wins:
    """The wins of exactly `turns` turns that keep to the trick ban of `reachable`.

    With `or_sooner`, it includes the shorter wins too.
    """

    def __init__(self, reachable: Reachable, turns: int, or_sooner: bool = False) -> None:
        self._reachable, self._start, self.turns = reachable, reachable.start, turns
        self._or_sooner = or_sooner
        self._dead_ends: dict[object, list[DeadEnd]] = {}
        self._plots: dict[object, dict[Plot, int]] = {}

    @cached_property
    def _layers(self) -> list[Layer]:
        """A layer for each turn, with the positions that lead to these wins, pacing aside."""
        return [*self._reachable.winning(self.turns, self._or_sooner)][::-1]

    @cached_property
    def _positions(self) -> list[int]:
        return [reduce(or_, layer.values(), 0) for layer in self._layers]

    @property
    def breadth(self) -> int:
        """How many positions these wins might pass through, summed over the turns, pacing aside."""
        return sum(positions.bit_count() for layer in self._layers for positions in layer.values())

    @cached_property
    def first_line(self) -> list[Move] | None:
        """The moves of the first win in the frozen order, or None if pacing forbids them all."""
        return finish(self.find_line())

    def find_line(self) -> Search[list[Move] | None]:
        """Search for `first_line`, with one pause for each dead end."""
        line: list[Move] = []
        dead_end = yield from self._extend(line, self._start, "apart")
        return None if dead_end else line

    def plots(self) -> dict[Plot, int]:
        """Return how many wins follow each plot. A plot is the order of pick-ups, deliveries and shelters."""
        return self._plots_from(self._start)

    def _extend(self, line: list[Move], state: State, history: TetherHistory) -> Search[DeadEnd | None]:
        """Extend `line` from `state` to a win and return None, or else return the pacing bans at fault."""
        if state.status == "won":
            return None
        own, partners = state.banned[state.mover], state.banned[1 - state.mover]
        key = state.at, state.items, state.carrying, state.played, history
        dead_ends = self._dead_ends.setdefault(key, [])
        for dead_end in dead_ends:
            if dead_end[0] in (_ANY, own) and dead_end[1] in (_ANY, partners):
                return dead_end
        partners_matters = False
        for move, after, now in self._onward(state, history):
            line.append(move)
            if (later := (yield from self._extend(line, after, now))) is None:
                return None
            line.pop()
            partners_matters |= later[0] != _ANY
        dead_ends.append((own if self._ban_matters(state) else _ANY, partners if partners_matters else _ANY))
        yield
        return dead_ends[-1]

    def _ban_matters(self, state: State) -> bool:
        """Return whether the mover might do better here under another pacing ban."""
        token = state.mover
        # A ban on a token's only slide helps it, by allowing a wait.
        if len(slide_ends(state.board, token, state.at[token])) == 1:
            return True
        if (banned := state.banned[token]) is None:
            return False
        return bool(self._candidates(state, (Move(banned), Move(banned, tethered=True))))

    def _plots_from(self, state: State) -> dict[Plot, int]:
        if state.status == "won":
            return {(): 1}
        if state[1:] not in self._plots:
            plots = self._plots[state[1:]] = {}
            for _, after, _ in self._onward(state, "apart"):
                milestones = _milestones(state, after)
                for rest, count in self._plots_from(after).items():
                    plots[milestones + rest] = plots.get(milestones + rest, 0) + count
        return self._plots[state[1:]]

    def _onward(self, state: State, history: TetherHistory) -> Iterator[tuple[Move, State, TetherHistory]]:
        reachable, layer = self._reachable, self._layers[state.played + 1]
        moves = self._candidates(state, engine.legal(state))
        for move in sorted(moves, key=partial(frozen_order.move_rank, state)):
            if now := reachable.ban(history, facts_of(state, move)):
                after = engine.advance(state, move)
                if layer.get(reachable.key(after, now), 0) >> reachable.geometry.bit(after.at) & 1:
                    yield move, after, now

    def _candidates(self, state: State, moves: Iterable[Move]) -> list[Move]:
        """Keep the moves that put the tokens on cells from which a win may follow.

        The test is quick, because the engine does not have to play them.
        """
        positions, bit = self._positions[state.played + 1], self._reachable.geometry.bit
        return [move for move in moves if positions >> bit(engine.places_after(state, move)) & 1]


def _milestones(state: State, after: State) -> Plot:
    """Return what one move adds to a plot: items picked up, tokens that deliver, and zones that shelter."""
    found: list[Cell | int | tuple[Cell, ...]] = sorted(state.items - after.items)
    found += [token for token in TOKENS if state.carrying[token] and not after.carrying[token]]
    if state.wave_in == 1 and after.status != "won":
        found.append(tuple(state.board.zones[cell][0] for cell in after.at))
    return tuple(found)


def shortest(reachable: Reachable, limit: int) -> list[Move] | None:
    """Return a shortest legal win under the search's trick ban, or None if none is within `limit` turns."""
    for turns in filter(reachable.can_end, range(1, limit + 1)):
        if line := Wins(reachable, turns).first_line:
            return line
    return None
