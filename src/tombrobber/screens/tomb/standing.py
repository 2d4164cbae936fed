"""The parts of the panel that say how a duel stands: the roles, the score and the result."""

from collections.abc import Sequence

from tombrobber.core.text import plural
from tombrobber.core.tomb.table import Table
from tombrobber.play.rivalry import Rivalry
from tombrobber.play.stored.progress import Progress
from tombrobber.play.stored.settings import LONGEST_NAME, Settings
from tombrobber.play.tomb.match import Match
from tombrobber.play.tomb.seat import TombSeat
from tombrobber.toolkit.drawing.canvas import BOLD, fitted
from tombrobber.toolkit.interface.widgets import Column
from tombrobber.words.sitting import running_score
from tombrobber.words.tomb.events import needs, tally
from tombrobber.words.tomb.tiles import Names


def draw_roles(column: Column, table: Table, names: Names) -> None:
    """Write who explores and who is the DM, with the one to decide in a banner."""
    theme = column.canvas.theme
    players = [(table.explorer, "explores"), (table.dm, "is the DM")]
    (active, role), (other, others_role) = players[::-1] if table.decider == table.dm else players
    column.banner(f"{names[active - 1]} {role}", theme.players[active - 1])
    column.line((f" {names[other - 1]} {others_role}", theme.dim))


def draw_score(column: Column, seat: TombSeat, names: Names) -> None:
    """Write a match's money, with what the player behind needs, or else who leads the rivalry."""
    theme, match = column.canvas.theme, seat.match
    if match.games == 1:
        column.line((f" {running_score(seat.rivalry)}", theme.accent))
        return
    one, two = (f"${money:,}" for money in match.score)
    column.line((" Match ", theme.dim), (one, theme.players[0]), (" to ", theme.dim), (two, theme.players[1]))
    room = column.box.width - len(needs(match, ("", ""))) - 1
    if need := needs(match, (fitted(names[0], room).rstrip(), fitted(names[1], room).rstrip())):
        column.line((f" {need}", theme.accent))


def _draw_pair(column: Column, label: str, figures: Sequence[str]) -> None:
    theme = column.canvas.theme
    one, two = (figure.rjust(_room(column) + 1) for figure in figures)
    column.line((fitted(label, 8), theme.dim), (one, theme.players[0]), (two, theme.players[1]))


def draw_rivalry(column: Column, rivalry: Rivalry) -> None:
    _draw_pair(column, "So far", [_short(name, _room(column)) for name in rivalry.names])
    _draw_pair(column, "games", list(map(str, rivalry.games)))
    _draw_pair(column, "matches", list(map(str, rivalry.matches)))
    _draw_pair(column, "money", [f"${money}" for money in rivalry.money])


def _room(column: Column) -> int:
    """The width for one player's figures."""
    return min(LONGEST_NAME, (column.box.width - 10) // 2)


def _short(name: str, room: int) -> str:
    is_usual = name in Settings().names and len(name) > room
    return name.replace("Player ", "P") if is_usual else fitted(name, room).rstrip()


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
    column.line()
    if seat.match.games > 1:
        _draw_scoreboard(column, seat.match, names)
    if rivalry := seat.rivalry:
        draw_rivalry(column, rivalry)
        column.line()
    if (level := seat.setup.line_up.computers_level) and seat.match.over and not seat.is_practice:
        if seat.status == "won":
            text = f"Beat {level}, with hints" if seat.is_hinted else f"★ You beat {level} here"
            column.line((text, theme.dim if seat.is_hinted else theme.accent))
        column.line((f"Against {level}", theme.dim))
        column.paragraph(tally(progress.against(level)))
        column.line()
    if (seed := seat.setup.seed) is not None:
        column.line(("Seed ", theme.dim), (seed, theme.text))
        column.line()
    if column.rest.height > 2:
        column.paragraph("Tiles with a player's mark were never flipped.", theme.dim)


def _draw_scoreboard(column: Column, match: Match, names: Names) -> None:
    theme, width = column.canvas.theme, column.box.width
    for name, total, colour in zip(names, match.score, theme.players, strict=True):
        money = f"${total:,}"
        column.line((fitted(name, width - len(money)), colour), (money, theme.text), flags=BOLD)
    for result in match.results[-4:]:
        money = " drawn"
        if result.winner:
            money = f" {_short(names[result.winner - 1], _room(column))} ${result.prize:,}"
        column.line((fitted(result.title, width - len(money)) + money, theme.dim))
    column.line()
