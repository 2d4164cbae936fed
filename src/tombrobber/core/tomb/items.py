"""Check and make the explorer's free actions: take, drop, throw and switch."""

from tombrobber.core.grid import Side, beside
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.names import CREATURES, ThingName
from tombrobber.core.tomb.table import DAMSEL, EXIT, ROPE, TIED_ROPE, WAGON, Pile, Table, Thing, without
from tombrobber.core.tomb.terrain import obstacle
from tombrobber.core.tomb.turn import Turn

FUSE = 3


def _to_take(pile: Pile, name: ThingName | None) -> Thing | None:
    """Return the most valuable thing called `name`, or the one with the shortest fuse; None if absent."""
    return min((t for t in pile if t.name == name), key=lambda t: (-t.value, t.fuse), default=None)


def _to_drop(pile: Pile, name: ThingName | None) -> Thing | None:
    """Return the least valuable thing called `name`, or the one with the shortest fuse; None if absent."""
    return min((t for t in pile if t.name == name), key=lambda t: (t.value, t.fuse), default=None)


def _trades_damsel(table: Table, name: ThingName | None) -> bool:
    return name == "hat" and DAMSEL in table.carrying


def objection(table: Table, move: Move) -> str | None:
    """Return a sentence that says why this free action is illegal, or None if it is legal."""
    if move.verb == "take":
        return _take_objection(table, move.item)
    if move.verb == "drop":
        return _drop_objection(table, move.item)
    if move.verb == "throw":
        return _throw_objection(table, move.side)
    return None if table.tiles[table.at].feature == "switch" else "There is no switch here."


def _take_objection(table: Table, name: ThingName | None) -> str | None:
    if name in CREATURES:
        return f"A {name} cannot be taken."
    if not _to_take(table.here, name):
        return f"There is no {name} here."
    if name == "tied-rope":
        return "A thrown rope is tied fast, and cannot be taken again."
    if not table.carrying or WAGON in table.carrying or name == "wagon" or _trades_damsel(table, name):
        return None
    return f"Your hands are full with the {table.carrying[0].name}: without a wagon you carry one item."


def _drop_objection(table: Table, name: ThingName | None) -> str | None:
    thing = _to_drop(table.carrying, name)
    if not thing:
        return f"You carry no {name}."
    if thing == DAMSEL and table.at != EXIT:
        return "The damsel can be put down only at the exit, or in exchange for a hat."
    rest = without(table.carrying, thing)
    if len(rest) > 1 and WAGON not in rest:
        return "Without the wagon you could carry only one item. Drop the others first."
    return None


def _throw_objection(table: Table, side: Side) -> str | None:
    if ROPE not in table.carrying:
        return "You carry no rope to throw."
    if beside(table.at, side) not in table.tiles and not table.rules.is_given:
        return "A rope can be thrown only onto a face-up tile."
    reason = obstacle(table, table.at, side)
    return f"The rope cannot go {side}: {reason}." if reason else None


def act(turn: Turn, move: Move) -> None:
    """Make a legal free action, and then let flares and the gun act."""
    table = turn.table
    turn.set(free_actions=table.free_actions + 1)
    if move.verb == "take":
        _take(turn, move.item)
    elif move.verb == "drop":
        _drop(turn, move.item)
    elif move.verb == "throw":
        _throw(turn, move.side)
    else:
        turn.set(switches_off=table.switches_off ^ {table.at})
        turn.emit("switched")
    turn.use_flares_and_gun()


def _take(turn: Turn, name: ThingName | None) -> None:
    thing = _to_take(turn.table.here, name)
    assert thing is not None
    if _trades_damsel(turn.table, name):
        turn.let_go((DAMSEL,), keep=without(turn.table.carrying, DAMSEL))
    turn.set_pile(turn.table.at, without(turn.table.here, thing))
    turn.carry((*turn.table.carrying, thing))
    turn.emit("took", things=(thing,))


def _drop(turn: Turn, name: ThingName | None) -> None:
    thing = _to_drop(turn.table.carrying, name)
    assert thing is not None
    turn.carry(without(turn.table.carrying, thing))
    if thing == DAMSEL:
        turn.emit("freed")
    else:
        turn.put(turn.table.at, (Thing("lit-bomb", fuse=FUSE) if name == "bomb" else thing,))
        turn.emit("dropped", things=(thing,))


def _throw(turn: Turn, side: Side) -> None:
    target = beside(turn.table.at, side)
    rope = TIED_ROPE if turn.table.rules.thrown_ropes_are_tied else ROPE
    turn.carry(without(turn.table.carrying, ROPE))
    turn.put(target, (rope,))
    turn.emit("threw", target, side=side, things=(rope,))
