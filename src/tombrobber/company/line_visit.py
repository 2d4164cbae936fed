"""A guest in a line mode."""

from tombrobber.company.visit import Visit
from tombrobber.lines.games import LINE_MODES
from tombrobber.lines.json_talk import JsonTalk
from tombrobber.lines.talk import Talk
from tombrobber.network.link import MOST_UNREAD, Link
from tombrobber.play.sessions.seat import AnySeat
from tombrobber.play.sessions.session import AnySession
from tombrobber.play.stored.progress import Progress
from tombrobber.play.stored.settings import Settings

_LONGEST_LINE = MOST_UNREAD


class LineVisit(Visit):
    def __init__(self, link: Link, settings: Settings, progress: Progress) -> None:
        super().__init__(link)
        self._settings, self._progress = settings, progress
        self._json = link.guest.mode == "json"
        self._newline = "\r\n" if link.guest.has_terminal else "\n"
        self._talk: Talk | None = None
        self._typed = bytearray()
        self._said: list[str] = []
        self._left = False
        self._last_byte = 0

    @property
    def settings(self) -> Settings:
        return self._settings

    @property
    def over(self) -> bool:
        return self._left or (self._talk is not None and self._talk.over)

    def _sit(self, seat: AnySeat, session: AnySession) -> None:
        modes = LINE_MODES[seat.setup.game]
        if self._json:
            self._talk = JsonTalk(seat, modes.report, self._said.append)
        else:
            self._talk = modes.plain(seat, self._settings, self._progress, self._said.append)
        self._talk.begin()

    def serve(self, now: float) -> float | None:
        if self._talk is None or not self.link.has_room:
            return None
        self._talk.catch_up()
        line = self._next_line()
        if line is not None:
            self._talk.hear(line)
        self._flush()
        return None if line is None else 0

    def _flush(self) -> None:
        self.link.send("".join(line + self._newline for line in self._said))
        self._said.clear()

    def _next_line(self) -> str | None:
        if b"\n" not in self._typed:
            ended = self.link.input_ended  # first, or his last bytes could slip in between
            data = self.link.take()
            del self._typed[_LONGEST_LINE:]
            if self.link.guest.has_terminal:
                self._edit(data)
            else:
                self._typed += data
            if ended and not self._typed.endswith(b"\n"):
                self._left = not self._typed
                self._typed += b"\n" if self._typed else b""
        line, newline, rest = self._typed.partition(b"\n")
        if not newline:
            return None
        self._typed = rest
        return line.decode("utf-8-sig", "replace").strip()

    def _edit(self, data: bytes) -> None:
        """With `ssh -t` his own terminal neither echoes nor erases, so that is done here."""
        echo = bytearray()
        for byte in data:
            if byte in b"\x03\x04":
                self._left = True
            elif byte == ord("\r") or (byte == ord("\n") and self._last_byte != ord("\r")):
                self._typed += b"\n"
                echo += b"\r\n"
            elif byte in b"\x08\x7f" and self._typed and not self._typed.endswith(b"\n"):
                del self._typed[-1]
                echo += b"\b \b"
            elif byte >= ord(" ") and byte != 0x7F:
                self._typed.append(byte)
                echo.append(byte)
            self._last_byte = byte
        if not self._json:
            self.link.send(echo.decode("ascii", "replace"))

    def _say_goodbye(self, farewell: str) -> None:
        if self._talk:
            self._talk.catch_up()
        if not self._json:
            self._said.append(farewell)
        self._flush()
        if self._json:
            self.link.warn(farewell + self._newline)
