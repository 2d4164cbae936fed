"""`--json`: one object out for each line in."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable

from tombrobber.core.errors import Refused
from tombrobber.play.sessions.seat import SomeSeat

Write = Callable[[str], None]
JsonObject = dict[str, object]


class Conversation(ABC):
    """A conversation with one seat. It reads nothing itself, so it serves any stream."""

    def __init__(self, write: Write) -> None:
        self._write = write
        self.over = False

    def say(self, *lines: str) -> None:
        for line in lines:
            self._write(line)

    @abstractmethod
    def begin(self) -> None: ...

    @abstractmethod
    def hear(self, line: str) -> None: ...

    @abstractmethod
    def catch_up(self) -> None:
        """Tell of what the other seat has done meanwhile."""


class JsonConversation(Conversation):
    def __init__(self, seat: SomeSeat, report: Callable[[SomeSeat], JsonObject], write: Write) -> None:
        super().__init__(write)
        self._seat, self._report = seat, report

    def begin(self) -> None:
        self._answer()

    def hear(self, line: str) -> None:
        try:
            self._seat.play(line, by_program=True)
        except Refused as refusal:
            self._answer(error=str(refusal))
        else:
            self._answer()

    def catch_up(self) -> None:
        news = self._seat.news()
        ended_a_game = any(piece.kind == "next-game" for piece in news)
        if ended_a_game or (news and not self._seat.waiting):
            self._answer()

    def _answer(self, **error: str) -> None:
        while self._seat.advance():
            pass
        self._seat.news()  # the object tells it all
        self.say(json.dumps({**self._report(self._seat), **error}))
