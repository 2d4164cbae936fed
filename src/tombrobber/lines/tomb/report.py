"""A game of Tomb Robber as JSON, for bots."""

from tombrobber.core.grid import Cell
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.foresight import foresee
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.state import Event, View
from tombrobber.core.tomb.table import Thing
from tombrobber.core.tomb.tileset import Kind
from tombrobber.lines.conversation import JsonObject
from tombrobber.play.sessions.session import events_since
from tombrobber.play.stored.settings import Settings
from tombrobber.play.tomb.seat import TombSeat
from tombrobber.words.tomb.events import sentence
from tombrobber.words.tomb.tiles import Names


def report(seat: TombSeat) -> JsonObject:
    """Return the JSON object for what this seat may know, with its legal moves and the latest events.

    On a shared screen, that is the view of the player who must decide.
    """
    view = seat.private_view()
    table, names = view.table, seat.names(Settings().names)
    events = events_since(seat.log, seat.place.sole_player or table.decider)
    return {
        "game": "tomb",
        "status": seat.status,
        "legal": seat.legal(),
        "turn": table.turn,
        "events": [event_json(event, names) for event in events],
        **position_json(view),
        "player": table.decider,
        "explorer": table.explorer,
        "winner": seat.match.winner,
        "bag": table.bag,
        "hand": [kind.name for kind in view.hand],
        "to_fill": table.to_fill,
        "stall": table.quiet_turns,
        "stall_limit": table.tileset.stall_limit,
        "turn_limit": table.tileset.turn_limit,
        "cave_in": table.tileset.cave_in,
        "quitters_flare": table.tileset.quitters_flare,
        "open_hands": seat.setup.hides_nothing,
        "title": table.tileset.title,
        "tileset": [_kind_json(kind) | {"count": count} for kind, count in table.tileset.counts],
        "match": {
            "game": seat.match.game,
            "games": seat.match.games,
            "score": seat.match.score,
            "results": [result._asdict() for result in seat.match.results],
        },
        "seed": seat.setup.seed,
        "you": seat.place.sole_player,
        "outcomes": outcomes_json(view) if seat.to_move else {},
    }


def position_json(view: View) -> JsonObject:
    """Return the keys that describe the tomb and the explorer, which a heist's object has too."""
    table = view.table
    return {
        "phase": table.phase,
        "at": table.at,
        "carrying": [thing.name for thing in table.carrying],
        "load": [_thing_json(thing) for thing in table.carrying],
        "tiles": [_tile_json(view, cell) for cell in sorted([*table.tiles, *table.backs])],
        "things": [
            {"x": x, "y": y, **_thing_json(t)} for (x, y), pile in sorted(table.things.items()) for t in pile
        ],
        "gates_open": table.gates_open,
    }


def outcomes_json(view: View) -> JsonObject:
    """Return what each legal move would do, keyed by the move's text.

    The result is empty while the DM places, since a placement does nothing but lay its tiles.
    """
    if view.table.phase == "place":
        return {}
    return {str(move): _outcome(view, move) for move in sorted(engine.options(view), key=str)}


def _outcome(view: View, move: Move) -> JsonObject:
    """Return what a move would do, as far as the view can foresee."""
    outlook = foresee(view, move)
    table, death = outlook.view.table, outlook.first("died")
    return {
        "at": table.at,
        "carrying": [thing.name for thing in table.carrying],
        "explorer": table.explorer,
        "death": death.cause if death else None,
        "wins": table.winner is not None,
        "unknown": outlook.unknown,
        "certain": outlook.certain,
        "events": [event.kind for event in outlook.events],
    }


def _thing_json(thing: Thing) -> JsonObject:
    return {key: value for key, value in thing._asdict().items() if value}


def _kind_json(kind: Kind) -> JsonObject:
    value = kind.value if kind.holds == "treasure" else None
    return kind._asdict() | {"value": value}


def _tile_json(view: View, cell: Cell) -> JsonObject:
    """A face-down tile has a name only if the viewer knows it."""
    table, place = view.table, {"x": cell[0], "y": cell[1]}
    tile = table.tiles.get(cell)
    if tile is None:
        kind = view.known.get(cell)
        back = table.backs[cell]
        name = kind and kind.name
        return place | {"face_up": False, "name": name, "laid_by": back.laid_by, "in_reach": back.in_reach}
    return place | {
        "face_up": True,
        "name": tile.kind.name,
        "laid_by": tile.laid_by or None,
        "ground": tile.ground,
        "ladder": tile.kind.ladder,
        "walls": tile.walls,
        "feature": tile.feature,
        "spent": tile.spent,
        "switch_on": cell not in table.switches_off if tile.feature == "switch" else None,
    }


def event_json(event: Event, names: Names) -> JsonObject:
    return {
        "kind": event.kind,
        "text": sentence(event, names),
        "at": event.cell,
        "side": event.side,
        "cause": event.cause,
        "things": [thing.name for thing in event.things],
        "cells": event.cells,
    }
