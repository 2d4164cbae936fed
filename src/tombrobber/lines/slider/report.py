"""A game of Treasure Slider as JSON, for bots."""

from tombrobber.core.puzzle import cell_name
from tombrobber.core.slider.board import COLOURS, TOKENS
from tombrobber.core.slider.state import Event
from tombrobber.lines.conversation import JsonObject
from tombrobber.lines.puzzles import reported_par
from tombrobber.play.sessions.session import events_since
from tombrobber.play.slider.seat import SliderSeat
from tombrobber.words.slider.sentences import sentence


def report(seat: SliderSeat) -> JsonObject:
    state, board = seat.state, seat.state.board
    viewer = seat.place.sole_player
    if seat.place.rival == "same screen" and state.status == "playing":
        viewer = state.mover + 1
    return {
        "game": "slider",
        "status": state.status,
        "legal": seat.legal(),
        "turn": state.turn,
        "events": [_event_json(event) for event in events_since(seat.log, viewer)],
        **{COLOURS[token]: cell_name(state.at[token]) for token in TOKENS},
        "mover": COLOURS[state.mover],
        "wave_in": state.wave_in,
        "carrying": dict(zip(COLOURS, state.carrying, strict=True)),
        "items": sorted(map(cell_name, state.items)),
        "delivered": {COLOURS[token]: state.delivered(token) for token in TOKENS},
        "banned": {colour: ban and cell_name(ban) for colour, ban in zip(COLOURS, state.banned, strict=True)},
        "grid": board.rows,
        "wave": board.wave,
        "title": board.title,
        "par": reported_par(seat),
        "seed": seat.setup.seed,
        "you": seat.place.sole_player,
    }


def _event_json(event: Event) -> JsonObject:
    return {
        "kind": event.kind,
        "text": sentence(event),
        "token": None if event.token is None else COLOURS[event.token],
        "cells": [cell_name(cell) for cell in event.path],
        "tethered": event.tethered,
    }
