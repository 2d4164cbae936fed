"""Walk back through a sweep's layers, to find a winning line that pacing allows.

The sweep ignored pacing, so some ways through its layers are illegal. The walk is a depth-first search from a
winning position to the start, which asks at each turn which positions of the layer before have a move to this
one. A `Position` holds the cell of the token that moves next, the other token's cell, and the item code.

Going backwards, a move is chosen before the one that set its pacing ban. So the walk carries a `BanCondition`
for each token, which that token's previous move must meet: a slide needs its end not to be banned, and a wait
in the open needs its only slide to be banned. `on_next` is the condition on the token that moves next, and
`on_last` the one on the token that has just moved.

A position that cannot be reached is remembered as a `DeadEnd`: those two conditions, each replaced by
`_ANY_BAN` if it played no part in the failure. One failure then rules out the position for most other
conditions too. Choices are tried in the order that `frozen_order` sets.
"""

from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

from tombrobber.ai import frozen_order
from tombrobber.ai.search import Search
from tombrobber.ai.slider import frozen_costs
from tombrobber.ai.slider.sweep import Sweep
from tombrobber.ai.slider.tables import ItemChange, MoveTable
from tombrobber.core.slider.moves import WAIT, Move


class BanCondition(NamedTuple):
    """Requires a token's pacing ban to be on `cell` if `banned`, and otherwise not to be.

    If `cell` is None, any ban will do.
    """

    cell: int | None
    banned: bool

    def met_by(self, ban: int | None) -> bool:
        return self.cell is None or (ban == self.cell) == self.banned


_ANY_BAN = BanCondition(None, False)
Position = tuple[int, int, int]
DeadEnd = tuple[BanCondition, BanCondition]


class Arrival(NamedTuple):
    """One move that leads to a position from the layer before.

    It begins on `start`, sets the pacing `ban`, and is legal only if the mover's earlier ban meets
    `condition`. The item code is `code_before` in the earlier layer, and `code_on_the_way` once a pair that
    lets go has picked up what it can.
    """

    origin_rank: frozen_order.Rank
    tethered: bool
    code_on_the_way: int
    code_before: int
    start: int
    ban: int | None
    condition: BanCondition


def walk_back(sweep: Sweep, slack: int, ends_game: bool = True) -> Search[list[Move] | None]:
    """Return the shortest legal line that ends at the last layer or up to `slack` turns later, or None.

    The sweep is advanced as needed. If `ends_game` is false, play goes on after the line, so it must leave
    both tokens in zones.
    """
    walk = _WalkBack(sweep, ends_game)
    while not (line := (yield from walk.line())) and slack:
        yield from sweep.advance()
        slack -= 1
    return line


