"""Pack a heist's positions into numbers, and remember what the engine's moves do to them.

A position is one integer. Its lowest field numbers the `_Situation`, which is all that belongs to no one
cell, and each field after that numbers what one cell contains.

The solver knows no rule: every move is learnt by playing it on the engine. That is slow, so each result is
kept in a form that fits many positions. A move involves a few cells: those where something happens, and any
that holds a lit bomb or a thing that is about to fall. No rule looks farther than the cells next to those. So
the same move makes the same change to every position that has the same situation, and the same contents in
those cells and their neighbours, whatever the rest of the tomb holds. Only two things reach farther, a switch
and the start of a new run, and their results are kept for the whole position. A property test compares all
this with the engine.
"""

from collections.abc import Iterable
from typing import NamedTuple

from tombrobber.ai.heist.bound import Bound, treasure_cell
from tombrobber.ai.search import Budget
from tombrobber.core.game import Status
from tombrobber.core.grid import Cell, around, distance
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.names import Phase
from tombrobber.core.tomb.stages import falling_things, lit_bomb_cells
from tombrobber.core.tomb.state import Agenda, State
from tombrobber.core.tomb.table import EXIT, Pile, Table, Tile, worth
from tombrobber.core.tomb.turn import Turn

Position = int

_FIELD_BITS = 24  # A search runs out of memory long before a field runs out of numbers.
_FIELD = (1 << _FIELD_BITS) - 1
_EVERY_FIELD = -1
_BYTES_PER_RESULT = 300


class _Situation(NamedTuple):
    """The part of a position that belongs to no one cell.

    `restless` has the cells in which something will happen this turn, wherever the explorer goes. The
    `treasure`'s cell is here so that a situation has one lower bound.
    """

    at: Cell
    carrying: Pile
    switches_off: frozenset[Cell]
    runs_left: int | None
    phase: Phase
    agenda: Agenda
    restless: frozenset[Cell]
    treasure: Cell


class Result(NamedTuple):
    """What a move does. Exclusive-or with `change` turns the position into the next one."""

    move: Move
    change: int
    turns: int
    status: Status


# For each mask of the fields that a move has been seen to depend on, its result by those fields.
_KnownResults = dict[int, dict[int, Result]]


