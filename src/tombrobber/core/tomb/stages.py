"""The stages of a turn, and the loop that runs them until somebody must decide."""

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


def hats(table: Table) -> list[Cell]:
    return sorted(cell for cell, pile in table.things.items() if HAT in pile and cell != EXIT)


def offer_hats(turn: Turn) -> None:
    if hats(turn.table):
        turn.ask("start")


def place(turn: Turn) -> None:
    sides = empty_sides(turn.table, turn.table.at)
    if sides and turn.table.bag:
        turn.draw_hand(sides)


def falling(table: Table) -> dict[Cell, Pile]:
    """The things that would drop by one cell now."""
    loose: dict[Cell, Pile] = {}
    tiles = table.tiles
    for cell, pile in table.things.items():
        tile = tiles.get(cell)
        if tile is None or tile.ground != "open" or tile.kind.ladder:
            continue  # nearly every pile, every turn, so it is ruled out cheaply
        if unsupported(table, cell) and passable(table, cell, "down"):
            onto_exit = beside(cell, "down") == EXIT
            if things := tuple(thing for thing in pile if not (onto_exit and thing.name in CREATURES)):
                loose[cell] = things
    return loose


def things_fall(turn: Turn) -> None:
    while loose := falling(turn.table):
        cells = sorted(loose)
        for cell in cells:
            turn.set_pile(cell, tuple(thing for thing in turn.table.pile(cell) if thing not in loose[cell]))
        for cell in cells:
            turn.put(beside(cell, "down"), loose[cell])
        landed = tuple(beside(cell, "down") for cell in cells)
        turn.tell("things-fell", landed[0], cells=landed, things=sum((loose[cell] for cell in cells), ()))
        turn.react(landed)


def burning(table: Table) -> list[Cell]:
    """The cells of the lit bombs, lying or carried."""
    if not any(map(attrgetter("fuse"), chain(table.carrying, *table.things.values()))):
        return []
    cells = {cell for cell, pile in table.things.items() for thing in pile if thing.fuse}
    return sorted(cells | {table.at for thing in table.carrying if thing.fuse})


def _burnt(pile: Pile) -> Pile:
    return tuple(t._replace(fuse=t.fuse - 1) if t.fuse else t for t in pile if t.fuse != 1)


def burn_fuses(turn: Turn) -> None:
    centres = []
    for cell in burning(turn.table):
        carried = turn.table.carrying if cell == turn.table.at else ()
        bombs = tuple(thing for thing in turn.table.pile(cell) + carried if thing.fuse)
        turn.set_pile(cell, _burnt(turn.table.pile(cell)))
        if carried:
            turn.carry(_burnt(carried))
        if any(bomb.fuse == 1 for bomb in bombs):
            centres.append(cell)
        else:
            turn.tell("fuse", cell, things=_burnt(bombs))
    if centres:
        blast(turn, centres, "bomb")


def count_stall(turn: Turn) -> None:
    table = turn.table
    turn.set(quiet_turns=0 if table.eventful else table.quiet_turns + 1)
    if turn.table.quiet_turns >= table.tileset.stall_limit:
        end_run(turn, "stalled")


def new_run(turn: Turn, flare: bool = False) -> None:
    turn.set(explorer=turn.table.dm, quiet_turns=0, lifted=False, roles_since=turn.table.turn)
    turn.put(EXIT, FRESH_KIT)
    turn.tell("new-run")
    if flare:
        turn.put(EXIT, (FLARE,))
        turn.tell("flare-left", things=(FLARE,))
        turn.react()
    next_turn(turn, ("start", *WHOLE_TURN))


def next_turn(turn: Turn, stages: tuple[Stage, ...] = WHOLE_TURN) -> None:
    if turn.table.turn >= turn.table.tileset.turn_limit:
        turn.ask("over")
        turn.tell("drawn")
    else:
        turn.set(turn=turn.table.turn + 1, eventful=False, free_actions=0)
        turn.agenda = Agenda(stages)


STAGES: dict[Stage, Callable[[Turn], None]] = {
    "start": offer_hats,
    "place": place,
    "explore": lambda turn: turn.ask("explore"),
    "fall": things_fall,
    "strike": effects.monsters,
    "fuses": burn_fuses,
    "stall": count_stall,
    "new run": new_run,
    "quitter's new run": lambda turn: new_run(turn, turn.table.tileset.quitters_flare),
    "next-turn": next_turn,
}
