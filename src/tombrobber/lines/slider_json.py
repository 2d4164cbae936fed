"""Treasure Slider for bots."""

from typing import Any

from tombrobber.core.slider.board import COLOURS, TOKENS, cell_name
from tombrobber.core.slider.state import Event
from tombrobber.play.sessions.slider import SliderSession
from tombrobber.words.slider import sentence


def report(session: SliderSession) -> dict[str, Any]:
    state, board = session.state, session.board
    events = session.events_since(session.decider if session.setup.players == 2 else None)
    return {
        "game": "slider",
        "status": state.status,
        "legal": session.legal(),
        "turn": state.turn,
        "events": [_event(event) for event in events],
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
        "par": board.par,
        "seed": session.setup.seed,
    }


def _event(event: Event) -> dict[str, Any]:
    return {
        "kind": event.kind,
        "text": sentence(event),
        "token": None if event.token is None else COLOURS[event.token],
        "cells": [cell_name(cell) for cell in event.path],
        "tethered": event.tethered,
    }
