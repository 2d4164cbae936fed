"""The panel beside the tomb."""

from collections.abc import Mapping

from tombrobber.core.grid import Side
from tombrobber.core.text import plural
from tombrobber.core.tomb.table import Pile, Table
from tombrobber.play.sessions.match import Match
from tombrobber.play.sessions.tomb_seat import TombSeat
from tombrobber.play.stored.progress import Progress
from tombrobber.toolkit.canvas import BOLD
from tombrobber.toolkit.widgets import Column
from tombrobber.words.tomb.results import tally
from tombrobber.words.tomb.tiles import STALL_COUNTDOWN, Names, Way, pile_names

ARROWS: dict[Side, str] = {"up": "↑", "left": "←", "right": "→", "down": "↓"}


def roles(column: Column, table: Table, names: Names) -> None:
    theme = column.canvas.theme
    placing = table.decider == table.dm
    active, other = (table.dm, table.explorer) if placing else (table.explorer, table.dm)
    explores, is_dm = "explores", "is the DM"
    column.banner(f"{names[active - 1]} {is_dm if placing else explores}", theme.players[active - 1])
    column.line((f" {names[other - 1]} {explores if placing else is_dm}", theme.dim))
    column.line()


def load(column: Column, table: Table) -> None:
    _pile(column, "Carrying", table.carrying)
    _pile(column, "Here", table.here)
    if table.stall_in <= STALL_COUNTDOWN:
        column.line((f"Flip within {plural(table.stall_in, 'turn')}", column.canvas.theme.bad), flags=BOLD)
    elif table.turns_left <= STALL_COUNTDOWN:
        column.line((f"Drawn in {plural(table.turns_left, 'turn')}", column.canvas.theme.bad), flags=BOLD)
    column.line()


def _pile(column: Column, heading: str, pile: Pile) -> None:
    theme, names = column.canvas.theme, pile_names(pile, brief=True)
    lines = names if len(names) <= 2 else [names[0], ", ".join(names[1:])]
    for text in lines or ["nothing"]:
        column.line((f"{heading:<9}", theme.dim), (text, theme.accent if pile else theme.dim))
        heading = ""


def ways(column: Column, found: Mapping[Side, Way]) -> None:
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


def layer_marks(seat: TombSeat, names: Names) -> tuple[str, str]:
    """One character for each player: a person's number, or an automaton's initial."""
    one, two = (str(player) if seat.is_person(player) else names[player - 1][0] for player in (1, 2))
    return one, two


def ending(column: Column, seat: TombSeat, names: Names, progress: Progress) -> None:
    theme, table = column.canvas.theme, seat.table
    if table.winner:
        column.banner(f"{names[table.winner - 1]} wins", theme.players[table.winner - 1])
        column.line((f" ${table.prize:,}", theme.accent), (f" on turn {table.turn}", theme.dim), flags=BOLD)
    else:
        column.banner("Drawn", theme.dim)
        column.line((f" after {plural(table.turn, 'turn')}", theme.dim))
    column.line()
    if seat.match.games > 1:
        _scoreboard(column, seat.match, names)
    if seat.computers_level and seat.match.over:
        column.line((f"Against {seat.computers_level}", theme.dim))
        column.paragraph(tally(progress.against(seat.computers_level)))
        column.line()
    if (seed := seat.setup.seed) is not None:
        column.line(("Seed ", theme.dim), (seed, theme.text))
        column.line()
    one, two = layer_marks(seat, names)
    column.paragraph(
        f"{one} or {two} shows who laid each tile. Those with a ? were never flipped.",
        theme.dim,
    )


def _scoreboard(column: Column, match: Match, names: Names) -> None:
    theme, width = column.canvas.theme, column.box.width
    for name, total, colour in zip(names, match.score, theme.players, strict=True):
        money = f"${total:,}"
        column.line((name.ljust(width - len(money)), colour), (money, theme.text), flags=BOLD)
    for result in match.results[-4:]:
        money = f" P{result.winner} ${result.prize:,}" if result.winner else " drawn"
        room = width - len(money)
        title = result.title if len(result.title) <= room else result.title[: room - 1] + "…"
        column.line((title.ljust(room) + money, theme.dim))
    column.line()
