"""One game of computer against computer, and what happened in it."""

from collections import Counter
from typing import NamedTuple

from tombrobber.ai.tomb.player import choose, seat_stream
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.events import Event
from tombrobber.core.tomb.names import Happening
from tombrobber.core.tomb.table import EXIT
from tombrobber.core.tomb.tileset import TileSet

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


def play_game(tileset: TileSet, seed: str, bots: tuple[str, str], number: int) -> Record:
    """The result depends on nothing but the arguments, so games may be shared among any number of cores."""
    seed, first = f"{seed}/{number}", 1 + number % 2
    state = engine.start(tileset, seed, first)
    events: list[Event] = []
    moves = 0
    while player := state.table.decider:
        move = choose(engine.view(state, player), bots[player - 1], seat_stream(seed, player, moves))
        state, happened = engine.apply(state, move)
        events += happened
        moves += 1
    return Record(
        state.table.winner,
        first,
        state.table.turn,
        hand_overs=sum(event.kind == "placed" for event in events),
        endings=Counter(event.cause or event.kind for event in events if event.kind in _ENDINGS),
        used=frozenset(filter(None, map(_item_used, events))),
        sprung=frozenset(filter(None, map(_trap_sprung, events))),
    )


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
