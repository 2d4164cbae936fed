"""This module draws the parts of the panel beside the tomb."""

from collections.abc import Mapping

from tombrobber.core.grid import Side
from tombrobber.core.text import plural
from tombrobber.core.tomb.table import Table
from tombrobber.play.line_up import TWO_PEOPLE
from tombrobber.play.stored.progress import Progress
from tombrobber.play.tomb.match import Match
from tombrobber.play.tomb.seat import TombSeat
from tombrobber.toolkit.drawing.canvas import BOLD, fitted
from tombrobber.toolkit.interface.widgets import Column
from tombrobber.words.sitting import running_score
from tombrobber.words.tomb.events import tally
from tombrobber.words.tomb.tiles import STALL_COUNTDOWN, Names, StepPreview, pile_names, tile_parts

ARROWS: dict[Side, str] = {"up": "↑", "left": "←", "right": "→", "down": "↓"}


def draw_roles(column: Column, table: Table, names: Names, score: str = "") -> None:
    """Write who explores and who is the DM, with the one to decide in a banner, and then any `score`."""
    theme = column.canvas.theme
    players = [(table.explorer, "explores"), (table.dm, "is the DM")]
    (active, role), (other, others_role) = players[::-1] if table.decider == table.dm else players
    column.banner(f"{names[active - 1]} {role}", theme.players[active - 1])
    column.line((f" {names[other - 1]} {others_role}", theme.dim))
    column.line((f" {score}", theme.accent))


def sitting_line(seat: TombSeat, names: Names) -> str:
    """Return the running score of two people's games, or "" if there is none."""
    return running_score(seat.sitting_score, names) if seat.setup.line_up in TWO_PEOPLE else ""


def draw_load_and_ground(column: Column, table: Table) -> None:
    """Write what the explorer carries, what is in his cell, and any countdown."""
    _draw_list(column, "Carrying", pile_names(table.carrying, brief=True), [])
    ground = tile_parts(table, table.at, table.tiles[table.at]) if table.at in table.tiles else []
    _draw_list(
        column, "Here", pile_names(table.here, brief=True), ground or ([] if table.here else ["floor"])
    )
    draw_countdown(column, table)
    column.line()


def draw_countdown(column: Column, table: Table) -> None:
    """Warn how many turns are left if the run is about to stall, or the game to be drawn."""
    if table.is_heist:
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
    """Write a line for each direction, saying what is there and whether it is blocked or dangerous."""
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


def draw_ending(column: Column, seat: TombSeat, names: Names, progress: Progress) -> None:
    """Write a game's result, with the match's score, the record against the computer and the seed."""
    theme, table = column.canvas.theme, seat.table
    if table.winner:
        winner = names[table.winner - 1]
        text = f"Game {seat.match.game}: {winner}" if seat.match.games > 1 else f"{winner} wins"
        column.banner(text, theme.players[table.winner - 1])
        column.line((f" ${table.prize:,}", theme.accent), (f" on turn {table.turn}", theme.dim), flags=BOLD)
    else:
        column.banner("Drawn", theme.dim)
        column.line((f" after {plural(table.turn, 'turn')}", theme.dim))
    if score := sitting_line(seat, names):
        column.line((f" {score}", theme.accent))
    column.line()
    if seat.match.games > 1:
        _draw_scoreboard(column, seat.match, names, seat.setup.line_up.initials)
    if (level := seat.setup.line_up.computers_level) and seat.match.over:
        if seat.status == "won":
            column.line((f"★ You beat {level} here", theme.accent))
        column.line((f"Against {level}", theme.dim))
        column.paragraph(tally(progress.against(level)))
        column.line()
    if (seed := seat.setup.seed) is not None:
        column.line(("Seed ", theme.dim), (seed, theme.text))
        column.line()
    one, two = seat.setup.line_up.initials
    column.paragraph(f"Tiles marked {one}? or {two}? were never flipped.", theme.dim)


def _draw_scoreboard(column: Column, match: Match, names: Names, initials: Names) -> None:
    """Write each player's total for the match, and the results of its last four games."""
    theme, width = column.canvas.theme, column.box.width
    for name, total, colour in zip(names, match.score, theme.players, strict=True):
        money = f"${total:,}"
        column.line((fitted(name, width - len(money)), colour), (money, theme.text), flags=BOLD)
    for result in match.results[-4:]:
        money = " drawn"
        if result.winner:
            mark = initials[result.winner - 1]
            money = f" {f'P{mark}' if mark.isdigit() else mark} ${result.prize:,}"
        column.line((fitted(result.title, width - len(money)) + money, theme.dim))
    column.line()
