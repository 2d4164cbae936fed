"""This module words the messages under the Slider's board, apart from the story."""

from tombrobber.core.grid import Cell
from tombrobber.core.puzzle import cell_name
from tombrobber.core.slider import engine
from tombrobber.core.slider.moves import WAIT
from tombrobber.play.sessions.session import Presence
from tombrobber.play.slider.seat import SliderSeat
from tombrobber.screens.common import actions
from tombrobber.screens.common.puzzles import dead_end_remark
from tombrobber.screens.slider.aim import Aim
from tombrobber.screens.slider.helper import Helper
from tombrobber.toolkit.drawing.theme import Theme
from tombrobber.toolkit.interface.keymap import KeyMap
from tombrobber.toolkit.interface.keys import MOVES
from tombrobber.toolkit.interface.widgets import Span
from tombrobber.words.puzzles import no_win
from tombrobber.words.slider.game import TOKEN, brief_preview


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


def advice(helper: Helper, tethered: bool, keymap: KeyMap) -> str:
    """Return the advice that suits the position, or "" if there is none."""
    state = helper.state
    if engine.can_tether(state) and not tethered:
        return keymap.fill("They are together: press {tether} to tether, and the mover tows its partner.")
    if helper.moves == [WAIT]:
        return f"{TOKEN[state.mover]} has no slide to make, and must wait."
    if state.played:
        return ""
    return state.board.hint or keymap.fill(
        "Bring each item to the start zone of its colour. Press {help} for the rules."
    )


def aim_line(aim: Aim, helper: Helper, keymap: KeyMap, theme: Theme) -> list[Span]:
    """Return the line that says what the aimed move would do, or that asks for the rest of a cell's name.

    Its opening words are the same for every landing, so that an aiming key changes only its end.
    """
    state = helper.state
    verb = f"tow {TOKEN[1 - state.mover]}" if aim.tethered else "move"
    opening = f"► {TOKEN[state.mover]} would {verb} to ", theme.text
    is_also_an_arrow = any(aim.typed in keymap.keys(action) for action in MOVES.values())
    if aim.typed.isalpha() and not is_also_an_arrow:
        return [opening, (f"{aim.typed}… Now type the row's number.", theme.accent)]
    if aim.move is None:
        return []
    stranded = helper.stranded(aim.move)
    return [opening, (brief_preview(state, aim.move, stranded), theme.bad if stranded else theme.accent)]
