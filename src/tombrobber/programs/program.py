"""A program in a seat of Tomb Robber: it reads its own view as JSON, and answers with a move."""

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
    """`move` waits for the answer."""

    def __init__(self, seat: TombSeat, command: str, think_time: float) -> None:
        self._seat = seat
        self._think_time, self._next_time = think_time, max(think_time, FIRST_ANSWER_SECONDS)
        self._process = Process(command)
        self._refusals: list[str] = []
        self._closed = False

    def move(self) -> None:
        while not self._played(self._ask(self._question())):
            pass

    def _ask(self, question: str) -> str:
        seconds, self._next_time = self._next_time, self._think_time
        return self._process.ask(question, seconds)

    def _question(self) -> str:
        error = {"error": self._refusals[-1]} if self._refusals else {}
        return json.dumps({**report(self._seat), **error})

    def _played(self, answer: str) -> bool:
        try:
            self._seat.play(answer)
        except Refused as refusal:
            self._refusals.append(str(refusal))
            if len(self._refusals) == MOST_REFUSALS:
                raise self._process.stopped("three of its moves in a row were refused") from None
            return False
        self._refusals.clear()
        return True

    def win_by_forfeit(self, seed: str) -> None:
        """Tell the program that its rival has stopped playing, and close it."""
        you = self._seat.place.players[0]
        ending = {
            "status": "won",
            "phase": "over",
            "winner": you,
            "forfeit": self._seat.place.other_player,
            "seed": seed,
        }
        nothing_to_do: dict[str, object] = {
            "player": None,
            "legal": [],
            "outcomes": {},
            "hand": [],
            "to_fill": [],
        }
        self._closed = True
        self._process.tell(json.dumps(report(self._seat) | ending | nothing_to_do))
        self._process.close()

    def close(self) -> None:
        """If the game has ended, it is told how."""
        if self._closed:
            return
        self._closed, ended = True, self._seat.status != "playing"
        if ended:
            self._process.tell(self._question())
        self._process.close(gently=ended)


class BackgroundProgram(Program):
    """For the full screen, whose keys must not wait: the move comes later, through the mailbox."""

    def __init__(self, seat: TombSeat, command: str, think_time: float, mailbox: Mailbox) -> None:
        super().__init__(seat, command, think_time)
        self._mailbox = mailbox
        self._thinking = False
        mailbox.tasks.append(self._see_to_the_end)

    def move(self) -> None:
        if not self._thinking:
            self._thinking = True
            threading.Thread(target=self._await_answer, args=(self._question(),), daemon=True).start()

    def _await_answer(self, question: str) -> None:
        answer: str | Stopped
        try:
            answer = self._ask(question)
        except Stopped as stop:
            answer = stop
        self._mailbox.post(partial(self._answered, answer))

    def _answered(self, answer: str | Stopped) -> None:
        self._thinking = False
        if self._closed:
            return
        if isinstance(answer, Stopped):
            raise answer
        if not self._played(answer):
            self.move()

    def _see_to_the_end(self, now: float) -> None:
        if self._seat.status != "playing":
            self.close()

    def close(self) -> None:
        if not self._closed:
            self._mailbox.tasks.remove(self._see_to_the_end)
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
