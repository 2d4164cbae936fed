"""Why a position is lost. Each cause is proved, most by solving the position with that one thing changed."""

from dataclasses import replace
from typing import Literal, NamedTuple

from tombrobber.ai.search import Search
from tombrobber.ai.slider.adviser import Adviser
from tombrobber.core.grid import Cell
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import BLUE, RED, TOKENS
from tombrobber.core.slider.state import State

NO_WAVE = 10**6


class Cause(NamedTuple):
    kind: Literal["next-wave", "pacing", "both-carry", "waves", "load", "item"]
    token: int | None = None
    cell: Cell | None = None


def cause_of_loss(adviser: Adviser, state: State) -> Search[Cause | None]:
    """Of a position that is proved lost, if one thing accounts for it."""
    for find in (_both_carry, _pacing, _next_wave, _waves, _errand):
        if cause := (yield from find(adviser, state)):
            return cause
    return None


def _wins(adviser: Adviser, state: State) -> Search[bool]:
    return bool((yield from adviser.watch(state)).moves)


def _next_wave(adviser: Adviser, state: State) -> Search[Cause | None]:
    always = set(TOKENS)
    for move in engine.legal(state):
        stranded = yield from adviser.survival.stranded(state, move)
        if not stranded:
            return None
        always &= set(stranded)
    return Cause("next-wave", always.pop() if len(always) == 1 else None)


def _pacing(adviser: Adviser, state: State) -> Search[Cause | None]:
    red, blue = state.banned
    for token, lifted in ((RED, (None, blue)), (BLUE, (red, None))):
        if state.banned[token] and (yield from _wins(adviser, state._replace(banned=lifted))):
            return Cause("pacing", token, state.banned[token])
    return None


def _both_carry(adviser: Adviser, state: State) -> Search[Cause | None]:
    """With one load fewer they could win, but only by the tether."""
    for carrying in ((True, False), (False, True)) if all(state.carrying) else ():
        lighter = state._replace(carrying=carrying)
        if (yield from _wins(adviser, lighter)):
            apart = yield from Adviser(state.board, tether=False).watch(lighter)
            if apart.result == "unwinnable":
                return Cause("both-carry")
    return None


def _waves(adviser: Adviser, state: State) -> Search[Cause | None]:
    calm = replace(state.board, wave=NO_WAVE)
    return Cause("waves") if (yield from _wins(Adviser(calm), state._replace(board=calm))) else None


def _errand(adviser: Adviser, state: State) -> Search[Cause | None]:
    """One item that could not be got home even if it were the only one."""
    for token in TOKENS:
        empty = state._replace(carrying=(False, False), items=frozenset())
        errands = {
            Cause("item", token, cell): empty._replace(items=frozenset({cell})) for cell in state.lying(token)
        }
        if state.carrying[token]:
            errands = {Cause("load", token): empty._replace(carrying=(token == RED, token == BLUE))} | errands
        for cause, alone in errands.items():
            if (yield from adviser.watch(alone)).result == "unwinnable":
                return cause
    return None
