"""The base of the line modes, and the `--json` mode, which answers each line with one object."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import cast

from tombrobber.core.errors import Refused
from tombrobber.play.sessions.seat import SomeSeat
from tombrobber.play.sessions.sitting import Remark

Write = Callable[[str], None]
JsonObject = dict[str, object]


class Conversation(ABC):
    """Plays one seat by exchanging lines.

    It reads nothing itself, and writes through `write`, so it serves any stream. `over` becomes True when the
    player quits, or when a host begins a rematch, which sets `ends_in_rematch` too.
    """

    def __init__(self, write: Write) -> None:
        self._write = write
        self.over = self.ends_in_rematch = False

    def say(self, *lines: str) -> None:
        for line in lines:
            self._write(line)

    @abstractmethod
    def begin(self) -> None:
        """Write the opening lines, which tell how the game stands."""

    @abstractmethod
    def handle_line(self, line: str) -> None:
        """Act on one line from the player, and write the answer."""

    @abstractmethod
    def catch_up(self) -> None:
        """Tell the player what has happened since he was last told, such as the other seat's moves."""


class JsonConversation(Conversation):
    """Takes each line as a move, and answers with the object that `report` makes."""

    def __init__(self, seat: SomeSeat, report: Callable[[SomeSeat], JsonObject], write: Write) -> None:
        super().__init__(write)
        self._seat, self._report = seat, report

    def begin(self) -> None:
        self._write_report()

    def handle_line(self, line: str) -> None:
        word, _, rest = line.partition(" ")
        try:
            if self._seat.talk and word.lower() == "say":
                self._seat.talk.say(rest)
            else:
                self._seat.play(line, by_program=True)
        except Refused as refusal:
            self._write_report(error=str(refusal))
        else:
            self._write_report()

    def catch_up(self) -> None:
        """Write the JSON object when a game of the match has ended, or news ends the seat's wait."""
        news = self._seat.news()
        ended_a_game = any(piece.kind == "next-game" for piece in news)
        if ended_a_game or (news and not self._seat.waiting):
            self._write_report()

    def _write_report(self, **error: str) -> None:
        """Let automatic players move, and then write the position as one line of JSON, with any `error`."""
        while self._seat.advance():
            pass
        self._seat.news()  # The news is dropped, because the object reports it.
        report = self._report(self._seat)
        if self._seat.talk:
            said = [_said_event(remark) for remark in self._seat.talk.heard()]
            report["events"] = [*cast("list[JsonObject]", report["events"]), *said]
        self.say(json.dumps({**report, **error}))


def _said_event(remark: Remark) -> JsonObject:
    """Return a remark as a JSON event, with the keys of every game's events too, for bots that read them."""
    unused: JsonObject = {
        "side": None,
        "cause": None,
        "things": [],
        "cells": [],
        "token": None,
        "tethered": False,
    }
    return {"kind": "said", "text": remark.text, "player": remark.player, "at": remark.cell, **unused}
