"""The messages under the Slider's board, apart from the story."""

from tombrobber.core.grid import Cell
from tombrobber.core.puzzle import cell_name
from tombrobber.core.slider import engine
from tombrobber.core.slider.moves import WAIT
from tombrobber.play.sessions.session import Presence
from tombrobber.screens.slider.aim import Aim
from tombrobber.screens.slider.landings import Landings
from tombrobber.toolkit.drawing.theme import Theme
from tombrobber.toolkit.interface.keymap import KeyMap
from tombrobber.toolkit.interface.keys import MOVES
from tombrobber.toolkit.interface.widgets import Span
from tombrobber.words.slider.sentences import TOKEN, brief_preview


def partner(name: str, presence: Presence, pointing_at: Cell | None, waiting: bool) -> str:
    """Return a sentence on where either player points or the partner aims, or that he is awaited, or ""."""
    if presence.pointing_at:
        return f"{name} points at {cell_name(presence.pointing_at)}."
    if presence.aim:
        return f"{name} is aiming at {presence.aim}."
    if pointing_at:
        return f"You point at {cell_name(pointing_at)}."
    return f"Waiting for {name}." if waiting else ""


def advice(landings: Landings, tethered: bool, keymap: KeyMap) -> str:
    state = landings.state
    if engine.can_tether(state) and not tethered:
        return keymap.fill("They are together: press {tether} to tether, and the mover tows its partner.")
    if landings.moves == [WAIT]:
        return f"{TOKEN[state.mover]} has no slide to make, and must wait."
    if state.played:
        return ""
    goal = keymap.fill("Bring each item to the start zone of its colour. Press {help} for the rules.")
    return next(iter(state.board.hint_sentences), goal)


def aim_line(aim: Aim, landings: Landings, keymap: KeyMap, theme: Theme) -> list[Span]:
    """Return the line that says what the aimed move would do, or that asks for the rest of a cell's name."""
    state = landings.state
    verb = f"tow {TOKEN[1 - state.mover]}" if aim.tethered else "move"
    opening = f"► {TOKEN[state.mover]} would {verb} to ", theme.text
    is_also_an_arrow = any(aim.typed in keymap.keys(action) for action in MOVES.values())
    if aim.typed.isalpha() and not is_also_an_arrow:
        return [opening, (f"{aim.typed}… Now type the row's number.", theme.accent)]
    if aim.move is None:
        return []
    stranded = landings.stranded(aim.move)
    return [opening, (brief_preview(state, aim.move, stranded), theme.bad if stranded else theme.accent)]
