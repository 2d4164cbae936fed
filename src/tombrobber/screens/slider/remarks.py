"""This module words the messages under the Slider's board, apart from the story."""

from tombrobber.core.grid import Cell
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import cell_name
from tombrobber.core.slider.moves import WAIT
from tombrobber.play.sessions.session import Presence
from tombrobber.screens.common import actions
from tombrobber.screens.slider.helper import Helper
from tombrobber.toolkit.interface.keymap import KeyMap
from tombrobber.words.slider.coaching import Hint
from tombrobber.words.slider.game import TOKEN, no_win


def partner(name: str, presence: Presence, pointing_at: Cell | None, waiting: bool) -> str:
    """Return a sentence on where either player points or the partner aims, or that he is awaited, or ""."""
    if presence.pointing_at:
        return f"{name} points at {cell_name(presence.pointing_at)}."
    if presence.aim:
        return f"{name} is aiming at {presence.aim}."
    if pointing_at:
        return f"You point at {cell_name(pointing_at)}."
    return f"Waiting for {name}." if waiting else ""


def dead_end(helper: Helper, keymap: KeyMap) -> str:
    """Return the message that the position cannot be won, with the key that goes back if that would help."""
    state = helper.state
    text = f"{no_win(state)} {helper.why_lost}".strip() if state.status == "playing" else "Try another way:"
    if helper.last_hope is None:
        return text
    return f"{text} {keymap.name(actions.GO_BACK)} goes back to turn {helper.last_hope + 1}."


def hint(given: Hint, keymap: KeyMap) -> str:
    """Return the hint's text, with the key to press if there is more to tell."""
    more = f" Press {keymap.name(actions.HINT)} again for {given.more}." if given.more else ""
    return given.text + more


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
