"""What happened in one game of a simulation."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tombrobber.core.tomb.events import Event
from tombrobber.core.tomb.names import Happening
from tombrobber.core.tomb.table import EXIT, Table, worth

_ENDINGS: tuple[Happening, ...] = ("died", "gave-up", "stalled", "won")
_USES: dict[Happening, str] = {"met-damsel": "damsel", "switched": "switch"}
# A trap that kills or blocks is named by the event itself.
_SPRINGS: dict[Happening, str] = {
    "sealed": "one-way",
    "crumbled": "crumbling",
    "scared": "snake",
    "swapped": "shiny",
}


class Record(NamedTuple):
    winner: int | None  # the bots are players 1 and 2
    first: int
    turns: int
    hand_overs: int  # placements: each one has the explorer look away
    endings: Counter[str]
    used: frozenset[str]  # items that were taken or put to work
    sprung: frozenset[str]  # traps that acted
    cave_ins: int
    carried_home: bool | None  # whether the first to lift a treasure won on that run, if anybody lifted one
    forfeit: str | None = None  # why the loser gave the game away


def record_of(events: Sequence[Event], last: Table, first: int) -> Record:
    return Record(
        last.winner,
        first,
        last.turn,
        hand_overs=sum(event.kind == "placed" for event in events),
        endings=Counter(event.cause or event.kind for event in events if event.kind in _ENDINGS),
        used=frozenset(filter(None, map(_item_used, events))),
        sprung=frozenset(filter(None, map(_trap_sprung, events))),
        cave_ins=sum(event.kind == "caved-in" for event in events),
        carried_home=_carried_home(events),
    )


def _carried_home(events: Sequence[Event]) -> bool | None:
    lifter = None
    for event in events:
        if lifter is None and event.kind == "took" and worth(event.things):
            lifter = event.table.explorer
        elif lifter and event.kind in _ENDINGS:
            return event.table.winner == lifter
    return None if lifter is None else False


def _item_used(event: Event) -> str | None:
    if event.kind == "took":
        return event.things[0].name
    if event.kind == "started" and event.cell != EXIT:
        return "hat"
    if event.kind == "flipped" and event.cause == "flare":
        return "flare"
    return _USES.get(event.kind)


def _trap_sprung(event: Event) -> str | None:
    if event.kind == "died" or (event.kind == "moved" and event.cause == "conveyor"):
        return event.cause
    if event.kind == "blocked" and event.cause != "a wall":
        return event.table.tiles[event.cell].feature
    return _SPRINGS.get(event.kind)
