"""`--json`: one object out for each line in."""

import json
from collections.abc import Callable
from typing import Any

from tombrobber.core.errors import Refused
from tombrobber.lines.talk import Talk, Write
from tombrobber.play.sessions.seat import AnySeat

Report = Callable[[Any], dict[str, Any]]


class JsonTalk(Talk):
    def __init__(self, seat: AnySeat, report: Report, write: Write) -> None:
        super().__init__(write)
        self._seat, self._report = seat, report

    def begin(self) -> None:
        self._answer()

    def hear(self, line: str) -> None:
        try:
            self._seat.play_for_program(line)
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
        self.say(json.dumps(self._report(self._seat) | error))
