"""The sentences that every puzzle shares, and the `Wording` that each kind adds to them."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import Any, Generic, NamedTuple

from tombrobber.ai.adviser import MoveT, StateT
from tombrobber.ai.search import Cause
from tombrobber.ai.slips import Slip
from tombrobber.core.grid import Cell
from tombrobber.core.text import plural
from tombrobber.play.attempts import Attempts
from tombrobber.play.puzzles.coach import DeadEnd, Hint
from tombrobber.play.puzzles.recording import EventT
from tombrobber.play.puzzles.seat import PuzzleSeat, SomePuzzleSeat
from tombrobber.play.scoring import Score
from tombrobber.play.stored.progress import Progress

_MOST_MARKS = 8
_MOST_GROUPS_TOLD = 4  # Beyond this, the attempts are counted by their endings instead of told in order.
NO_WIN_FOUND = "No win was found in a long search, but there is no proof that there is none."


class Aim(NamedTuple):
    """The next thing that a winning line achieves, as a sentence, and any cell that a screen should mark."""

    text: str
    cell: Cell | None = None


class Wording(ABC, Generic[StateT, MoveT, EventT]):
    """The sentences of one kind of puzzle.

    With `by_ear` they are for the plain mode, which has no marks or keys. `lost` is the word for a lost
    attempt in a result line, and `lost_banner` heads the screen of one.
    """

    lost, lost_banner = "lost", "LOST"

    @abstractmethod
    def sentences(self, events: Sequence[EventT], names: tuple[str, str]) -> list[str]:
        """Tell the events of one move."""

    @abstractmethod
    def aim(self, state: StateT, played: Sequence[str], ahead: Sequence[MoveT], by_ear: bool) -> Aim:
        """Return the next aim of the winning moves `ahead`, from the `state` that `played` has led to."""

    def instruction(self, move: MoveT, by_ear: bool) -> str:
        return f"play {move}"

    def how_lost(self, turn: int) -> str:
        return f"It was lost on turn {turn}."

    def why_lost(self, state: StateT, cause: Cause) -> str:
        """Explain a cause that this kind's adviser found."""
        return ""

    def idea(self, seat: PuzzleSeat[StateT, MoveT, EventT]) -> str:
        """Return what a win reveals. By default, one at par reveals the hint without its question."""
        ideas = [sentence for sentence in seat.puzzle.hint_sentences if not sentence.endswith("?")]
        return (
            f"The idea: {' '.join(ideas)}"
            if ideas and seat.setup.sources and not seat.score.is_over_par
            else ""
        )


SomeWording = Wording[Any, Any, Any]


def hint_told(wording: SomeWording, seat: SomePuzzleSeat, hint: Hint[Any], by_ear: bool) -> Aim:
    """Return the text of one step of the hints, and any cell that it points at."""
    if hint.step == "nudge":
        return Aim(f"Hint: {hint.nudge}")
    moves = hint.solution.moves
    if hint.step == "aim":
        aim = wording.aim(seat.state, seat.moves, moves, by_ear)
        return aim._replace(text=f"Hint: {aim.text}")
    last_turn = seat.adviser.winning_turn(seat.state, hint.solution)
    return Aim(f"Hint: {wording.instruction(moves[0], by_ear)}. That wins on turn {last_turn}.")


def dead_end_told(wording: SomeWording, seat: SomePuzzleSeat, dead_end: DeadEnd, cause: Cause | None) -> str:
    if dead_end.played is None:
        verdict = f"This {seat.puzzle.noun} cannot be won."
    else:
        verdict = "This position can no longer be won."
    return f"{verdict} {wording.why_lost(seat.state, cause)}".strip() if cause else verdict


def slip_told(
    wording: SomeWording, slip: Slip[Any], before: object, moves: Sequence[str], by_ear: bool
) -> str:
    """Return what a turn cost, and what would have been better. `before` is the position that began it."""
    played = ", ".join(moves[slip.played : slip.until])
    aim = wording.aim(before, moves[: slip.played], slip.better, by_ear).text
    return (
        f"Turn {slip.turn}: {played} cost {plural(slip.cost, 'turn')}. "
        f"You could still have won in {slip.best_turn}. {aim}"
    )


def solved(score: Score) -> str:
    hinted = ", with a hint" if score.hinted else ""
    par = f" Par is {score.par}: {plural(score.stars, 'star')}." if score.par else ""
    return f"Solved in {plural(score.turns, 'turn')}{hinted}.{par}"


def attempts_summary(attempts: Attempts, par: int | None, lost: str) -> str:
    """Return how each attempt at a won puzzle ended, with the undos and hints. It gives nothing away.

    An example is "swept x2, restarted, won in 12 (par 10); 4 undos, no hints", where `lost` is "swept".
    """
    won = f"won in {attempts.turns}" + (f" (par {par})" if par else "")
    if not attempts.endings:
        return f"{won} before{', hinted' if attempts.helped else ''}"
    failures = [lost if ending == "lost" else ending for ending in attempts.endings if ending != "won"]
    groups = [(ending, len(list(run))) for ending, run in groupby(failures)]
    if len(groups) > _MOST_GROUPS_TOLD:
        groups = list(Counter(failures).items())
    parts = [f"{word} x{count}" if count > 1 else word for word, count in groups]
    undos, hints = (
        plural(count, noun) if count else f"no {noun}s"
        for count, noun in ((attempts.undos, "undo"), (attempts.hints, "hint"))
    )
    return f"{', '.join([*parts, won])}; {undos}, {hints}"


def at_a_glance(attempts: Attempts, par: int | None, unicode: bool) -> str:
    """Return the stars and turns of a first win, and each attempt, as in "★★☆ 14 turns (par 12) ××✓"."""
    star, no_star, failed, won = "★☆×✓" if unicode else "*-x+"
    stars, failures = Score(attempts.turns, par).stars, sum(ending != "won" for ending in attempts.endings)
    marks = failed * failures if failures <= _MOST_MARKS else f"{failures}{failed}"
    turns, is_hinted = (
        plural(attempts.turns, "turn"),
        attempts.hints or (attempts.helped and not attempts.endings),
    )
    result = (
        f"{'!' if is_hinted else ''}{star * stars}{no_star * (3 - stars)} {turns} (par {par})"
        if par
        else turns
    )
    hints = f", {plural(attempts.hints, 'hint')}" if attempts.hints else ""
    if is_hinted and not hints:  # An early release did not count them.
        hints = ", hinted"
    return f"{result} {marks}{won}{hints}"


def result_line(wording: SomeWording, seat: SomePuzzleSeat, progress: Progress, unicode: bool) -> str:
    """Return the line for a friend after a daily, or for the author after a shared puzzle, or ""."""
    setup, attempts, par = seat.setup, seat.attempts, seat.score.par
    if seat.status != "won" or not attempts.turns:
        return ""
    if daily := setup.as_daily:
        return f"{daily.name}: {at_a_glance(attempts, par, unicode)}, streak {progress.streak(daily.series)}"
    if not setup.sources or setup.is_in_campaign:
        return ""
    return f"{setup.title} '{seat.puzzle.shown_title}': {attempts_summary(attempts, par, wording.lost)}"
