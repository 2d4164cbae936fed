"""How games and matches ended."""

from tombrobber.core.tomb.table import Table
from tombrobber.play.tomb.match import Match
from tombrobber.words.tomb.tiles import Names


def outcome(table: Table, names: Names) -> str:
    if not table.winner:
        return f"Drawn: nobody brought a treasure home in {table.turn} turns."
    return f"{names[table.winner - 1]} wins with ${table.prize:,} on turn {table.turn}."


def standing(match: Match, names: Names) -> str:
    score = f"{names[0]} ${match.score[0]:,} to {names[1]} ${match.score[1]:,}"
    if not match.over:
        return f"After game {len(match.results)} of {match.games}: {score}."
    if match.winner:
        return f"{names[match.winner - 1]} wins the match: {score}."
    return f"The match is drawn: {score}."


def tally(record: tuple[int, ...]) -> str:
    return "{} won, {} lost, {} drawn".format(*record)
