"""Any puzzle in plain sentences."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import Any, ClassVar, Generic

from tombrobber.ai.adviser import MoveT, StateT
from tombrobber.ai.search import briefly, finish
from tombrobber.lines.conversation import JsonObject
from tombrobber.lines.plain import Command, LineModes, PlainConversation
from tombrobber.play.games import puzzle_kind
from tombrobber.play.puzzles.coach import DeadEnd
from tombrobber.play.puzzles.recording import EventT, PuzzleRecording
from tombrobber.play.puzzles.seat import PuzzleSeat, SomePuzzleSeat
from tombrobber.play.sessions.session import News
from tombrobber.play.stored.settings import Settings
from tombrobber.play.stored.standing import finale_is_due, next_game, note_finale
from tombrobber.words import commands
from tombrobber.words import puzzles as words
from tombrobber.words.progress import finale

_PAUSES_UNASKED = 100  # A search that nobody asked for gets about a tenth of a second for each move.
_PAUSES_FOR_A_CAUSE = 3000


class PuzzleConversation(
    PlainConversation[PuzzleSeat[StateT, MoveT, EventT], EventT], Generic[StateT, MoveT, EventT]
):
    """The plain mode of any puzzle.

    Each kind of puzzle adds its `wording`, how a position is told, and any commands of its own.
    """

    wording: ClassVar[words.SomeWording]

    def introduce(self) -> None:
        """Describe the whole puzzle, after its title."""

    def own_commands(self) -> dict[str, Command]:
        return {
            "moves": Command(
                lambda _: self.say(f"Moves: {', '.join(self.seat.legal()) or 'none'}."), "the legal moves"
            )
        }

    @abstractmethod
    def tell_position(self) -> None:
        """Say how a game that is still going on stands."""

    def commands(self) -> dict[str, Command]:
        seat = self.seat
        return super().commands() | {
            "redo": Command(lambda _: seat.redo(), "play an undone move again"),
            "restart": Command(lambda _: seat.restart(), "go back to the start; undo reverses that"),
            "hint": Command(self._hint, "a nudge; ask again for a little more, and at last the move"),
            "back": Command(self._back, "from a lost position, return to the last that was not"),
            "review": Command(self._review, "after a win over par, the turns that cost something"),
            "retry": Command(self._retry, "play again from a turn: retry 7"),
            "par": Command(self._par_line, "once you have solved it, a shortest line"),
            "share": Command(lambda _: self.say(seat.code()), f"the {seat.puzzle.noun}'s code, for a friend"),
        }

    def story(self, events: Sequence[EventT]) -> str:
        return " ".join(self.wording.sentences(events, self.names))

    def greet(self) -> None:
        seat = self.seat
        briefly(seat.coach.check_par(), _PAUSES_UNASKED)
        self.say(f"{seat.setup.title}: {seat.title}." + (f" Par {seat.score.par}." if seat.score.par else ""))
        self.introduce()

    def tell(self, news: News[EventT]) -> None:
        super().tell(news)
        if news.kind == "restart":
            self.say("Back at the start. Type undo to reverse that.")
        elif news.kind == "rewind":
            self.say(f"Back at turn {self.seat.turn}.")

    def prompt(self) -> None:
        seat = self.seat
        par_is_settled = briefly(seat.coach.check_par(), _PAUSES_UNASKED)
        if seat.status == "won":
            self._tell_win()
        elif seat.status == "lost":
            self.say(self.wording.how_lost(seat.turn), "Type undo, back, restart or quit.")
        else:
            watch = seat.coach.watch(self.settings.dead_end_notice)
            if par_is_settled and (dead_end := briefly(watch, _PAUSES_UNASKED)):
                self._tell_dead_end(dead_end, _PAUSES_UNASKED)
            self.tell_position()

    def _tell_dead_end(self, dead_end: DeadEnd, pauses: int) -> None:
        cause = briefly(self.seat.coach.cause(dead_end), pauses)
        way_back = f" Type back to return to turn {dead_end.turn}." if dead_end.turn else ""
        self.say(words.dead_end_told(self.wording, self.seat, dead_end, cause) + way_back)

    def _tell_win(self) -> None:
        seat, setup, progress = self.seat, self.seat.setup, self.progress
        self.say(words.solved(seat.score), *filter(None, [self.wording.idea(seat)]))
        if seat.score.is_over_par:
            self.say("Type review to hear where the turns went, or par for a shortest line.")
        if seat.is_practice:
            self.say("Type quit to go back to the editor.")
            return
        if finale_is_due(setup, progress):
            note_finale(setup, progress)
            self.say(*finale(setup, progress))
        self.offer_again()
        if line := words.result_line(self.wording, seat, progress, not self.settings.ascii):
            self.say(line if setup.as_daily else f"To tell its author: {line}")
        onward = next_game(setup, seat.status, progress)
        if onward and onward.sources and seat.place.rival != "other screen":
            self.say(f"Next: {commands.again(onward)}")

    def _hint(self, _: str) -> None:
        hint = finish(self.seat.coach.hint())
        if isinstance(hint, DeadEnd):
            self._tell_dead_end(hint, _PAUSES_FOR_A_CAUSE)
        else:
            self.say(words.hint_told(self.wording, self.seat, hint, by_ear=True).text)

    def _back(self, _: str) -> None:
        self.seat.go_back_to(finish(self.seat.coach.way_back()))

    def _spelt(self, moves: Sequence[object]) -> str:
        return puzzle_kind(self.seat.puzzle.folder).between_moves.join(map(str, moves))

    def _review(self, _: str) -> None:
        slips, frames = finish(self.seat.coach.review()), self.seat.recording().frames
        for slip in slips:
            lesson = words.slip_told(
                self.wording, slip, frames[slip.played].state, self.seat.moves, by_ear=True
            )
            self.say(f"{lesson} The better line: {self._spelt(slip.better)}.")
        self.say(f"Type retry {slips[0].turn}, or another turn, to play on from there.")

    def _retry(self, turn: str) -> None:
        self.seat.retry(int(turn) if turn.isdecimal() and len(turn) < 10 else 0)

    def _par_line(self, _: str) -> None:
        frames = finish(self.seat.recording().par_line(self.progress))
        self.say(f"Par {self.seat.score.par}: {self._spelt([frame.move for frame in frames[1:]])}.")


def reported_par(seat: SomePuzzleSeat) -> int | None:
    """Return par for a JSON object. It is looked for only if the puzzle's file states one."""
    if seat.puzzle.par:
        finish(seat.coach.check_par())
    return seat.score.par


def puzzle_modes(
    conversation: type[PuzzleConversation[Any, Any, Any]],
    report: Callable[[Any], JsonObject],
) -> LineModes[Any, Any]:
    def replay(recording: PuzzleRecording[Any, Any, Any], settings: Settings) -> Iterator[str]:
        for number, frame in enumerate(recording.frames[1:], 1):
            yield f"{number}. {' '.join(conversation.wording.sentences(frame.events, settings.names))}"

    return LineModes(conversation, report, replay)
