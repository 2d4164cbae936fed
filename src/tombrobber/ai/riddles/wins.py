"""Real wins, found on the engine. `Reach` only says which positions are not worth trying."""

from collections.abc import Iterator
from functools import cached_property, reduce
from operator import or_

from tombrobber.ai.riddles.reach import Layer, Reach
from tombrobber.ai.search import Search, finish
from tombrobber.core.grid import Cell
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import TOKENS
from tombrobber.core.slider.moves import Move
from tombrobber.core.slider.state import State
from tombrobber.core.slider.tricks import Past, deed_of

Plot = tuple[object, ...]


class Wins:
    """Those of exactly so many turns that keep to the reach's ban."""

    def __init__(self, reach: Reach, turns: int) -> None:
        self._reach, self._start, self.turns = reach, reach.start, turns
        self._hopeless: set[object] = set()
        self._plots: dict[object, dict[Plot, int]] = {}

    @cached_property
    def _layers(self) -> list[Layer]:
        return [*self._reach.winning(self.turns)][::-1]

    @cached_property
    def _anyhow(self) -> list[int]:
        """For each turn, whatever the load: a quick test, before the engine plays a move."""
        return [reduce(or_, layer.values(), 0) for layer in self._layers]

    @property
    def breadth(self) -> int:
        """How many positions they might pass through."""
        return sum(positions.bit_count() for layer in self._layers for positions in layer.values())

    @cached_property
    def any_line(self) -> list[Move] | None:
        return finish(self.find_line())

    def find_line(self) -> Search[list[Move] | None]:
        return self._line_from(self._start, "apart")

    def plots(self) -> dict[Plot, int]:
        """How many there are of each kind. Two are of a kind if only their stops along the way differ."""
        return self._plots_from(self._start)

    def _line_from(self, state: State, past: Past) -> Search[list[Move] | None]:
        if state.status == "won":
            return []
        if (state[1:], past) not in self._hopeless:
            for move, after, now in self._onward(state, past):
                if (rest := (yield from self._line_from(after, now))) is not None:
                    return [move, *rest]
            self._hopeless.add((state[1:], past))
            yield
        return None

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

    def _onward(self, state: State, past: Past) -> Iterator[tuple[Move, State, Past]]:
        reach, turn = self._reach, state.played + 1
        for move in engine.legal(state):
            bit = reach.floor.bit(engine.places_after(state, move))
            if self._anyhow[turn] >> bit & 1 and (now := reach.ban(past, deed_of(state, move))):
                after = engine.advance(state, move)
                if self._layers[turn].get(reach.key(after, now), 0) >> bit & 1:
                    yield move, after, now


def _milestones(state: State, after: State) -> Plot:
    """What is picked up, what is delivered, and which zones give shelter from a wave."""
    found: list[Cell | int | tuple[Cell, ...]] = sorted(state.items - after.items)
    found += [token for token in TOKENS if state.carrying[token] and not after.carrying[token]]
    if state.wave_in == 1 and after.status != "won":
        found.append(tuple(state.board.zones[cell][0] for cell in after.at))
    return tuple(found)


def shortest(reach: Reach, limit: int) -> list[Move] | None:
    """A shortest win, if there is any within the limit."""
    for turns in filter(reach.can_end, range(1, limit + 1)):
        if line := Wins(reach, turns).any_line:
            return line
    return None
