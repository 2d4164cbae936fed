"""This module holds the words that boards and heists share."""

from collections import Counter
from itertools import groupby
from typing import Generic, NamedTuple, TypeVar

from tombrobber.core.grid import Cell
from tombrobber.core.text import plural
from tombrobber.play.puzzles.scoring import Score
from tombrobber.play.puzzles.seat import SomePuzzleSeat
from tombrobber.play.stored.standing import campaign_of
from tombrobber.play.story import Story

MoveT = TypeVar("MoveT")

_MOST_GROUPS_TOLD = 4  # Beyond this, the attempts are counted by their endings instead of told in order.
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


def attempts_summary(story: Story, par: int | None, is_heist: bool = False) -> str:
    """Return how each attempt at a won puzzle ended, with the undos and hints. It gives nothing away.

    An example is "swept x2, restarted, won in 12 (par 10); 4 undos, no hints".
    """
    won = f"won in {story.turns}" + (f" (par {par})" if par else "")
    if not story.endings:
        return f"{won} before{', hinted' if story.helped else ''}"
    failures = [ending for ending in story.endings if ending != "won"]
    groups = [(ending, len(list(run))) for ending, run in groupby(failures)]
    if len(groups) > _MOST_GROUPS_TOLD:
        groups = list(Counter(failures).items())
    parts = []
    for ending, count in groups:
        word = "swept" if ending == "lost" and not is_heist else ending
        parts.append(f"{word} x{count}" if count > 1 else word)
    undos, hints = (
        plural(count, noun) if count else f"no {noun}s"
        for count, noun in ((story.undos, "undo"), (story.hints, "hint"))
    )
    return f"{', '.join([*parts, won])}; {undos}, {hints}"


def result_for_author(seat: SomePuzzleSeat) -> str:
    """Return the line to send to whoever shared this puzzle, or "" unless it is a shared one that is won."""
    setup, story = seat.setup, seat.story
    if seat.status != "won" or not story.turns or not setup.sources or campaign_of(setup):
        return ""
    summary = attempts_summary(story, seat.score.par, setup.game == "heist")
    return f"{setup.title} '{seat.puzzle.shown_title}': {summary}"
