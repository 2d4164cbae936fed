"""Walk back through a sweep's layers to find a line that also obeys the pacing ban."""

from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

from tombrobber.ai.search import Search
from tombrobber.ai.slider import frozen_costs
from tombrobber.ai.slider.chart import Change, Chart
from tombrobber.ai.slider.sweep import Sweep
from tombrobber.core.slider.moves import WAIT, Move


class Need(NamedTuple):
    """What a token's next move requires of its pacing ban: to be on a cell (a forced wait), or off it."""

    cell: int | None
    banned: bool

    def met_by(self, ban: int | None) -> bool:
        return self.cell is None or (ban == self.cell) == self.banned


NO_NEED = Need(None, False)
# The cell of the token that moves next, its partner's cell, and the item code.
Spot = tuple[int, int, int]
# The needs, in the same order, that caused a dead end. Any others would fail there too.
Blame = tuple[Need, Need]


def walk_back(sweep: Sweep, slack: int, whole: bool = True) -> Search[list[Move] | None]:
    """The shortest line that ends at the sweep's last layer, or up to `slack` turns later."""
    walk = _WalkBack(sweep, whole)
    while not (line := (yield from walk.line())) and slack:
        yield from sweep.advance()
        slack -= 1
    return line


class _WalkBack:
    def __init__(self, sweep: Sweep, whole: bool = True) -> None:
        """If the sweep's items are not the `whole` game, play goes on, so a line must end in safety."""
        self._sweep = sweep
        self._whole = whole
        self._dead_ends: dict[tuple[int, Spot], list[Blame]] = {}
        self._line: list[Move] = []
        self._visits = 0
        self._together = cache(lambda depth, cell: sweep.layers[depth].codes(cell, cell, sweep.cargo.width))
        self._origins = cache(partial(_origins, sweep.chart))

    def line(self) -> Search[list[Move] | None]:
        """A line to the sweep's last layer that has all its items home."""
        sweep = self._sweep
        for mover, other in sweep.finished():
            safe = self._whole or sweep.chart.safe[mover]
            if safe and not (yield from self._reach(sweep.depth, (mover, other, 0), NO_NEED, NO_NEED)):
                return self._line
        return None

    def _reach(self, depth: int, spot: Spot, next_need: Need, last_need: Need) -> Search[Blame | None]:
        """None if the spot can be reached with both needs met; `_line` then holds the way."""
        if depth == 0:
            return self._check_start(next_need, last_need)
        self._visits += 1
        chart, end = self._sweep.chart, spot[1]
        origins = len(chart.steps_from[end]) + len(chart.slides_from[self._sweep.mover(depth - 1)][end])
        self._sweep.budget.spend(frozen_costs.visiting(origins))
        self._sweep.budget.hold(self._visits * frozen_costs.VISIT_MEMORY)
        if self._visits % 40 == 0:
            yield
        next_blame = last_blame = NO_NEED
        for earlier, tethered, ban, need in self._arrivals(depth, spot):
            if not last_need.met_by(ban):
                last_blame = last_need
                continue
            blame = self._known_dead(depth - 1, earlier, need, next_need)
            blame = blame or (yield from self._reach(depth - 1, earlier, need, next_need))
            if blame is None:
                self._line.append(WAIT if earlier[0] == end else Move(chart.cells[end], tethered))
                return None
            if blame[1] is not NO_NEED:
                next_blame = next_need
        self._dead_ends.setdefault((depth, spot), []).append((next_blame, last_blame))
        return next_blame, last_blame

    def _known_dead(self, depth: int, spot: Spot, next_need: Need, last_need: Need) -> Blame | None:
        for blame in self._dead_ends.get((depth, spot), ()):
            if blame[0] in (NO_NEED, next_need) and blame[1] in (NO_NEED, last_need):
                return blame
        return None

    def _check_start(self, next_need: Need, last_need: Need) -> Blame | None:
        start, number = self._sweep.start, self._sweep.chart.number
        next_ban, last_ban = (
            ban and number[ban] for ban in (start.banned[start.mover], start.banned[1 - start.mover])
        )
        if not next_need.met_by(next_ban):
            return next_need, NO_NEED
        return None if last_need.met_by(last_ban) else (NO_NEED, last_need)

    def _arrivals(self, depth: int, spot: Spot) -> Iterator[tuple[Spot, bool, int | None, Need]]:
        """Each way here from the layer before: whether it is tethered, the ban that it sets, and its need."""
        sweep, (partner, end, code) = self._sweep, spot
        cargo, layer, token = sweep.cargo, sweep.layers[depth - 1], sweep.mover(depth - 1)
        untethered = _before(cargo.alone[token].get(end), code)
        towed = partner == end and sweep.tether != "never"
        tethered = (
            [c for c in _before(cargo.towed.get(end), code) if cargo.can_tether >> c & 1] if towed else []
        )
        lowest = 1 if self._whole else 0  # no move follows a win
        # This loop is most of a hard board's time, so it tests bits in the rows' bytes directly.
        rows, offset = layer.rows, layer.columns.get(partner)
        probes = (
            [] if offset is None else [(c, offset + c // 8, 1 << c % 8) for c in untethered if c >= lowest]
        )
        for start, ban, need in self._origins(token, end):
            if start == partner:
                codes = self._together(depth - 1, start)
                for earlier in (
                    c for settled in untethered for c in _before(cargo.let_go.get(start), settled)
                ):
                    if codes >> earlier & 1 and earlier >= lowest:
                        yield (start, partner, earlier), False, ban, need
            elif start in rows:
                for earlier, byte, bit in probes:
                    if rows[start][byte] & bit:
                        yield (start, partner, earlier), False, ban, need
            for earlier in tethered:
                if start != end and earlier >= lowest and self._together(depth - 1, start) >> earlier & 1:
                    yield (start, start, earlier), True, ban, need


def _origins(chart: Chart, token: int, end: int) -> list[tuple[int, int | None, Need]]:
    """Waits come first, so that a line has no needless moves."""
    origins: list[tuple[int, int | None, Need]] = []
    if chart.may_wait[token][end]:
        only = chart.only_slide[token].get(end)
        origins.append((end, None, NO_NEED if only is None else Need(only, banned=True)))
    origins += [(start, None, NO_NEED) for start in chart.steps_from[end]]
    unbanned = Need(end, banned=False)
    origins += [(start, start, unbanned) for start in chart.slides_from[token][end]]
    return origins


def _before(change: Change | None, code: int) -> list[int]:
    return change.before(code) if change else [code]
