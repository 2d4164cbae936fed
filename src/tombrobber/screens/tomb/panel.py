"""The parts of the panel beside the tomb."""

from collections.abc import Mapping

from tombrobber.core.grid import Side
from tombrobber.core.text import plural
from tombrobber.core.tomb.table import Table
from tombrobber.toolkit.drawing.canvas import BOLD, wrapped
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
    """Write `heading`, and beside it the names of the things and of the ground."""
    theme, indent = column.canvas.theme, len(heading) + 1
    lines = [
        (line, colour)
        for names, colour in ((things, theme.accent), (ground, theme.text))
        if names
        for line in wrapped(", ".join(names), column.box.width - indent)
    ]
    for span in lines or [("nothing", theme.dim)]:
        column.line((f"{heading:<{indent}}", theme.dim), span)
        heading = ""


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
