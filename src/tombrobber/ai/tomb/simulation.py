"""This module sums up what happened in one game of a simulation."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tombrobber.core.tomb.events import Event
from tombrobber.core.tomb.names import Happening
from tombrobber.core.tomb.table import EXIT, Table, worth

_ENDINGS: tuple[Happening, ...] = ("died", "gave-up", "stalled", "won")
_USES: dict[Happening, str] = {"met-damsel": "damsel", "switched": "switch"}
# A trap that kills or blocks is not listed here, because its event names it.
_TRAP_EVENTS: dict[Happening, str] = {
    "sealed": "one-way",
    "crumbled": "crumbling",
    "scared": "snake",
    "swapped": "shiny",
}


class Record(NamedTuple):
    """A `Record` sums up one simulated game between players 1 and 2.

    - `winner` is None for a draw, and `first` is the player who explored first.
    - `hand_overs` counts the placements, at each of which the explorer would have to look away.
    - `endings` counts the runs by how they ended, with a death listed under its cause.
    - `used` names the items that were taken or put to work, and `sprung` the traps that acted.
    - `carried_home` says whether the first player to take a treasure won on that run, or is None if nobody
      took one.
    - `forfeit` says why the loser forfeited the game, if he did.
    """

    winner: int | None
    first: int
    turns: int
    hand_overs: int
    endings: Counter[str]
    used: frozenset[str]
    sprung: frozenset[str]
    cave_ins: int
    carried_home: bool | None
    forfeit: str | None = None


def record_of(events: Sequence[Event], last: Table, first: int) -> Record:
    """Return the record of a game, from all its events, its last table and its first explorer."""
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
    """Return whether the first player to take a treasure won on that run, or None if nobody took one."""
    lifter = None
    for event in events:
        if lifter is None and event.kind == "took" and worth(event.things):
            lifter = event.table.explorer
        elif lifter and event.kind in _ENDINGS:
            return event.table.winner == lifter
    return None if lifter is None else False


def _item_used(event: Event) -> str | None:
    """Return the name of the item or switch that this event shows being taken or used, or None."""
    if event.kind == "took":
        return event.things[0].name
    if event.kind == "started" and event.cell != EXIT:
        return "hat"
    if event.kind == "flipped" and event.cause == "flare":
        return "flare"
    return _USES.get(event.kind)


def _trap_sprung(event: Event) -> str | None:
    """Return the name of the trap that this event shows acting, or None."""
    if event.kind == "died" or (event.kind == "moved" and event.cause == "conveyor"):
        return event.cause
    if event.kind == "blocked" and event.cause != "a wall":
        return event.table.tiles[event.cell].feature
    return _TRAP_EVENTS.get(event.kind)
