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
from tombrobber.core.slider.paths import slide_ends
from tombrobber.core.slider.state import State
from tombrobber.core.slider.tricks import Past, deed_of

Plot = tuple[object, ...]
# The mover's and the partner's pacing bans at a dead end, each `_ANY` if it played no part.
Blame = tuple[Cell | None, Cell | None]
_ANY = (-1, -1)


class Wins:
    """Those of exactly so many turns that keep to the reach's ban."""

    def __init__(self, reach: Reach, turns: int) -> None:
        self._reach, self._start, self.turns = reach, reach.start, turns
        self._dead_ends: dict[object, list[Blame]] = {}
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
        line: list[Move] = []
        blame = yield from self._extend(line, self._start, "apart")
        return None if blame else line

    def plots(self) -> dict[Plot, int]:
        """How many there are of each kind. Two are of a kind if only their stops along the way differ."""
        return self._plots_from(self._start)

    def _extend(self, line: list[Move], state: State, past: Past) -> Search[Blame | None]:
        """None if the line now wins."""
        if state.status == "won":
            return None
        own, partners = state.banned[state.mover], state.banned[1 - state.mover]
        dead_ends = self._dead_ends.setdefault(
            (state.at, state.items, state.carrying, state.played, past), []
        )
        for blame in dead_ends:
            if blame[0] in (_ANY, own) and blame[1] in (_ANY, partners):
                return blame
        partners_matters = False
        for move, after, now in self._onward(state, past):
            line.append(move)
            if (later := (yield from self._extend(line, after, now))) is None:
                return None
            line.pop()
            partners_matters |= later[0] != _ANY
        dead_ends.append((own if self._ban_matters(state) else _ANY, partners if partners_matters else _ANY))
        yield
        return dead_ends[-1]

    def _ban_matters(self, state: State) -> bool:
        """Whether the mover might do better under another pacing ban."""
        token = state.mover
        if len(slide_ends(state.board, token, state.at[token])) == 1:  # a ban on it allows a wait
            return True
        if (banned := state.banned[token]) is None:
            return False
        ends = (engine.places_after(state, Move(banned, tethered)) for tethered in (False, True))
        return any(self._anyhow[state.played + 1] >> self._reach.floor.bit(at) & 1 for at in ends)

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
