"""This module words the messages under the Slider's board, apart from the story."""

from tombrobber.core.grid import Cell
from tombrobber.core.puzzle import cell_name
from tombrobber.core.slider import engine
from tombrobber.core.slider.moves import WAIT
from tombrobber.play.sessions.session import Presence
from tombrobber.play.slider.seat import SliderSeat
from tombrobber.screens.common import actions
from tombrobber.screens.common.puzzles import dead_end_remark
from tombrobber.screens.slider.helper import Helper
from tombrobber.toolkit.interface.keymap import KeyMap
from tombrobber.words.puzzles import no_win
from tombrobber.words.slider.game import TOKEN


def partner(name: str, presence: Presence, pointing_at: Cell | None, waiting: bool) -> str:
    """Return a sentence on where either player points or the partner aims, or that he is awaited, or ""."""
    if presence.pointing_at:
        return f"{name} points at {cell_name(presence.pointing_at)}."
    if presence.aim:
        return f"{name} is aiming at {presence.aim}."
    if pointing_at:
        return f"You point at {cell_name(pointing_at)}."
    return f"Waiting for {name}." if waiting else ""


def dead_end(seat: SliderSeat, helper: Helper, keymap: KeyMap) -> str:
    """Return the message that the position cannot be won, with the key that goes back if that would help."""
    state = helper.state
    text = f"{no_win(seat)} {helper.why_lost}".strip() if state.status == "playing" else "Try another way:"
    turn = None if helper.last_hope is None else helper.last_hope + 1
    return dead_end_remark(text, turn, keymap.name(actions.GO_BACK))


def idle(helper: Helper, tethered: bool, keymap: KeyMap) -> str:
    """Return the advice to show while no move is aimed at, or "" if there is none."""
    state = helper.state
    if engine.can_tether(state) and not tethered:
        return keymap.fill("They are together: press {tether} to tether, and the mover tows its partner.")
    if helper.moves == [WAIT]:
        return f"{TOKEN[state.mover]} has no slide to make, and must wait."
    if state.played:
        return ""
    return state.board.hint or "Bring each item to the start zone of its colour."