class _WalkBack:
    """Searches one sweep, and keeps its dead ends as the sweep grows."""

    def __init__(self, sweep: Sweep, ends_game: bool = True) -> None:
        self._sweep = sweep
        self._ends_game = ends_game
        self._dead_ends: dict[tuple[int, Position], list[DeadEnd]] = {}
        self._line: list[Move] = []
        self._visits = 0
        self._together = cache(sweep.codes_together)
        self._origins = cache(partial(_origins, sweep.table))

    def line(self) -> Search[list[Move] | None]:
        """Return a legal line that has every item home in the sweep's last layer, or else None."""
        sweep = self._sweep
        for mover, other, _, _ in sorted(sweep.endings(), key=frozen_order.ending_rank):
            safe = self._ends_game or sweep.table.safe[mover]
            if safe and not (yield from self._walk_to(sweep.depth, (mover, other, 0), _ANY_BAN, _ANY_BAN)):
                return self._line
        return None

    def _walk_to(
        self, depth: int, position: Position, on_next: BanCondition, on_last: BanCondition
    ) -> Search[DeadEnd | None]:
        """Look for a legal line of `depth` turns to `position` that leaves bans which meet both conditions.

        Return None on success, with the moves in `_line`. Otherwise return the conditions that are at fault.
        """
        if depth == 0:
            return self._check_start(on_next, on_last)
        self._visits += 1
        table, (partner, end, _) = self._sweep.table, position
        origins = len(table.steps_from[end]) + len(table.slides_from[self._sweep.mover(depth - 1)][end])
        self._sweep.budget.spend(frozen_costs.visiting(origins))
        self._sweep.budget.check_memory(self._visits * frozen_costs.VISIT_MEMORY)
        if self._visits % 40 == 0:
            yield
        next_at_fault = last_at_fault = _ANY_BAN
        arrivals = sorted(self._arrivals(depth, position), key=frozen_order.arrival_rank)
        for _, tethered, _, code, start, ban, condition in arrivals:
            if not on_last.met_by(ban):
                last_at_fault = on_last
                continue
            earlier = start, start if tethered else partner, code
            dead_end = self._known_dead_end(depth - 1, earlier, condition, on_next)
            dead_end = dead_end or (yield from self._walk_to(depth - 1, earlier, condition, on_next))
            if dead_end is None:
                self._line.append(WAIT if start == end else Move(table.cells[end], tethered))
                return None
            if dead_end[1] is not _ANY_BAN:
                next_at_fault = on_next
        self._dead_ends.setdefault((depth, position), []).append((next_at_fault, last_at_fault))
        return next_at_fault, last_at_fault

    def _known_dead_end(
        self, depth: int, position: Position, on_next: BanCondition, on_last: BanCondition
    ) -> DeadEnd | None:
        for dead_end in self._dead_ends.get((depth, position), ()):
            if dead_end[0] in (_ANY_BAN, on_next) and dead_end[1] in (_ANY_BAN, on_last):
                return dead_end
        return None

    def _check_start(self, on_next: BanCondition, on_last: BanCondition) -> DeadEnd | None:
        start, number = self._sweep.start, self._sweep.table.number
        bans = [ban and number[ban] for ban in start.banned]
        next_ban, last_ban = bans[start.mover], bans[1 - start.mover]
        if not on_next.met_by(next_ban):
            return on_next, _ANY_BAN
        return None if on_last.met_by(last_ban) else (_ANY_BAN, on_last)

    def _arrivals(self, depth: int, position: Position) -> Iterator[Arrival]:
        """Yield each move that leads to `position` from a position in the layer before, pacing aside."""
        sweep, (partner, end, code) = self._sweep, position
        item_table, layer, token = sweep.item_table, sweep.layers[depth - 1], sweep.mover(depth - 1)
        untethered = _codes_before(item_table.alone[token].get(end), code)
        may_tow = partner == end and sweep.tether != "never"
        towed = _codes_before(item_table.towed.get(end), code) if may_tow else []
        tethered = [c for c in towed if item_table.can_tether >> c & 1]
        lowest = 1 if self._ends_game else 0  # No move follows a win, which is code 0.
        # This loop is most of a hard board's time, so it tests bits in the rows' bytes directly.
        rows, offset = layer.rows, layer.columns.get(partner)
        probes = (
            [] if offset is None else [(c, offset + c // 8, 1 << c % 8) for c in untethered if c >= lowest]
        )
        for rank, start, ban, condition in self._origins(token, end):
            if start == partner:
                codes = self._together(depth - 1, start)
                for held in untethered:
                    for earlier in _codes_before(item_table.let_go.get(start), held):
                        if codes >> earlier & 1 and earlier >= lowest:
                            yield Arrival(rank, False, held, earlier, start, ban, condition)
            elif start in rows:
                for earlier, byte, bit in probes:
                    if rows[start][byte] & bit:
                        yield Arrival(rank, False, earlier, earlier, start, ban, condition)
            for earlier in tethered:
                if start != end and earlier >= lowest and self._together(depth - 1, start) >> earlier & 1:
                    yield Arrival(rank, True, earlier, earlier, start, ban, condition)


def _origins(
    table: MoveTable, token: int, end: int
) -> list[tuple[frozen_order.Rank, int, int | None, BanCondition]]:
    """Return each way for `token` to end a move on `end`: its rank, start, pacing ban and condition."""
    origins: list[tuple[int, int | None, BanCondition]] = []
    if table.may_wait[token][end]:
        only = table.only_slide[token].get(end)
        origins.append((end, None, _ANY_BAN if only is None else BanCondition(only, banned=True)))
    origins += [(start, None, _ANY_BAN) for start in table.steps_from[end]]
    origins += [(start, start, BanCondition(end, banned=False)) for start in table.slides_from[token][end]]
    cells, zone = table.cells, table.board.zones.get(table.cells[end], ())
    return [(frozen_order.origin_rank(cells[origin[0]], cells[end], zone), *origin) for origin in origins]


def _codes_before(change: ItemChange | None, code: int) -> list[int]:
    return change.before(code) if change else [code]
