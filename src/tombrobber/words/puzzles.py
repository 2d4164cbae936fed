"""This module holds the words that boards and heists share."""

from typing import Generic, NamedTuple, TypeVar

from tombrobber.core.grid import Cell
from tombrobber.core.text import plural
from tombrobber.play.puzzles.scoring import Score
from tombrobber.play.puzzles.seat import SomePuzzleSeat

MoveT = TypeVar("MoveT")

TOO_LARGE_FOR_A_HINT = "No hint: this position is too large to work out."
NO_WIN_FOUND = "No win was found in a long search, but there is no proof that there is none."


class Hint(NamedTuple, Generic[MoveT]):
    """A `Hint` is the `text` of one hint, with any `move` that it gives or `cell` that it points at.

    `more` names what asking again would give.
    """

    text: str
    more: str = ""
    move: MoveT | None = None
    cell: Cell | None = None


def solved(score: Score) -> str:
    """Return sentences that give a win's turns, and its stars if par is known."""
    hinted = ", with a hint" if score.hinted else ""
    par = f" Par is {score.par}: {plural(score.stars, 'star')}." if score.par else ""
    return f"Solved in {plural(score.turns, 'turn')}{hinted}.{par}"


def no_win(seat: SomePuzzleSeat) -> str:
    """Return the sentence that says that this position, or at the start this puzzle, cannot be won."""
    return "This position can no longer be won." if seat.moves else f"This {seat.puzzle.noun} cannot be won."
