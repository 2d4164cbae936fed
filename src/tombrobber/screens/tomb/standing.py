"""The parts of the panel that say how a duel stands: the roles, the score and the result."""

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
from tombrobber.words.tomb.tiles import Names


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
    column.paragraph("Tiles with a player's mark were never flipped.", theme.dim)


def _draw_scoreboard(column: Column, match: Match, names: Names, initials: Names) -> None:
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
