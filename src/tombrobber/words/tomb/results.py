"""This module tells the results of games and matches."""

from tombrobber.core.tomb.table import Table
from tombrobber.play.tomb.match import Match
from tombrobber.words.tomb.tiles import Names


def outcome(table: Table, names: Names) -> str:
    """Return a sentence that says who won a finished game and with how much, or that it was drawn."""
    if not table.winner:
        return f"Drawn: nobody brought a treasure home in {table.turn} turns."
    return f"{names[table.winner - 1]} wins with ${table.prize:,} on turn {table.turn}."


def standing(match: Match, names: Names) -> str:
    """Return a sentence with the score of a match so far, or its result if it is over."""
    score = f"{names[0]} ${match.score[0]:,} to {names[1]} ${match.score[1]:,}"
    if not match.over:
        return f"After game {len(match.results)} of {match.games}: {score}."
    if match.winner:
        return f"{names[match.winner - 1]} wins the match: {score}."
    return f"The match is drawn: {score}."


def tally(record: tuple[int, ...]) -> str:
    """Return counts of wins, losses and draws as text, like "3 won, 1 lost, 0 drawn"."""
    return "{} won, {} lost, {} drawn".format(*record)
