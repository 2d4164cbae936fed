"""Pack a heist's positions into numbers, and remember what the engine's moves do to them.

A position is one integer. Its lowest field numbers the `_Situation`, which is all that belongs to no one
cell. Each field after that numbers what one cell contains, and has four flags, for what can matter from afar.

Every move is learnt by playing it on the engine. That is slow, so each result is kept with a mask of the bits
that it can depend on, and serves every position that agrees in those bits. A move involves a few cells: the
explorer's, those where something happens, and those with a lit bomb or a thing that may fall. It depends on
what they contain, on what is under any that is open air, on any creature next to them, and on the neighbours
of a conveyor or a creature, which push. A new run depends on the hats too. A property test compares all this
with the engine. The results hold for any heist of the same size with its exit in the same cell.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from tombrobber.ai.heist.bound import Bound, cells_to_go
from tombrobber.ai.search import Budget
from tombrobber.core.game import Status
from tombrobber.core.grid import Cell, around, beside
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.effects import CONVEYORS
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.names import CREATURES, FREE_VERBS, Phase
from tombrobber.core.tomb.state import Agenda, State, View
from tombrobber.core.tomb.table import HAT, Pile, Table, Tile, worth
from tombrobber.core.tomb.terrain import unsupported
from tombrobber.core.tomb.turn import Turn

Position = int

_FIELD_BITS = 22  # A search runs out of memory long before a field runs out of numbers.
_FIELD = (1 << _FIELD_BITS) - 1
_RESTLESS, _CREATURE, _HAT, _TREASURE = (1 << _FIELD_BITS - bit for bit in (1, 2, 3, 4))
_NUMBER = _TREASURE - 1
_BYTES_PER_RESULT = 300


class _Situation(NamedTuple):
    at: Cell
    carrying: Pile
    switches_off: frozenset[Cell]
    runs_left: int | None
    phase: Phase
    agenda: Agenda


class Result(NamedTuple):
    """What a move does. Exclusive-or with `change` turns the position into the next one."""

    move: Move
    change: int
    turns: int
    status: Status


# For each mask that a move has been seen to depend on, its result by those bits. An illegal move has ().
_KnownResults = dict[int, dict[int, Result | tuple[()]]]


class Positions:
    """Packs the positions of a heist, and lists the results of the moves from each.

    `bytes_held` estimates the memory that it takes. `is_worth_trying` can leave out moves, judging by the
    explorer's load and his own cell, but a search with it then proves nothing.
    """

    def __init__(self, start: State, is_worth_trying: Callable[[Table, Move], bool] | None = None) -> None:
        self._start, self._is_worth_trying = start, is_worth_trying
        self.bytes_held = 0
        self._shifts = {cell: _FIELD_BITS * index for index, cell in enumerate(start.table.tiles, 1)}
        self._fields = {cell: _FIELD << shift for cell, shift in self._shifts.items()}
        self._neighbours = {
            cell: [near for near in around(cell) if near in self._shifts] for cell in self._shifts
        }
        self._restless, self._hats, self._treasures = (
            sum(flag << shift for shift in self._shifts.values()) for flag in (_RESTLESS, _HAT, _TREASURE)
        )
        self._cells_by_treasure = {_TREASURE << shift: cell for cell, shift in self._shifts.items()}
        self.position_bytes = 32 + len(self._shifts) * _FIELD_BITS // 7
        # The work of one call of the engine, and of trying one known result, grow with the tomb and its
        # things.
        things = sum(map(len, start.table.things.values()))
        self._engine_work = 80 + len(self._shifts) + things / 4
        self._result_work = 1.5 + len(self._shifts) / 100
        self._content_numbers: dict[tuple[Tile, Pile], int] = {}
        self._contents: list[tuple[Tile, Pile]] = []
        self._situation_numbers: dict[_Situation, int] = {}
        self._situations: list[_Situation] = []
        self._own_masks: list[int] = []  # For each situation, the bits that decide which moves to try.
        self._moves: dict[int, list[tuple[Move, _KnownResults]]] = {}
        self._known: dict[tuple[int, Move], _KnownResults] = {}

    def pack(self, state: State) -> Position:
        """Return the number that stands for a state. It does not depend on the number of the turn."""
        return self._situation_number(state) + sum(self._field(state.table, cell) for cell in self._shifts)

    def bound_for(self, start: State) -> Callable[[Position], int]:
        """Return a function that says how many turns, at the least, must follow the present one."""
        bound, known, mask = Bound(start.table), dict[int, int](), _FIELD | self._treasures

        def turns_to_go(position: Position) -> int:
            turns = known.get(position & mask)
            if turns is None:
                at, _, _, runs_left, phase, _ = self._situations[position & _FIELD]
                explorer = at if runs_left == 1 and phase == "explore" else None
                turns = known[position & mask] = bound.turns_after_this(self._treasure(position), explorer)
            return turns

        return turns_to_go

    def _treasure(self, position: Position) -> Cell:
        return (
            self._cells_by_treasure.get(position & self._treasures) or self._situations[position & _FIELD].at
        )

    def cells_to_go(self, position: Position) -> int:
        return cells_to_go(*self.place_and_load(position), self._treasure(position))

    def place_and_load(self, position: Position) -> tuple[Cell, Pile]:
        return self._situations[position & _FIELD][:2]

    def results(self, position: Position, budget: Budget) -> list[Result]:
        state = None
        own = position & self._own_masks[position & _FIELD]
        moves = self._moves.get(own)
        if moves is None:
            state = self._unpack(position)
            moves = self._moves[own] = self._moves_to_try(state, own)
            self.bytes_held += _BYTES_PER_RESULT * len(moves)
            budget.spent += self._engine_work
        found = []
        for move, known in moves:
            for mask, by_bits in known.items():
                if (result := by_bits.get(position & mask)) is not None:
                    break
            else:
                state = state or self._unpack(position)
                mask, result = self._play(position, state, move)
                known.setdefault(mask, {})[position & mask] = result
                self.bytes_held += _BYTES_PER_RESULT + 3 * self.position_bytes
                budget.spent += self._engine_work
            if result:
                found.append(result)
        budget.spend(len(moves) * self._result_work)
        return found

    def _moves_to_try(self, state: State, own: int) -> list[tuple[Move, _KnownResults]]:
        """Whether a step or a throw is legal depends on the next cell, so that is left to `_play`."""
        table, view = state.table, View(state.table, state.agenda, {})
        moves = engine.options(view) if table.phase == "start" else engine.candidates(table)
        at_rest = own & ~self._restless  # Nothing burns or falls during a free action.
        return [
            (move, self._known.setdefault((at_rest if move.verb in FREE_VERBS else own, move), {}))
            for move in moves
            if move.verb in ("go", "throw") or not engine.objection(view, move)
            if not self._is_worth_trying or self._is_worth_trying(table, move)
        ]

    def _play(self, position: Position, state: State, move: Move) -> tuple[int, Result | tuple[()]]:
        """Play a move on the engine. Return the mask of the bits that it depends on, and its result."""
        before, involved = state.table, {state.table.at}
        if move.verb in ("go", "throw"):
            target = beside(before.at, move.side)
            if engine.objection(View(before, state.agenda, {}), move):
                return self._fields[before.at] | self._fields.get(target, 0), ()
            involved.add(target)
        turn = Turn(state)
        engine.resolve(turn, move)
        after, changed = turn.table, _changed_cells(before, turn.table)
        change = position & _FIELD ^ self._situation_number(turn.state)
        for cell in changed:
            change |= position & self._fields[cell] ^ self._field(after, cell)
        involved |= changed
        for event in turn.events:
            involved.update((event.cell, *event.cells))
        if move.verb not in FREE_VERBS and position & self._restless:
            involved.update(cell for cell in before.things if position >> self._shifts[cell] & _RESTLESS)
        mask = self._mask_of(involved, position, after) | (
            self._hats if after.runs_left != before.runs_left else 0
        )
        return mask, Result(move, change, after.turn - before.turn, after.status)

    def _mask_of(self, involved: Iterable[Cell], position: Position, after: Table) -> int:
        mask, shifts, fields = 0, self._shifts, self._fields
        for cell in involved:
            field = position >> shifts[cell]
            tile = self._contents[field & _NUMBER][0]
            pushes = tile.feature in CONVEYORS or field & _CREATURE or _has_creature(after.pile(cell))
            mask |= fields[cell]
            if after.tiles[cell].ground == "open":
                mask |= fields.get(beside(cell, "down"), 0)
            for near in self._neighbours[cell]:
                flag = _CREATURE << shifts[near]
                mask |= fields[near] if pushes or position & flag else flag
        return mask

    def _field(self, table: Table, cell: Cell) -> int:
        content = _, pile = table.tiles[cell], table.pile(cell)
        number = self._content_numbers.get(content)
        if number is None:
            is_restless = pile and (unsupported(table, cell) or any(thing.fuse for thing in pile))
            flags = {
                _RESTLESS: is_restless,
                _CREATURE: _has_creature(pile),
                _HAT: HAT in pile,
                _TREASURE: worth(pile),
            }
            number = len(self._contents) + sum(flag for flag, is_set in flags.items() if is_set)
            self._content_numbers[content] = number
            self._contents.append(content)
        return number << self._shifts[cell]

    def _situation_number(self, state: State) -> int:
        table = state.table
        situation = _Situation(
            table.at, table.carrying, table.switches_off, table.runs_left, table.phase, state.agenda
        )
        number = self._situation_numbers.setdefault(situation, len(self._situations))
        if number == len(self._situations):
            self._situations.append(situation)
            hats = self._hats if table.phase == "start" else 0
            self._own_masks.append(_FIELD | self._fields[table.at] | self._restless | hats)
            self.bytes_held += 3 * _BYTES_PER_RESULT
        return number

    def _unpack(self, position: Position) -> State:
        tiles, things = {}, {}
        for cell, shift in self._shifts.items():
            tiles[cell], pile = self._contents[position >> shift & _NUMBER]
            if pile:
                things[cell] = pile
        at, carrying, switches_off, runs_left, phase, agenda = self._situations[position & _FIELD]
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


def _has_creature(pile: Pile) -> bool:
    return bool(pile) and any(thing.name in CREATURES for thing in pile)


def _changed_cells(before: Table, after: Table) -> set[Cell]:
    """The engine replaces a mapping only when it changes it."""
    changed = set[Cell]()
    if after.tiles is not before.tiles:
        changed.update(cell for cell, tile in after.tiles.items() if tile is not before.tiles[cell])
    if after.things is not before.things:
        changed.update(cell for cell, _ in after.things.items() ^ before.things.items())
    return changed
