"""Prove why a position on a board is lost, mostly by solving it again with one thing changed.

The causes are "next-wave", "pacing", "both-carry", "waves", "load" for an item that is carried and cannot get
home, and "item" for one that still lies on its cell. A cause's piece is a token.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from tombrobber.ai.adviser import Adviser
from tombrobber.ai.search import Cause, Search
from tombrobber.ai.slider.survival import Survival
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import BLUE, RED, TOKENS, Board
from tombrobber.core.slider.moves import Move
from tombrobber.core.slider.state import State

NO_WAVE = 10**6  # With this period, no search ever meets a wave.


class Blame(NamedTuple):
    """A lost `state`, with advisers for its board, for that with no tether, and for any other board."""

    state: State
    survival: Survival
    adviser: Adviser[State, Move]
    untethered: Adviser[State, Move]
    adviser_for: Callable[[Board], Adviser[State, Move]]

    def find(self) -> Search[Cause | None]:
        for blame in (self._both_carrying, self._pacing, self._next_wave, self._waves, self._one_item):
            if cause := (yield from blame()):
                return cause
        return None

    def _next_wave(self) -> Search[Cause | None]:
        """Every move loses to the next wave. The cause names the token that is always caught, if one is."""
        always = set(TOKENS)
        for move in engine.legal(self.state):
            stranded = yield from self.survival.stranded(self.state, move)
            if not stranded:
                return None
            always &= set(stranded)
        return Cause("next-wave", always.pop() if len(always) == 1 else None)

    def _pacing(self) -> Search[Cause | None]:
        """Lifting one token's ban would allow a win."""
        red, blue = banned = self.state.banned
        for token, lifted in ((RED, (None, blue)), (BLUE, (red, None))):
            if banned[token] and (yield from self.adviser.watch(self.state._replace(banned=lifted))).moves:
                return Cause("pacing", token, banned[token])
        return None

    def _both_carrying(self) -> Search[Cause | None]:
        """With one item fewer they could win, but only by the tether."""
        for carrying in ((True, False), (False, True)) if all(self.state.carrying) else ():
            lighter = self.state._replace(carrying=carrying)
            can_win = (yield from self.adviser.watch(lighter)).moves
            if can_win and (yield from self.untethered.watch(lighter)).result == "unwinnable":
                return Cause("both-carry")
        return None

    def _waves(self) -> Search[Cause | None]:
        """It could be won with no waves at all."""
        calm = replace(self.state.board, wave=NO_WAVE)
        solution = yield from self.adviser_for(calm).watch(self.state._replace(board=calm))
        return Cause("waves") if solution.moves else None

    def _one_item(self) -> Search[Cause | None]:
        """Some item could not be brought home even if it were the only one."""
        state = self.state
        empty = state._replace(carrying=(False, False), items=frozenset())
        for token in TOKENS:
            suspects = {}
            if state.carrying[token]:
                suspects[Cause("load", token)] = empty._replace(carrying=(token == RED, token == BLUE))
            for cell in state.lying(token):
                suspects[Cause("item", token, cell)] = empty._replace(items=frozenset({cell}))
            for cause, alone in suspects.items():
                if (yield from self.adviser.watch(alone)).result == "unwinnable":
                    return cause
        return None
