"""The stages of a turn, and the loop that runs them until a player must decide.

A turn has these stages, in this order:

- "start" comes only in the first turn of a new run, and lets the explorer begin at a hat.
- "place" has the DM fill the empty cells around the explorer.
- "explore" waits for the explorer's move.
- "fall" drops loose things, and "strike" lets monsters attack.
- "fuses" burns down the lit bombs.
- "stall" ends a run that has gone too long without a flip.
- "next-turn" queues the stages of the next turn, or draws the game.

A decision can be needed in the middle of all this: if the explorer falls toward an empty cell, the DM must
lay a tile there before the fall goes on. So the progress of a turn is kept as data, in the state's `Agenda`,
and not on the call stack. `run` always does the most urgent thing on the agenda: it finishes a step that has
begun, or else goes on with the effects of the explorer's tile, or else starts the next stage. Any of these
may change the agenda, as a conveyor begins another step, or may call `Turn.wait_for`, which stops the loop.
After the next move, `run` goes on from the same place.

When a run ends, `endings.end_run` replaces the remaining stages with a list that ends in "new run", or in
"quitter's new run" if the explorer gave up or stalled.

A heist has the same stages. Its bag is empty, so nothing is ever placed, and it has no limits on turns.
"""

from collections.abc import Callable
from itertools import chain
from operator import attrgetter

from tombrobber.core.grid import Cell, beside
from tombrobber.core.tomb import effects
from tombrobber.core.tomb.endings import blast, end_run
from tombrobber.core.tomb.names import CREATURES, Stage
from tombrobber.core.tomb.state import Agenda
from tombrobber.core.tomb.steps import finish_step
from tombrobber.core.tomb.table import BOMB, EXIT, FLARE, HAT, ROPE, Pile, Table
from tombrobber.core.tomb.terrain import empty_sides, passable, unsupported
from tombrobber.core.tomb.turn import Turn

FRESH_KIT = BOMB, ROPE
AFTER_EXPLORING: tuple[Stage, ...] = ("fall", "strike", "fuses", "stall", "next-turn")
WHOLE_TURN: tuple[Stage, ...] = ("place", "explore", *AFTER_EXPLORING)


def run(turn: Turn) -> None:
    while not turn.waiting:
        agenda = turn.agenda
        if agenda.step:
            finish_step(turn, *agenda.step)
        elif not (agenda.arrival and effects.resolve(turn, agenda.arrival)):
            turn.agenda = Agenda(agenda.stages[1:], acted=agenda.acted)
            STAGES[agenda.stages[0]](turn)


def hat_cells(table: Table) -> list[Cell]:
    return sorted(cell for cell, pile in table.things.items() if HAT in pile and cell != EXIT)


def offer_hats(turn: Turn) -> None:
    if hat_cells(turn.table):
        turn.wait_for("start")


def ask_for_tiles(turn: Turn) -> None:
    sides = empty_sides(turn.table, turn.table.at)
    if sides and turn.table.bag:
        turn.draw_hand(sides)


def falling_things(table: Table) -> dict[Cell, Pile]:
    """Return the things that would drop by one cell now, keyed by the cell that they are in."""
    loose: dict[Cell, Pile] = {}
    tiles = table.tiles
    for cell, pile in table.things.items():
        tile = tiles.get(cell)
        if tile is None or tile.ground != "open" or tile.kind.ladder:
            continue  # This cheap test comes first because it rules out nearly every pile.
        if unsupported(table, cell) and passable(table, cell, "down"):
            onto_exit = beside(cell, "down") == EXIT
            if things := tuple(thing for thing in pile if not (onto_exit and thing.name in CREATURES)):
                loose[cell] = things
    return loose


