"""Find the items that made a difference in a game. One that was only carried about made none."""

from collections.abc import Iterable, Iterator

from tombrobber.core.grid import OPPOSITE, Side, beside
from tombrobber.core.tomb import engine, stages
from tombrobber.core.tomb.foresight import foresee
from tombrobber.core.tomb.moves import GO
from tombrobber.core.tomb.names import ThingName
from tombrobber.core.tomb.state import Agenda, Event, View
from tombrobber.core.tomb.table import EXIT, FLARE, WAGON, Pile, Table

_HELP_A_STEP: tuple[ThingName, ...] = ("rope", "trapdoor", "key", "whip", "slippers")


def items_used(events: Iterable[Event]) -> frozenset[str]:
    """Return the names of the items that changed what happened in these events, with "switch" if one did.

    The wagon counts when a second item in it does.
    """
    used: set[str] = set()
    for event in events:
        names, load = set(_items_at_work(event)), event.table.carrying
        used |= names
        if WAGON in load and len(load) > 2 and any(thing.name in names for thing in load):
            used.add("wagon")
    return frozenset(used)


def _items_at_work(event: Event) -> Iterator[str]:
    if event.kind == "moved" and event.side:
        yield from _items_in_step(
            event.table._replace(at=beside(event.cell, OPPOSITE[event.side])), event.side
        )
    elif event.kind == "started" and event.cell != EXIT:
        yield "hat"
    elif event.kind == "flipped" and event.cause == "flare" and FLARE in event.table.carrying:
        yield "flare"
    elif event.kind == "blast" and event.cause == "bomb":
        yield "bomb"
    elif event.kind == "shot":
        yield "gun"
    elif event.kind == "met-damsel":
        yield "damsel"
    elif event.kind == "won":
        yield "treasure"


def _items_in_step(table: Table, side: Side) -> Iterator[str]:
    """Yield each item whose removal would change the explorer's step toward `side`, by trying that."""
    near = table.carrying + table.here + table.pile(beside(table.at, side))
    trials: dict[str, Table] = {
        name: _without(table, name) for name in _HELP_A_STEP if any(thing.name == name for thing in near)
    }
    if table.gates_open:
        trials["switch"] = table._replace(switches_off=frozenset())
    if trials:
        result = _result_of_step(table, side)
        yield from (name for name, changed in trials.items() if _result_of_step(changed, side) != result)


def _without(table: Table, name: ThingName) -> Table:
    def rest(pile: Pile) -> Pile:
        return tuple(thing for thing in pile if thing.name != name)

    things = {cell: rest(pile) for cell, pile in table.things.items() if rest(pile)}
    return table._replace(carrying=rest(table.carrying), things=things)


def _result_of_step(table: Table, side: Side) -> list[str]:
    """Return the kinds of the events by which a step would move, kill or scare him: none if it is illegal."""
    view = View(table._replace(phase="explore"), Agenda(stages.AFTER_EXPLORING), {})
    if engine.objection(view, GO[side]):
        return []
    outlook = foresee(view, GO[side])
    kinds = [event.kind for event in outlook.events if event.kind in ("moved", "died", "scared")]
    return [*kinds, "unknown"] if outlook.unknown else [*kinds]
