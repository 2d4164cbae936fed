"""Echo and edit lines for a guest whose terminal, over ssh, does neither.

asyncssh's own editor runs in the server's thread, where nothing limits the echo to a guest who does not read
it. This one runs on the main thread, and only while the link can take output.
"""

from collections import deque
from time import monotonic

from tombrobber.core.text import printable
from tombrobber.network.link import Link
from tombrobber.toolkit.drawing.canvas import text_width
from tombrobber.toolkit.interface.keys import Press
from tombrobber.toolkit.terminal.decoder import Decoder

_HISTORY_LINES, _LONGEST_LINE = 100, 1024
_KEYS_PER_CALL = 64  # One key can redraw a whole line, so more at once would keep the host waiting.
_KEYS = {
    b"\r": "enter",
    b"\n": "enter",
    b"\t": "tab",
    b"\x7f": "backspace",
    b"\x08": "backspace",
    b"\x01": "home",
    b"\x05": "end",
    b"\x1b[1~": "home",
    b"\x1b[3~": "delete",
    b"\x1b[4~": "end",
} | {
    start + letter: name
    for start in (b"\x1b[", b"\x1bO")
    for letter, name in {
        b"A": "up",
        b"B": "down",
        b"C": "right",
        b"D": "left",
        b"H": "home",
        b"F": "end",
    }.items()
}


class EditedLines:
    """A guest's keys, as lines. `left` is set by Ctrl-C, by Ctrl-D on an empty line, and by the input's end.

    The line is drawn with backspaces and spaces, which every terminal has. Those cannot go up a row, so a
    line that is wider than the window scrolls sideways.
    """

    def __init__(self, link: Link) -> None:
        self.left = False
        self._link, self._decoder = link, Decoder(_KEYS)
        self._presses: deque[Press] = deque()
        self._history: deque[str] = deque(maxlen=_HISTORY_LINES)
        self._recalled = 0  # How many lines back in the history the present one is from.
        self._before = self._after = ""  # The line, on each side of the cursor.
        self._shown = "", ""

    @property
    def has_keys(self) -> bool:
        return bool(self._presses) and not self.left

    def next_line(self) -> str | None:
        """Process some of the waiting keys. Return the line that one of them finished, if any."""
        if not self._presses:
            ended = self._link.input_ended  # Read this first, or his last bytes could slip in between.
            if data := self._link.take_input():
                self._decoder.expire(monotonic())  # An Esc from long ago begins no sequence.
                self._presses += self._decoder.feed(data, monotonic())
            self.left = self.left or (ended and not self._presses)
        for _ in range(_KEYS_PER_CALL):
            if not self.has_keys:
                break
            press = self._presses.popleft()
            if press.key == "enter":
                return self._finish_line()
            self._edit(press)
        self._draw(self._before, self._after)
        return None

    def show(self, text: str) -> None:
        """Print text above the line that is being typed."""
        self._draw("", "")
        self._link.send(text.replace("\n", "\r\n"))
        self._draw(self._before, self._after)

    def _finish_line(self) -> str:
        line = self._before + self._after
        self._draw(line, "")
        self._link.send("\r\n")
        self._before, self._after, self._shown, self._recalled = "", "", ("", ""), 0
        if line.strip():
            self._history.append(line)
        return line.strip()

    def _edit(self, press: Press) -> None:
        before, after = self._before, self._after
        if press.key == "ctrl-c" or (press.key == "ctrl-d" and not before + after):
            self.left = True
        elif press.key in ("up", "down"):
            self._recalled = max(
                0, min(len(self._history), self._recalled + (1 if press.key == "up" else -1))
            )
            self._before, self._after = self._history[-self._recalled] if self._recalled else "", ""
        elif text := " " if press.key == "tab" else press.text:
            self._before += printable(text)[: _LONGEST_LINE - len(before + after)]
        else:
            self._before, self._after = {
                "left": (before[:-1], before[-1:] + after),
                "right": (before + after[:1], after[1:]),
                "home": ("", before + after),
                "end": (before + after, ""),
                "backspace": (before[:-1], after),
                "delete": (before, after[1:]),
                "ctrl-u": ("", ""),
                "ctrl-k": (before, ""),
                "ctrl-w": (before[: before.rstrip().rfind(" ") + 1], after),
            }.get(press.key, (before, after))

    def _draw(self, before: str, after: str) -> None:
        """Show as much of this text round the cursor as fits on one row."""
        room = max(20, min(self._link.size[0] or 80, 500)) - 1
        before, after = before[-room:], after[:room]
        while text_width(before) > room:
            before = before[1:]
        while text_width(before + after) > room:
            after = after[:-1]
        (old_before, old_after), self._shown = self._shown, (before, after)
        if after == old_after and not after and before.startswith(old_before):
            self._link.send(
                before.removeprefix(old_before)
            )  # A screen reader then speaks only the new letters.
        elif (before, after) != (old_before, old_after):
            rubbed = max(0, text_width(old_before + old_after) - text_width(before + after))
            back = "\b" * (rubbed + text_width(after))
            self._link.send("\b" * text_width(old_before) + before + after + " " * rubbed + back)
