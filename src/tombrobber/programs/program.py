"""A program seated in Tomb Robber, which reads its own view as JSON, and answers with a move."""

import json
import threading
from functools import partial

from tombrobber.core.errors import Refused, Stopped
from tombrobber.lines.tomb.report import report
from tombrobber.mailbox import Mailbox
from tombrobber.play.line_up import SECOND
from tombrobber.play.sessions.session import SomeSession
from tombrobber.play.tomb.seat import TombSeat
from tombrobber.play.tomb.session import TombSession
from tombrobber.programs.process import Process

MOST_REFUSALS = 3
FIRST_ANSWER_SECONDS = 60.0  # The first answer has longer, since the program must also load.


class Program:
    """Plays one seat by asking a child process for each move, and waiting for its answer."""

    def __init__(self, seat: TombSeat, command: str, think_time: float) -> None:
        self._seat = seat
        self._think_time, self._next_time_limit = think_time, max(think_time, FIRST_ANSWER_SECONDS)
        self._process = Process(command)
        self._refusals: list[str] = []
        self._closed = False

    def move(self) -> None:
        """Ask the program until it gives a legal move, and play that. Raise `Stopped` if it fails to."""
        while not self._try_move(self._ask(self._question())):
            pass

    def _ask(self, question: str) -> str:
        seconds, self._next_time_limit = self._next_time_limit, self._think_time
        return self._process.ask(question, seconds)

    def _question(self) -> str:
        """Return the seat's view as a line of JSON, with the reason if the last answer was refused."""
        error = {"error": self._refusals[-1]} if self._refusals else {}
        return json.dumps({**report(self._seat), **error})

    def _try_move(self, answer: str) -> bool:
        """Play the program's answer, and return whether it was legal.

        Raise `Stopped` if it is the third in a row to be refused.
        """
        try:
            self._seat.play(answer)
        except Refused as refusal:
            self._refusals.append(str(refusal))
            if len(self._refusals) == MOST_REFUSALS:
                raise self._process.kill_for("three of its moves in a row were refused") from None
            return False
        self._refusals.clear()
        return True

    def win_by_forfeit(self, seed: str) -> None:
        """Tell the program that its rival has stopped playing, and close it."""
        place, ending = self._seat.place, report(self._seat)
        ending.update(status="won", phase="over", winner=place.players[0], forfeit=place.other_player)
        ending.update(seed=seed, player=None, legal=[], outcomes={}, hand=[], to_fill=[])
        self._closed = True
        self._process.tell(json.dumps(ending))
        self._process.close()

    def close(self) -> None:
        """End the program, first telling it the result if the game is over. A second call does nothing."""
        if self._closed:
            return
        self._closed, ended = True, self._seat.status != "playing"
        if ended:
            self._process.tell(self._question())
        self._process.close(gently=ended)


class BackgroundProgram(Program):
    """Waits for each answer on another thread, so that the full screen still responds."""

    def __init__(self, seat: TombSeat, command: str, think_time: float, mailbox: Mailbox) -> None:
        super().__init__(seat, command, think_time)
        self._mailbox = mailbox
        self._thinking = False
        mailbox.tasks.append(self._close_if_game_over)

    def move(self) -> None:
        """Ask for a move, unless one is awaited, and return at once. The mailbox plays it later."""
        if not self._thinking:
            self._thinking = True
            threading.Thread(target=self._await_answer, args=(self._question(),), daemon=True).start()

    def _await_answer(self, question: str) -> None:
        """Ask the program, on a background thread, and post its answer or its failure to the mailbox."""
        answer: str | Stopped
        try:
            answer = self._ask(question)
        except Stopped as stop:
            answer = stop
        self._mailbox.post(partial(self._handle_answer, answer))

    def _handle_answer(self, answer: str | Stopped) -> None:
        """Play the answer on the main thread, and ask again if it is refused. Raise it if it is a failure."""
        self._thinking = False
        if self._closed:
            return
        if isinstance(answer, Stopped):
            raise answer
        if not self._try_move(answer):
            self.move()

    def _close_if_game_over(self, now: float) -> None:
        if self._seat.status != "playing":
            self.close()

    def close(self) -> None:
        if not self._closed:
            self._mailbox.tasks.remove(self._close_if_game_over)
        super().close()


def seat_program(session: SomeSession, command: str, think_time: float, mailbox: Mailbox | None) -> Program:
    """Start a program as player 2 of a tomb. Given a mailbox, it thinks in the background."""
    assert isinstance(session, TombSession)
    seat = TombSeat(session, session.setup.line_up.place_of(SECOND))
    program = (
        BackgroundProgram(seat, command, think_time, mailbox)
        if mailbox
        else Program(seat, command, think_time)
    )
    session.movers[SECOND] = program.move
    return program
