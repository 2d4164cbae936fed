"""This module turns what Treasure Slider's solver finds into hints, explanations and reviews."""

from collections.abc import Callable, Sequence

from tombrobber.ai.search import Solution
from tombrobber.ai.slider.causes import Cause
from tombrobber.ai.slider.slips import Slip
from tombrobber.core.puzzle import cell_name
from tombrobber.core.slider import engine
from tombrobber.core.slider.moves import Move
from tombrobber.core.slider.state import State
from tombrobber.core.slider.tricks import TRICKS, first_use
from tombrobber.core.text import plural
from tombrobber.play.puzzles.seat import HintLadder
from tombrobber.play.slider.seat import SliderSeat
from tombrobber.play.stored.settings import Settings
from tombrobber.words.puzzles import TOO_LARGE_FOR_A_HINT, Hint, no_win
from tombrobber.words.slider.aims import next_aim
from tombrobber.words.slider.game import TOKEN

TOO_LARGE = "This board is too large to review."
NO_SHORTER = "No win is shorter."
IDEAS = {
    "stuck": "A token with no slide to make may wait, even in the open.",
    "let-go": "A pair that has tethered can let go, and one of them move alone.",
    "reunion": "A pair can let go, move apart, and then tether again.",
    "ambush": "The tokens can meet and tether in the open, outside every zone.",
    "rescue": "On the wave's own turn, a token can take its partner in tow, and pull both out of the open.",
    "tempo": "If one of a pair waits in a zone, the other tows twice running.",
}


class Hints:
    """`Hints` gives a little more away each time: a riddle's trick, the next aim, and then the move."""

    def __init__(self, seat: SliderSeat) -> None:
        self._seat = seat
        self._ladder = HintLadder()

    def next(self, solution: Solution[Move]) -> Hint[Move]:
        """Return the next hint, given the solver's result for this position.

        One that helps counts as a hint used.
        """
        seat, state, moves = self._seat, self._seat.state, solution.moves
        if solution.result == "unwinnable":
            return Hint(no_win(seat))
        if not moves:
            return Hint(TOO_LARGE_FOR_A_HINT)
        seat.count_hint()
        trick_lies_ahead = (_turn_of_trick(seat, moves) or 0) > state.played
        step = self._ladder.next_step(state, idea_would_help=trick_lies_ahead)
        if step == "idea":
            return Hint(f"Hint: {IDEAS[state.board.trick]}", "the next aim")
        if step == "aim":
            travels = [move for move in map(engine.parse, seat.moves) if move.to]
            towing = any(move.tethered for move in travels[-1:])
            return Hint(f"Hint: {next_aim(state, moves, towing)}", "the move")
        advice = f"play {moves[0]}" if moves[0].to else "wait"
        advice += ", with the tether" if moves[0].tethered else ""
        return Hint(f"Hint: {advice}. That wins in {plural(len(moves), 'turn')} from here.", move=moves[0])


class Crosses:
    """`Crosses` is the switch for marking the moves that the wave would catch.

    Until the player switches it, it follows his settings, but is off on a riddle, where the marks could give
    the answer away. `settings` is a function because they may change during the game.
    """

    def __init__(self, seat: SliderSeat, settings: Callable[[], Settings]) -> None:
        self._seat, self._settings = seat, settings
        self._switched_to: bool | None = None

    @property
    def on(self) -> bool:
        """This is True if the moves that the wave would catch are to be marked."""
        if self._switched_to is None:
            return self._settings().warnings and not self._seat.state.board.trick
        return self._switched_to

    def switch(self) -> None:
        """Turn the marks on if they are off, and off if they are on."""
        self._switched_to = not self.on


def _turn_of_trick(seat: SliderSeat, ahead: Sequence[Move] = ()) -> int | None:
    """Return the turn on which the board's trick is first played, in the game so far and then `ahead`.

    Return None if it is not played, or if the board names no known trick.
    """
    trick = seat.state.board.trick
    if trick not in TRICKS:
        return None
    index = first_use(trick, seat.line[0], [*map(engine.parse, seat.moves), *ahead])
    return None if index is None else index + 1


def trick_revealed(seat: SliderSeat) -> str:
    """Return sentences that explain a riddle's trick once it is won, or else an empty string."""
    trick = seat.state.board.trick
    if seat.status != "won" or trick not in TRICKS:
        return ""
    if turn := _turn_of_trick(seat):
        return f"The trick came on turn {turn}. {IDEAS[trick]}"
    return f"You won without this riddle's trick. {IDEAS[trick]}"


def why_lost(state: State, cause: Cause | None) -> str:
    """Return a sentence that says why a position cannot be won, or an empty string if `cause` is None."""
    if cause is None:
        return ""
    name = "a token" if cause.token is None else TOKEN[cause.token]
    cell = cell_name(cause.cell) if cause.cell else ""
    return {
        "next-wave": f"Whatever is played, the wave of turn {state.played + state.wave_in} catches {name}.",
        "pacing": f"Pacing forbids {name} to slide back to {cell}, and nothing else will do.",
        "both-carry": "Both carry, so they cannot tether.",
        "waves": "Every way to finish runs into a wave.",
        "load": f"{name} can no longer get its item home.",
        "item": f"{name} can no longer bring {cell} home.",
    }[cause.kind]


def slip_heading(slip: Slip, moves: Sequence[str]) -> str:
    """Return a sentence that names a wasteful move, its turn, and how many turns it cost."""
    return f"Turn {slip.played + 1}: {moves[slip.played]} cost {plural(slip.cost, 'turn')}."


def slip_lesson(slip: Slip, before: State) -> str:
    """Return sentences that give the move that was better than a slip, and what it aims at."""
    total = slip.played + len(slip.better)
    return f"{slip.better[0]} would have kept a win in {total}. {next_aim(before, slip.better)}"
