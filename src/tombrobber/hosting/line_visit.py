"""A guest in a line mode."""

import re

from tombrobber.hosting.visit import PAUSED, RESUMED, Visit
from tombrobber.lines.conversation import Conversation, JsonConversation
from tombrobber.lines.games import line_modes_of
from tombrobber.network.line_editing import EditedLines
from tombrobber.network.link import MOST_UNREAD, Link
from tombrobber.play.sessions.seat import SomeSeat
from tombrobber.play.sessions.session import SomeSession
from tombrobber.play.stored.progress import Progress
from tombrobber.play.stored.settings import Settings

_LONGEST_LINE = MOST_UNREAD


class LineVisit(Visit):
    def __init__(self, link: Link, settings: Settings, progress: Progress) -> None:
        super().__init__(link)
        self._settings, self._progress = settings, progress
        self._json = link.guest.mode == "json"
        self._newline = "\r\n" if link.guest.has_terminal else "\n"
        self._talk: Conversation | None = None
        self._typed = bytearray()
        self._said: list[str] = []
        self._left = False
        self._editor = EditedLines(link) if link.guest.has_terminal and not self._json else None

    @property
    def settings(self) -> Settings:
        return self._settings

    @property
    def over(self) -> bool:
        left = self._editor.left if self._editor else self._left
        return left or (self._talk is not None and self._talk.over)

    def _sit(self, seat: SomeSeat, session: SomeSession) -> None:
        modes = line_modes_of(seat.setup.game)
        if self._json:
            self._talk = JsonConversation(seat, modes.report, self._said.append)
        else:
            self._talk = modes.plain(seat, self._settings, self._progress, self._said.append)
        self._talk.begin()

    def serve(self, now: float) -> float | None:
        if self._talk is None or not self.link.has_room:
            return None
        self._talk.catch_up()
        line = self._editor.next_line() if self._editor else self._next_line()
        if line is not None:
            self._talk.hear(line)
        self._flush()
        return 0 if line is not None or (self._editor and self._editor.has_keys) else None

    def _flush(self) -> None:
        if self._editor and self._said:
            self._editor.show("".join(f"{line}\n" for line in self._said))
        else:
            self.link.send("".join(line + self._newline for line in self._said))
        self._said.clear()

    def _tell(self, text: str) -> None:
        """Say something that is no part of the game, which in JSON goes to standard error."""
        if self._json:
            self._flush()
            self.link.warn(text + self._newline)
        else:
            self._said.append(text)
            self._flush()

    def pause(self) -> None:
        """A program's move is kept, since it would not know to send it again."""
        if not self._json:
            self.link.drop_input()
        self._tell("The host has paused the game." if self._json else PAUSED)

    def resume(self) -> None:
        if not self._json:
            self.link.accept_input()
        self._tell(RESUMED)

    def _next_line(self) -> str | None:
        if b"\n" not in self._typed:
            ended = self.link.input_ended  # first, or his last bytes could slip in between
            data = self.link.take()
            del self._typed[_LONGEST_LINE:]
            if self.link.guest.has_terminal:  # It sends Enter as a return, and Ctrl-C and Ctrl-D as bytes.
                self._left = b"\x03" in data or b"\x04" in data
                data = re.sub(rb"\r\n?", b"\n", data)
            self._typed += data
            if ended and not self._typed.endswith(b"\n"):
                self._left = not self._typed
                self._typed += b"\n" if self._typed else b""
        line, newline, rest = self._typed.partition(b"\n")
        if not newline:
            return None
        self._typed = rest
        return line.decode("utf-8-sig", "replace").strip()

    def _say_goodbye(self, farewell: str) -> None:
        if self._talk:
            self._talk.catch_up()
        self._tell(farewell)
