"""Serve a guest in plain sentences or in JSON."""

import re

from tombrobber.hosting.line_editing import EditedLines
from tombrobber.hosting.visit import PAUSED, RESUMED, Visit
from tombrobber.lines.conversation import Conversation, JsonConversation
from tombrobber.lines.games import line_modes_of
from tombrobber.network.link import MOST_UNREAD, Link
from tombrobber.play.sessions.seat import SomeSeat
from tombrobber.play.sessions.session import SomeSession
from tombrobber.play.stored.progress import Progress
from tombrobber.play.stored.settings import Settings

_LONGEST_LINE = MOST_UNREAD


class LineVisit(Visit):
    """Passes lines between a guest's link and a `Conversation`."""

    def __init__(self, link: Link, settings: Settings, progress: Progress) -> None:
        super().__init__(link)
        self._settings, self._progress = settings, progress
        self._json = link.guest.mode == "json"
        self._newline = "\r\n" if link.guest.has_terminal else "\n"
        self._conversation: Conversation | None = None
        self._typed = bytearray()
        self._unsent: list[str] = []
        self._left = False
        self._editor = EditedLines(link) if link.guest.has_terminal and not self._json else None

    @property
    def settings(self) -> Settings:
        return self._settings

    @property
    def over(self) -> bool:
        left = self._editor.left if self._editor else self._left
        return left or (self._conversation is not None and self._conversation.over)

    def _show_game(self, seat: SomeSeat, session: SomeSession) -> None:
        modes = line_modes_of(seat.setup.game)
        if self._json:
            self._conversation = JsonConversation(seat, modes.report, self._unsent.append)
        else:
            self._conversation = modes.plain(seat, self._settings, self._progress, self._unsent.append)
        self._conversation.begin()

    def serve(self, now: float) -> float | None:
        """Tell the guest the news, and answer at most one of his lines, if his link can take output.

        Return 0 if more input may be waiting, or None if nothing is due until the mailbox is woken.
        """
        if self._conversation is None or not self.link.can_send:
            return None
        self._conversation.catch_up()
        line = self._editor.next_line() if self._editor else self._next_unedited_line()
        if line is not None:
            self._conversation.handle_line(line)
        self._flush()
        return 0 if line is not None or (self._editor and self._editor.has_keys) else None

    def _flush(self) -> None:
        if self._editor and self._unsent:
            self._editor.show("".join(f"{line}\n" for line in self._unsent))
        else:
            self.link.send("".join(line + self._newline for line in self._unsent))
        self._unsent.clear()

    def _send_notice(self, text: str) -> None:
        """Send text that is no part of the game. In JSON mode it goes to standard error."""
        if self._json:
            self._flush()
            self.link.send_error(text + self._newline)
        else:
            self._unsent.append(text)
            self._flush()

    def pause(self) -> None:
        """In JSON mode the input is kept, because a program would not know to send its move again."""
        if not self._json:
            self.link.drop_input()
        self._send_notice("The host has paused the game." if self._json else PAUSED)

    def resume(self) -> None:
        if not self._json:
            self.link.accept_input()
        self._send_notice(RESUMED)

    def _next_unedited_line(self) -> str | None:
        """Return the guest's next whole line, or None if there is none yet. Note whether he has left."""
        if b"\n" not in self._typed:
            ended = self.link.input_ended  # Read this first, or his last bytes could slip in between.
            data = self.link.take_input()
            del self._typed[_LONGEST_LINE:]
            if self.link.guest.has_terminal:  # A terminal sends Enter as CR, and Ctrl-C and Ctrl-D as bytes.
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
        if self._conversation:
            self._conversation.catch_up()
        self._send_notice(farewell)
