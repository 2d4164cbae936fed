"""Line editing for a guest with a terminal, which over ssh neither echoes nor edits what he types.

asyncssh would run its editor in the server's thread, where nothing limits the echo to a guest who does not
read it. So the editor is driven from here, and this class stands in for both its channel and its session.
"""

import codecs
from typing import cast

from asyncssh import SSHServerChannel, SSHServerSession
from asyncssh.editor import SSHLineEditor

from tombrobber.network.link import Link

_HISTORY_LINES, _LONGEST_LINE = 100, 1024
_KEYS_A_TURN = 64  # One key can redraw a whole line, so the host's turn comes round after this many.


class EditedLines:
    def __init__(self, link: Link) -> None:
        self.left = False  # This is set by Ctrl-C, or by Ctrl-D on an empty line.
        self._link = link
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._typed = ""
        self._line: str | None = None
        self._after_return = False
        self._editor = SSHLineEditor(
            cast("SSHServerChannel[str]", self),
            cast("SSHServerSession[str]", self),
            True,
            _HISTORY_LINES,
            _LONGEST_LINE,
            link.guest.env["TERM"],
            max(20, min(link.size[0] or 80, 500)),
        )

    @property
    def has_keys(self) -> bool:
        return bool(self._typed) and not self.left

    def next_line(self) -> str | None:
        """Edit with some of the keys that have come, and return a line if one of them ended it."""
        ended = self._link.input_ended  # This is read first, or his last bytes could slip in between.
        self._typed = self._typed or self._decoder.decode(self._link.take())
        self.left = self.left or (ended and not self._typed)
        for _ in range(_KEYS_A_TURN):
            if self._line is not None or not self.has_keys:
                break
            key, self._typed = self._typed[0], self._typed[1:]
            if not (key == "\n" and self._after_return):  # Some clients send Enter as both.
                self._editor.process_input(key, None)
            self._after_return = key == "\r"
        line, self._line = self._line, None
        return line

    def show(self, text: str) -> None:
        """Print text above the line that is being typed."""
        self._editor.process_output(text)

    # The editor calls the rest.

    def write(self, text: str) -> None:
        self._link.send(text)

    def data_received(self, line: str, datatype: None) -> None:
        self._line = line.strip()

    def soft_eof_received(self) -> None:
        self.left = True

    def break_received(self, milliseconds: int) -> None:
        self.left = True