class Positions:
    """Packs the positions of one heist, and lists the results of the moves from each.

    `bytes_held` estimates the memory that it takes.
    """

    def __init__(self, start: State) -> None:
        self._start = start
        self.bytes_held = 0
        self._shifts = {cell: _FIELD_BITS * index for index, cell in enumerate(start.table.tiles, 1)}
        self._neighbourhoods = {
            cell: sum(_FIELD << self._shifts[near] for near in (cell, *around(cell)) if near in self._shifts)
            for cell in self._shifts
        }
        self.position_bytes = 32 + len(self._shifts) * _FIELD_BITS // 7
        # The work of one call of the engine, and of trying one known result, grow with the tomb and its
        # things.
        things = sum(map(len, start.table.things.values()))
        self._engine_work = 60 + len(self._shifts) + things / 4
        self._result_work = 1.5 + len(self._shifts) / 100
        self._content_numbers: dict[tuple[Tile, Pile], int] = {}
        self._contents: list[tuple[Tile, Pile]] = []
        self._situation_numbers: dict[_Situation, int] = {}
        self._situations: list[_Situation] = []
        # For each situation, the fields that every move depends on.
        self._nearby_masks: list[int] = []
        self._bound, self._bounds = Bound(start.table), list[int]()
        self._moves_by_nearby: dict[int, list[tuple[Move, _KnownResults]]] = {}

    def pack(self, state: State) -> Position:
        """Return the number that stands for a state. It does not depend on the number of the turn."""
        return self._situation_number(state) + sum(self._field(state.table, cell) for cell in self._shifts)

    def bound(self, position: Position) -> int:
        """Return how many turns, at the least, must follow the present one before a win."""
        return self._bounds[position & _FIELD]

    def cells_to_go(self, position: Position) -> int:
        """Return the length of the way to the treasure and on to the exit, as if nothing stood in it."""
        situation = self._situations[position & _FIELD]
        fetching = 0 if worth(situation.carrying) else 1 + distance(situation.at, situation.treasure)
        return fetching + distance(situation.treasure, EXIT)

    def results(self, position: Position, budget: Budget) -> list[Result]:
        state = None
        nearby = position & self._nearby_masks[position & _FIELD]
        moves = self._moves_by_nearby.get(nearby)
        if moves is None:
            state = self._unpack(position)
            moves = self._moves_by_nearby[nearby] = [(move, {}) for move in engine.legal(state)]
            budget.spent += self._engine_work
        found = []
        for move, known in moves:
            for mask, by_fields in known.items():
                if result := by_fields.get(position & mask):
                    break
            else:
                state = state or self._unpack(position)
                mask, result = self._play(position, state, move)
                known.setdefault(mask, {})[position & mask] = result
                self.bytes_held += _BYTES_PER_RESULT + 3 * self.position_bytes
                budget.spent += self._engine_work
            found.append(result)
        budget.spend(len(found) * self._result_work)
        return found

    def _play(self, position: Position, state: State, move: Move) -> tuple[int, Result]:
        """Play a move on the engine. Return the mask of the fields that it depends on, and its result."""
        turn = Turn(state)
        engine.resolve(turn, move)
        before, after = state.table, turn.table
        changed = [
            cell
            for cell in self._shifts
            if after.tiles[cell] is not before.tiles[cell]
            or after.things.get(cell) != before.things.get(cell)
        ]
        change = position & _FIELD ^ self._situation_number(turn.state)
        for cell in changed:
            change |= position & _FIELD << self._shifts[cell] ^ self._field(after, cell)
        mask = self._nearby_masks[position & _FIELD] | self._mask_around(changed)
        for event in turn.events:
            mask |= self._mask_around((event.cell, *event.cells))
        if after.switches_off != before.switches_off or after.runs_left not in (0, before.runs_left):
            mask = _EVERY_FIELD
        return mask, Result(move, change, after.turn - before.turn, after.status)

    def _mask_around(self, cells: Iterable[Cell]) -> int:
        mask = 0
        for cell in cells:
            mask |= self._neighbourhoods[cell]
        return mask

    def _field(self, table: Table, cell: Cell) -> int:
        content = table.tiles[cell], table.pile(cell)
        number = self._content_numbers.setdefault(content, len(self._contents))
        if number == len(self._contents):
            self._contents.append(content)
        return number << self._shifts[cell]

    def _situation_number(self, state: State) -> int:
        table = state.table
        restless = frozenset((*falling_things(table), *lit_bomb_cells(table)))
        situation = _Situation(
            table.at,
            table.carrying,
            table.switches_off,
            table.runs_left,
            table.phase,
            state.agenda,
            restless,
            treasure_cell(table),
        )
        number = self._situation_numbers.setdefault(situation, len(self._situations))
        if number == len(self._situations):
            self._situations.append(situation)
            self._bounds.append(self._bound.turns_after_this(table))
            nearby = _FIELD | self._mask_around((table.at, *restless))
            self._nearby_masks.append(_EVERY_FIELD if table.phase == "start" else nearby)
            self.bytes_held += 3 * _BYTES_PER_RESULT
        return number

    def _unpack(self, position: Position) -> State:
        tiles, things = {}, {}
        for cell, shift in self._shifts.items():
            tiles[cell], pile = self._contents[position >> shift & _FIELD]
            if pile:
                things[cell] = pile
        at, carrying, switches_off, runs_left, phase, agenda, *_ = self._situations[position & _FIELD]
        table = self._start.table._replace(
            tiles=tiles,
            things=things,
            at=at,
            carrying=carrying,
            switches_off=switches_off,
            runs_left=runs_left,
            phase=phase,
            winner=None,
        )
        return State(table, self._start.secrets, agenda)