def things_fall(turn: Turn) -> None:
    """Drop all unsupported things together, a cell at a time, until none can fall farther."""
    while loose := falling_things(turn.table):
        cells = sorted(loose)
        for cell in cells:
            turn.set_pile(cell, tuple(thing for thing in turn.table.pile(cell) if thing not in loose[cell]))
        for cell in cells:
            turn.put(beside(cell, "down"), loose[cell])
        landed = tuple(beside(cell, "down") for cell in cells)
        turn.emit("things-fell", landed[0], cells=landed, things=sum((loose[cell] for cell in cells), ()))
        turn.use_flares_and_gun(landed)


def lit_bomb_cells(table: Table) -> list[Cell]:
    """Return the sorted cells that have a lit bomb, lying or carried."""
    if not any(map(attrgetter("fuse"), chain(table.carrying, *table.things.values()))):
        return []
    cells = {cell for cell, pile in table.things.items() for thing in pile if thing.fuse}
    return sorted(cells | {table.at for thing in table.carrying if thing.fuse})


def _after_burning(pile: Pile) -> Pile:
    """Return the pile with each fuse one turn shorter, and without the bombs whose fuses run out."""
    return tuple(t._replace(fuse=t.fuse - 1) if t.fuse else t for t in pile if t.fuse != 1)


def burn_fuses(turn: Turn) -> None:
    """Shorten every fuse by one turn, and set off together the bombs that reach zero."""
    centres = []
    for cell in lit_bomb_cells(turn.table):
        carried = turn.table.carrying if cell == turn.table.at else ()
        bombs = tuple(thing for thing in turn.table.pile(cell) + carried if thing.fuse)
        turn.set_pile(cell, _after_burning(turn.table.pile(cell)))
        if carried:
            turn.carry(_after_burning(carried))
        if any(bomb.fuse == 1 for bomb in bombs):
            centres.append(cell)
        else:
            turn.emit("fuse", cell, things=_after_burning(bombs))
    if centres:
        blast(turn, centres, "bomb")


def count_stall(turn: Turn) -> None:
    """Update the count of turns with no flip or change of roles, and end the run at the stall limit."""
    table = turn.table
    if not table.rules.has_limits:
        return
    turn.set(quiet_turns=0 if table.eventful else table.quiet_turns + 1)
    if turn.table.quiet_turns >= table.tileset.stall_limit:
        end_run(turn, "stalled")


def new_run(turn: Turn, flare: bool = False) -> None:
    """Put a new bomb and rope on the exit, with a flare if `flare`, and start a turn.

    In a duel the roles swap first. A heist counts the run that has ended instead, and is lost if that was
    its last.
    """
    table = turn.table
    if table.runs_left is None:
        turn.set(explorer=table.dm, quiet_turns=0, treasure_taken=False, roles_since=table.turn)
    else:
        turn.set(runs_left=table.runs_left - 1)
    if turn.table.runs_left == 0:
        turn.wait_for("over")
        turn.emit("lost")
        return
    turn.put(EXIT, FRESH_KIT)
    turn.emit("new-run")
    if flare:
        turn.put(EXIT, (FLARE,))
        turn.emit("flare-left", things=(FLARE,))
        turn.use_flares_and_gun()
    next_turn(turn, ("start", *WHOLE_TURN))


def next_turn(turn: Turn, stages: tuple[Stage, ...] = WHOLE_TURN) -> None:
    if turn.table.turn >= turn.table.tileset.turn_limit and turn.table.rules.has_limits:
        turn.wait_for("over")
        turn.emit("drawn")
    else:
        turn.set(turn=turn.table.turn + 1, eventful=False, free_actions=0)
        turn.agenda = Agenda(stages)


STAGES: dict[Stage, Callable[[Turn], None]] = {
    "start": offer_hats,
    "place": ask_for_tiles,
    "explore": lambda turn: turn.wait_for("explore"),
    "fall": things_fall,
    "strike": effects.monsters,
    "fuses": burn_fuses,
    "stall": count_stall,
    "new run": new_run,
    "quitter's new run": lambda turn: new_run(turn, turn.table.tileset.quitters_flare),
    "next-turn": next_turn,
}
