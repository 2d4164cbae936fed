"""This module proves why a position is lost, mostly by solving it again with one thing changed."""

from dataclasses import replace
from typing import Literal, NamedTuple

from tombrobber.ai.search import Search
from tombrobber.ai.slider.adviser import BoardAdviser
from tombrobber.core.grid import Cell
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import BLUE, RED, TOKENS
from tombrobber.core.slider.state import State

NO_WAVE = 10**6  # With this period, no search ever meets a wave.


class Cause(NamedTuple):
    """A `Cause` names the one thing that makes a position lost, with any token and cell concerned.

    The kind "load" is an item that is being carried and cannot get home, and "item" is one that still lies on
    `cell`.
    """

    kind: Literal["next-wave", "pacing", "both-carry", "waves", "load", "item"]
    token: int | None = None
    cell: Cell | None = None


def cause_of_loss(adviser: BoardAdviser, state: State) -> Search[Cause | None]:
    """Return the cause of a position that is proved lost, or None if no one thing accounts for it."""
    for find in (_blame_both_carrying, _blame_pacing, _blame_next_wave, _blame_waves, _blame_one_item):
        if cause := (yield from find(adviser, state)):
            return cause
    return None


def _finds_a_win(adviser: BoardAdviser, state: State) -> Search[bool]:
    """Return whether a brief search finds a win from `state`."""
    return bool((yield from adviser.watch(state)).moves)


def _blame_next_wave(adviser: BoardAdviser, state: State) -> Search[Cause | None]:
    """Return a cause if every move loses to the next wave.

    It names the token that is always caught, if only one is.
    """
    always = set(TOKENS)
    for move in engine.legal(state):
        stranded = yield from adviser.survival.stranded(state, move)
        if not stranded:
            return None
        always &= set(stranded)
    return Cause("next-wave", always.pop() if len(always) == 1 else None)


def _blame_pacing(adviser: BoardAdviser, state: State) -> Search[Cause | None]:
    """Return a cause if lifting one token's pacing ban would allow a win."""
    red, blue = state.banned
    for token, lifted in ((RED, (None, blue)), (BLUE, (red, None))):
        if state.banned[token] and (yield from _finds_a_win(adviser, state._replace(banned=lifted))):
            return Cause("pacing", token, state.banned[token])
    return None


def _blame_both_carrying(adviser: BoardAdviser, state: State) -> Search[Cause | None]:
    """Return a cause if both tokens carry, and with one item fewer they could win, but only by the tether."""
    for carrying in ((True, False), (False, True)) if all(state.carrying) else ():
        lighter = state._replace(carrying=carrying)
        if (yield from _finds_a_win(adviser, lighter)):
            apart = yield from BoardAdviser(state.board, tether=False).watch(lighter)
            if apart.result == "unwinnable":
                return Cause("both-carry")
    return None


def _blame_waves(adviser: BoardAdviser, state: State) -> Search[Cause | None]:
    """Return a cause if the position could be won with no waves at all."""
    calm = replace(state.board, wave=NO_WAVE)
    return (
        Cause("waves") if (yield from _finds_a_win(BoardAdviser(calm), state._replace(board=calm))) else None
    )


def _blame_one_item(adviser: BoardAdviser, state: State) -> Search[Cause | None]:
    """Return a cause if some item could not be brought home even if it were the only one."""
    empty = state._replace(carrying=(False, False), items=frozenset())
    for token in TOKENS:
        suspects = {}
        if state.carrying[token]:
            suspects[Cause("load", token)] = empty._replace(carrying=(token == RED, token == BLUE))
        for cell in state.lying(token):
            suspects[Cause("item", token, cell)] = empty._replace(items=frozenset({cell}))
        for cause, alone in suspects.items():
            if (yield from adviser.watch(alone)).result == "unwinnable":
                return cause
    return None
