"""What the Slider's screen says under the board, apart from the story."""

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
    if presence.pointing_at:
        return f"{name} points at {cell_name(presence.pointing_at)}."
    if presence.aim:
        return f"{name} is aiming at {presence.aim}."
    if pointing_at:
        return f"You point at {cell_name(pointing_at)}."
    return f"Waiting for {name}." if waiting else ""


def dead_end(helper: Helper, keymap: KeyMap) -> str:
    state = helper.state
    text = f"{no_win(state)} {helper.why}".strip() if state.status == "playing" else "Try another way:"
    if helper.last_hope is None:
        return text
    return f"{text} {keymap.name(actions.GO_BACK)} goes back to turn {helper.last_hope + 1}."


def hint(given: Hint, keymap: KeyMap) -> str:
    more = f" Press {keymap.name(actions.HINT)} again for {given.more}." if given.more else ""
    return given.text + more


def idle(helper: Helper, tethered: bool, keymap: KeyMap) -> str:
    state = helper.state
    if engine.can_tether(state) and not tethered:
        return keymap.fill("They are together: press {tether} to tether, and the mover tows its partner.")
    if helper.moves == [WAIT]:
        return f"{TOKEN[state.mover]} has no slide to make, and must wait."
    if state.played:
        return ""
    return state.board.hint or "Bring each item to the start zone of its colour."
