"""The panel beside the tomb."""

from collections.abc import Mapping

from tombrobber.core.grid import Side
from tombrobber.core.text import plural
from tombrobber.core.tomb.table import Pile, Table
from tombrobber.play.sessions.tomb import TombSession
from tombrobber.toolkit.canvas import BOLD
from tombrobber.toolkit.widgets import Column
from tombrobber.words.tomb import STALL_COUNTDOWN, Names, pile_names, tally

ARROWS: dict[Side, str] = {"up": "↑", "left": "←", "right": "→", "down": "↓"}


def roles(column: Column, table: Table, names: Names) -> None:
    theme = column.canvas.theme
    placing = table.decider == table.dm
    active, other = (table.dm, table.explorer) if placing else (table.explorer, table.dm)
    explores, is_dm = "explores", "is the DM"
    column.banner(f"{names[active - 1]} {is_dm if placing else explores}", theme.tokens[active - 1])
    column.line((f" {names[other - 1]} {explores if placing else is_dm}", theme.dim))
    column.line()


def load(column: Column, table: Table) -> None:
    _pile(column, "Carrying", table.carrying)
    _pile(column, "Here", table.here)
    if table.stall_in <= STALL_COUNTDOWN:
        column.line((f"Flip within {plural(table.stall_in, 'turn')}", column.canvas.theme.bad), flags=BOLD)
    elif (left := table.tileset.turn_limit - table.turn + 1) <= STALL_COUNTDOWN:
        column.line((f"Drawn in {plural(left, 'turn')}", column.canvas.theme.bad), flags=BOLD)
    column.line()


def _pile(column: Column, heading: str, pile: Pile) -> None:
    theme, names = column.canvas.theme, [name.removesuffix(" treasure") for name in pile_names(pile, "×")]
    lines = names if len(names) <= 2 else [names[0], ", ".join(names[1:])]
    for text in lines or ["nothing"]:
        column.line((f"{heading:<9}", theme.dim), (text, theme.accent if pile else theme.dim))
        heading = ""


def ways(column: Column, found: Mapping[Side, tuple[str, str]]) -> None:
    theme = column.canvas.theme
    for side, (what, how) in found.items():
        colour = {"open": theme.text, "blocked": theme.dim}.get(how, theme.bad)
        what = what.replace(" treasure", "")
        text = what if how in ("open", "blocked") else f"{how}: {what}"
        column.line((f"{ARROWS[side]}  ", theme.faint if how == "blocked" else theme.accent), (text, colour))
    column.line()


def ending(column: Column, session: TombSession, names: Names, record: tuple[int, ...]) -> None:
    theme, table = column.canvas.theme, session.table
    if table.winner:
        column.banner(f"{names[table.winner - 1]} wins", theme.tokens[table.winner - 1])
        column.line((f" ${table.prize:,}", theme.accent), (f" on turn {table.turn}", theme.dim), flags=BOLD)
    else:
        column.banner("Drawn", theme.dim)
        column.line((f" after {plural(table.turn, 'turn')}", theme.dim))
    column.line()
    if len(session.tilesets) > 1:
        _scoreboard(column, session, names)
    if session.solo and session.status != "playing":
        column.line((f"Against {session.setup.level}", theme.dim))
        column.paragraph(tally(record))
        column.line()
    if (seed := session.open_seed) is not None:
        column.line(("Seed ", theme.dim), (seed, theme.text))
        column.line()
    column.paragraph(
        f"1 or {'C' if session.solo else 2} shows who laid each tile. Those with a ? were never flipped.",
        theme.dim,
    )


def _scoreboard(column: Column, session: TombSession, names: Names) -> None:
    theme, width = column.canvas.theme, column.box.width
    for name, total, colour in zip(names, session.score, theme.tokens, strict=True):
        money = f"${total:,}"
        column.line((name.ljust(width - len(money)), colour), (money, theme.text), flags=BOLD)
    for result in session.results[-4:]:
        money = f" P{result.winner} ${result.prize:,}" if result.winner else " drawn"
        room = width - len(money)
        title = result.title if len(result.title) <= room else result.title[: room - 1] + "…"
        column.line((title.ljust(room) + money, theme.dim))
    column.line()
