"""The tricks of the riddles, each defined by the moves that a player who lacks it would never make.

A `TrickBan` is a small state machine that reads a game move by move. Its state, a `TetherHistory`, is all
that it must remember about the tether, and begins as "apart". Given that and the facts of a move, it returns
None if the move would be the trick, and otherwise its next state.
"""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from tombrobber.core.slider import engine
from tombrobber.core.slider.moves import Move
from tombrobber.core.slider.state import State

MARGIN = 2  # A board needs a trick if, without it, there is no win within par plus this many turns.

MoveKind = Literal["wait", "alone", "tow"]
TetherHistory = Literal["apart", "towing", "paused", "parted"]


class MoveFacts(NamedTuple):
    """All that the tricks ask about one move.

    `in_open` says that the mover starts outside every zone, and `on_wave` that the wave strikes right after
    the move.
    """

    kind: MoveKind
    in_open: bool
    on_wave: bool


TrickBan = Callable[[TetherHistory, MoveFacts], TetherHistory | None]


def no_ban(history: TetherHistory, move: MoveFacts) -> TetherHistory | None:
    return history


def _ban_stuck(history: TetherHistory, move: MoveFacts) -> TetherHistory | None:
    """Ban a wait outside every zone."""
    return None if move.kind == "wait" and move.in_open else history


def _ban_let_go(history: TetherHistory, move: MoveFacts) -> TetherHistory | None:
    """Ban an untethered slide or step after any tow."""
    if move.kind == "alone" and history == "towing":
        return None
    return "towing" if move.kind == "tow" else history


def _ban_reunion(history: TetherHistory, move: MoveFacts) -> TetherHistory | None:
    """Ban a tow by a pair that has towed and then parted."""
    if move.kind == "tow":
        return None if history == "parted" else "towing"
    return "parted" if move.kind == "alone" and history == "towing" else history


def _ban_ambush(history: TetherHistory, move: MoveFacts) -> TetherHistory | None:
    """Ban a tow that begins a tether outside every zone."""
    if move.kind == "tow":
        return None if history == "apart" and move.in_open else "towing"
    return "apart" if move.kind == "alone" else history


def _ban_rescue(history: TetherHistory, move: MoveFacts) -> TetherHistory | None:
    """Ban a tow that begins a tether in the open on a wave's turn."""
    return "towing" if move.kind == "tow" and not move.on_wave else _ban_ambush(history, move)


def _ban_tempo(history: TetherHistory, move: MoveFacts) -> TetherHistory | None:
    """Ban a tow that follows a tow and then a wait in a zone."""
    if move.kind == "tow":
        return None if history == "paused" else "towing"
    return "paused" if move.kind == "wait" and not move.in_open and history == "towing" else "apart"


TRICKS: dict[str, TrickBan] = {
    "stuck": _ban_stuck,
    "let-go": _ban_let_go,
    "reunion": _ban_reunion,
    "ambush": _ban_ambush,
    "rescue": _ban_rescue,
    "tempo": _ban_tempo,
}
# Each key is a special case of its value: whoever plays the one has also played the other.
SPECIAL_CASES = {"reunion": "let-go", "rescue": "ambush"}


def facts_of(state: State, move: Move) -> MoveFacts:
    kind: MoveKind = "wait" if move.to is None else "tow" if move.tethered else "alone"
    return MoveFacts(kind, in_open=not state.safe(state.mover), on_wave=state.wave_in == 1)


def first_use(trick: str, start: State, moves: Iterable[Move]) -> int | None:
    """Return the index of the first move that is the trick, or None. `start` must be a game's opening."""
    state = start
    history: TetherHistory = "apart"
    for index, move in enumerate(moves):
        now = TRICKS[trick](history, facts_of(state, move))
        if now is None:
            return index
        state, history = engine.advance(state, move), now
    return None
