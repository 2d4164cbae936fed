"""This module edits lines for a guest whose terminal, over ssh, neither echoes nor edits what he types.

asyncssh would run its editor in the server's thread, where nothing limits the echo to a guest who does not
read it. So the editor is driven from the main thread instead.
"""

import codecs
from typing import cast

from asyncssh import SSHServerChannel, SSHServerSession
from asyncssh.editor import SSHLineEditor

from tombrobber.network.link import Link

_HISTORY_LINES, _LONGEST_LINE = 100, 1024
_KEYS_PER_CALL = 64  # One key can redraw a whole line, so more at once would keep the host waiting.


class EditedLines:
    """`EditedLines` turns a guest's keys into lines.

    To asyncssh's editor it acts as both channel and session.
    """

    def __init__(self, link: Link) -> None:
        self.left = False  # Ctrl-C, Ctrl-D on an empty line, and the end of the input all set this.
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
        """This is True if keys are waiting to be processed, and the guest has not left."""
        return bool(self._typed) and not self.left

    def next_line(self) -> str | None:
        """Process some of the waiting keys. Return the line that one of them finished, or else None."""
        ended = self._link.input_ended  # This is read first, or his last bytes could slip in between.
        self._typed = self._typed or self._decoder.decode(self._link.take_input())
        self.left = self.left or (ended and not self._typed)
        for _ in range(_KEYS_PER_CALL):
            if self._line is not None or not self.has_keys:
                break
            key, self._typed = self._typed[0], self._typed[1:]
            if not (key == "\n" and self._after_return):  # Some clients send Enter as CR LF.
                self._editor.process_input(key, None)
            self._after_return = key == "\r"
        line, self._line = self._line, None
        return line

    def show(self, text: str) -> None:
        """Print text above the line that is being typed."""
        self._editor.process_output(text)

    # asyncssh's editor calls the methods below.

    def write(self, text: str) -> None:
        """Send the editor's output to the guest."""
        self._link.send(text)

    def data_received(self, line: str, datatype: None) -> None:
        """Keep a finished line for `next_line` to return."""
        self._line = line.strip()

    def soft_eof_received(self) -> None:
        """Note that the guest has left, by pressing Ctrl-D on an empty line."""
        self.left = True

    def break_received(self, milliseconds: int) -> None:
        """Note that the guest has left, by pressing Ctrl-C."""
        self.left = True
