"""The parts of the panel beside the tomb."""

from collections.abc import Mapping

from tombrobber.core.grid import Side
from tombrobber.core.text import plural
from tombrobber.core.tomb.table import Table
from tombrobber.toolkit.drawing.canvas import BOLD
from tombrobber.toolkit.interface.widgets import Column
from tombrobber.words.tomb.tiles import STALL_COUNTDOWN, StepPreview, pile_names, tile_parts

ARROWS: dict[Side, str] = {"up": "↑", "left": "←", "right": "→", "down": "↓"}


def draw_load_and_ground(column: Column, table: Table) -> None:
    _draw_list(column, "Carrying", pile_names(table.carrying, brief=True), [])
    ground = tile_parts(table, table.at, table.tiles[table.at]) if table.at in table.tiles else []
    _draw_list(
        column, "Here", pile_names(table.here, brief=True), ground or ([] if table.here else ["floor"])
    )
    draw_countdown(column, table)
    column.line()


def draw_countdown(column: Column, table: Table) -> None:
    """Warn how many turns are left if the run is about to stall, or the game to be drawn."""
    if not table.rules.has_limits:
        return
    if table.stall_in <= STALL_COUNTDOWN:
        column.line((f"Flip within {plural(table.stall_in, 'turn')}", column.canvas.theme.bad), flags=BOLD)
    elif table.turns_left <= STALL_COUNTDOWN:
        column.line((f"Drawn in {plural(table.turns_left, 'turn')}", column.canvas.theme.bad), flags=BOLD)


def _draw_list(column: Column, heading: str, things: list[str], ground: list[str]) -> None:
    """Write `heading`, and beside it the names of the things and of the ground, in two lines at most."""
    theme = column.canvas.theme
    names, colour = (things, theme.accent) if things else (ground, theme.text)
    if things and ground:
        lines = [(", ".join(things), theme.accent), (", ".join(ground), theme.text)]
    elif len(names) > 1 and len(", ".join(names)) > column.box.width - 9:
        lines = [(names[0], colour), (", ".join(names[1:]), colour)]
    else:
        lines = [(", ".join(names), colour) if names else ("nothing", theme.dim)]
    indent = min(9, max(5, column.box.width - max(len(text) for text, _ in lines)))
    for span in lines:
        column.line((f"{heading:<{max(indent, len(heading) + 1)}}", theme.dim), span)
        heading = ""


def draw_unseen_odds(column: Column, treasure: float, deadly: float) -> None:
    """Write the shares of unseen tiles that are treasure and deadly, if the last two lines are free."""
    theme = column.canvas.theme
    if column.rest.height >= 2:
        column.y = column.box.bottom - 2
        column.line(("Unseen: ", theme.dim), (f"{treasure:4.0%} treasure", theme.accent))
        column.line((f"{deadly:12.0%} deadly", theme.bad))


def draw_ways(column: Column, found: Mapping[Side, StepPreview]) -> None:
    theme = column.canvas.theme
    for side, (what, verdict) in found.items():
        arrow = f"{ARROWS[side]}  "
        if verdict == "blocked":
            column.line((arrow, theme.faint), (what, theme.dim))
        elif verdict == "open":
            column.line((arrow, theme.accent), (what, theme.text))
        else:
            column.line((arrow, theme.accent), (f"{verdict}: {what}", theme.bad))
    column.line()
