"""This module holds the commands that the plain mode has for any puzzle."""

from collections.abc import Callable
from functools import partial

from tombrobber.ai.adviser import Adviser, MoveT, StateT
from tombrobber.ai.search import finish
from tombrobber.core.errors import Refused
from tombrobber.lines.plain import Command
from tombrobber.play.puzzles.seat import PuzzleSeat, SomePuzzleSeat
from tombrobber.play.setup import Setup
from tombrobber.play.stored.progress import Progress
from tombrobber.play.stored.standing import finale_due, note_finale
from tombrobber.words.progress import finale
from tombrobber.words.puzzles import result_for_author


def puzzle_commands(
    seat: PuzzleSeat[Setup, StateT, object], adviser: Adviser[StateT, MoveT], say: Callable[[str], None]
) -> dict[str, Command]:
    """Return the commands that go back, share, redo and restart, keyed by the word that is typed."""
    return {
        "back": Command(
            partial(_back, seat, adviser), "from a lost position, return to the last that was not"
        ),
        "share": Command(lambda _: say(seat.code()), f"the {seat.puzzle.noun}'s code, for a friend"),
        "redo": Command(lambda _: seat.redo(), "play an undone move again"),
        "restart": Command(lambda _: seat.restart(), "go back to the start; undo reverses that"),
    }


def closing_lines(seat: SomePuzzleSeat, progress: Progress) -> list[str]:
    """Return what a win adds, if anything: the line for a shared puzzle's author, or a campaign's finale."""
    if line := result_for_author(seat):
        return [f"To tell its author: {line}"]
    if seat.status == "won" and (campaign := finale_due(seat.setup, progress)):
        note_finale(seat.setup, progress)
        return finale(seat.setup.game, campaign, progress)
    return []


def is_lost(adviser: Adviser[StateT, MoveT], state: StateT) -> bool:
    """Return True if the solver proves that this position cannot be won."""
    return finish(adviser.watch(state)).result == "unwinnable"


def _back(seat: PuzzleSeat[Setup, StateT, object], adviser: Adviser[StateT, MoveT], _: str) -> None:
    """Go back from a lost position to the last one that was not lost."""
    if not is_lost(adviser, seat.state):
        raise Refused("This position is not known to be lost.")
    played = finish(adviser.last_hope(seat.line))
    if played is None:
        raise Refused(f"This {seat.puzzle.noun} cannot be won from its start.")
    seat.go_back_to(played)
