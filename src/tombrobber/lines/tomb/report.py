"""Tomb Robber for bots: the view of the player who must decide."""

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
    view = seat.private_view()
    table, names = view.table, seat.names(Settings().names)
    return {
        "game": "tomb",
        "status": seat.status,
        "legal": seat.legal(),
        "turn": table.turn,
        "events": [_event(e, names) for e in events_since(seat.log, seat.place.sole_player or table.decider)],
        "phase": table.phase,
        "player": table.decider,
        "explorer": table.explorer,
        "winner": seat.match.winner,
        "at": table.at,
        "carrying": [thing.name for thing in table.carrying],
        "load": [_thing(thing) for thing in table.carrying],
        "bag": table.bag,
        "hand": [kind.name for kind in view.hand],
        "to_fill": table.to_fill,
        "tiles": [_tile(view, cell) for cell in sorted([*table.tiles, *table.backs])],
        "things": [
            {"x": x, "y": y, **_thing(t)} for (x, y), pile in sorted(table.things.items()) for t in pile
        ],
        "gates_open": table.gates_open,
        "stall": table.quiet_turns,
        "stall_limit": table.tileset.stall_limit,
        "turn_limit": table.tileset.turn_limit,
        "cave_in": table.tileset.cave_in,
        "quitters_flare": table.tileset.quitters_flare,
        "title": table.tileset.title,
        "tileset": [_kind(kind) | {"count": count} for kind, count in table.tileset.counts],
        "match": {
            "game": seat.match.game,
            "games": seat.match.games,
            "score": seat.match.score,
            "results": [result._asdict() for result in seat.match.results],
        },
        "seed": seat.setup.seed,
        "you": seat.place.sole_player,
        "outcomes": _outcomes(view) if seat.to_move else {},
    }


def _outcomes(view: View) -> JsonObject:
    """A placement has none to tell: it does nothing but lay its tiles."""
    if view.table.phase == "place":
        return {}
    return {str(move): _outcome(view, move) for move in sorted(engine.options(view), key=str)}


def _outcome(view: View, move: Move) -> JsonObject:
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


def _thing(thing: Thing) -> JsonObject:
    return {key: value for key, value in thing._asdict().items() if value}


def _kind(kind: Kind) -> JsonObject:
    value = kind.value if kind.holds == "treasure" else None
    return kind._asdict() | {"value": value}


def _tile(view: View, cell: Cell) -> JsonObject:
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


def _event(event: Event, names: Names) -> JsonObject:
    return {
        "kind": event.kind,
        "text": sentence(event, names),
        "at": event.cell,
        "side": event.side,
        "cause": event.cause,
        "things": [thing.name for thing in event.things],
        "cells": event.cells,
    }
