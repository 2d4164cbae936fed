"""Turn a terminal's bytes into presses, however a link splits a sequence or a paste.

Bytes that may be the start of a sequence are held until more come. A lone Esc is such a start, so it counts
as a key only after a short silence. A paste is collected up to its closing mark. We ask the terminal nothing,
so no reply is awaited: one that was meant for another program is skipped only if it comes in one piece.
"""

import codecs
import re
from collections.abc import Mapping

from tombrobber.toolkit.interface.keys import Press

ESCAPE_DELAY = 0.05  # An Esc with nothing after it for this many seconds is the key itself.
LONGEST_PASTE = 40_000  # Any further bytes of a paste are read and dropped.
_LATE_TAIL = 1.0  # For this long after such an Esc, the rest of a sequence is still taken for one.
_PASTE_TIMEOUT = 10.0  # A paste that has lost its end is ended after this long with nothing but single keys.
_LONGEST_KEY = 8
_LONGEST_SEQUENCE = 256

_PASTE_START, _PASTE_END = b"\x1b[200~", b"\x1b[201~"
_ALT_OR_SEQUENCE = b"\x1b[", b"\x1bO"  # Each begins a sequence, and is also what Alt and that key send.
_TEXT = re.compile(rb"[^\x00-\x1f\x7f]+")
_WHOLE = re.compile(
    rb"""\x1b(?:
        \[M...                          # a click, in the oldest form
      | \[\[[A-E] | \[\d+\$             # keys of the Linux console, and of rxvt
      | \[(?![M\[])[0-?]*[ -/]*[@-~]
      | O\d*[@-~]
      | [\]P_][^\x07\x1b]*(?:\x07|\x1b\\)   # a reply
      | [ -NP-Z\\-~\x7f]                # Alt and a key
    )""",
    re.VERBOSE | re.DOTALL,
)
_BEGUN = re.compile(rb"\x1b(?:\[M.{0,2}|\[\[|\[[0-?]*[ -/]*|O\d*)?", re.DOTALL)
_MOUSE = re.compile(rb"\x1b\[<(\d{1,5});(\d{1,5});(\d{1,5})M")
_RESIZE = re.compile(rb"\x1b\[48;[\d;]*t")
_BUTTONS = {0: "click", 32: "drag", 64: "wheel-up", 65: "wheel-down"}


class Decoder:
    def __init__(self, keys: Mapping[bytes, str], encoding: str = "utf-8") -> None:
        """`keys` names the sequences and control characters that this terminal sends."""
        self._keys, self._encoding = keys, encoding
        self._text = codecs.getincrementaldecoder(encoding)("ignore")
        self._held = b""
        self._paste: bytearray | None = None
        self._after_return = False
        self._heard_at = self._pasted_at = 0.0
        self._escaped_at: float | None = None

    def feed(self, data: bytes, now: float) -> list[Press]:
        """Return the presses that these bytes complete."""
        presses = self._give_up_waiting(data, now)
        if self._paste is None or len(data) > _LONGEST_KEY:
            self._pasted_at = now
        if self._escaped_at is not None and now < self._escaped_at + _LATE_TAIL and re.match(rb"\[|O.", data):
            data = b"\x1b" + data
        data, self._held = self._held + data, b""
        self._heard_at, self._escaped_at = now, None
        at = 0
        while at < len(data):
            at = self._read(data, at, presses)
        return presses

    def wait(self, now: float) -> float | None:
        """Return the seconds until `expire` will give an Esc, or None if none is being held."""
        return max(0, self._heard_at + ESCAPE_DELAY - now) if self._lone_escape else None

    def expire(self, now: float) -> list[Press]:
        """Return a held Esc as a press, once nothing has followed it in time."""
        if self.wait(now) != 0:
            return []
        self._held, self._escaped_at = b"", now
        return [Press("esc")]

    @property
    def _lone_escape(self) -> bool:
        return self._held == b"\x1b" and self._paste is None

    def _give_up_waiting(self, data: bytes, now: float) -> list[Press]:
        """Stop waiting for an end that `data` is too late to be. Return the paste, if one was open."""
        if self._paste is not None:
            if now - self._pasted_at <= _PASTE_TIMEOUT:
                return []
            self._held = b""
            return [self._end_paste(self._paste)]
        is_typed = len(data) == 1 and data not in b"ABCDHF"  # These end the arrows, Home and End.
        if self._held in _ALT_OR_SEQUENCE and is_typed and now - self._heard_at > ESCAPE_DELAY:
            self._held = b""
        return []

    def _read(self, data: bytes, at: int, presses: list[Press]) -> int:
        """Read one piece of `data` from `at`, and add its presses. Return where the next piece begins."""
        after_return, self._after_return = self._after_return, False
        if self._paste is not None:
            return self._read_paste(self._paste, data, at, presses)
        if text := _TEXT.match(data, at):
            chars = self._text.decode(text[0])
            presses += [_press_of_character(char) for char in chars if char >= "\xa0" or char.isascii()]
            return text.end()
        self._text.reset()
        byte = data[at : at + 1]
        if byte == b"\x1b":
            return self._read_sequence(data, at, presses)
        self._after_return = byte == b"\r"
        if not (after_return and byte == b"\n"):  # Some links send Enter as both.
            presses.append(Press(self._keys.get(byte) or f"ctrl-{chr(byte[0] ^ 64).lower()}"))
        return at + 1

    def _read_sequence(self, data: bytes, at: int, presses: list[Press]) -> int:
        """Read the escape sequence at `at`, or hold it if it is not whole yet. Return where it ends."""
        if whole := _WHOLE.match(data, at):
            if whole[0] == _PASTE_START:
                self._paste = bytearray()
            elif press := self._press_for(whole[0]):
                presses.append(press)
            return whole.end()
        begun = _BEGUN.match(data, at)
        assert begun is not None  # An Esc alone is enough to match.
        if begun.end() == len(data):
            self._held = begun[0][:_LONGEST_SEQUENCE]
        elif begun[0] == b"\x1b":
            presses.append(Press("esc"))
        return begun.end()

    def _press_for(self, sequence: bytes) -> Press | None:
        """Return the press that a whole sequence stands for, or None if it means nothing to us."""
        if mouse := _MOUSE.fullmatch(sequence):
            return _press_of_mouse(*map(int, mouse.groups()))
        if sequence.startswith(b"\x1b[M"):
            return _press_of_mouse(*(byte - 32 for byte in sequence[3:]))
        if _RESIZE.fullmatch(sequence):
            return Press("resize")
        name = self._keys.get(sequence)
        return Press(name) if name else None

    def _read_paste(self, paste: bytearray, data: bytes, at: int, presses: list[Press]) -> int:
        """Add the bytes from `at` to a paste, up to its closing mark. Return where reading goes on."""
        end = data.find(_PASTE_END, at)
        if end >= 0:
            paste += data[at:end]
            presses.append(self._end_paste(paste))
            return end + len(_PASTE_END)
        sure = max(at, len(data) - len(_PASTE_END) + 1)  # The rest may be the start of the closing mark.
        paste += data[at:sure]
        del paste[LONGEST_PASTE:]
        self._held = data[sure:]
        return len(data)

    def _end_paste(self, paste: bytearray) -> Press:
        self._paste = None
        return Press("paste", text=paste[:LONGEST_PASTE].decode(self._encoding, "replace"))


def _press_of_character(char: str) -> Press:
    """Caps Lock changes a press's text, but not its key."""
    return Press("space" if char.isspace() else char.lower()[0], text=char)


def _press_of_mouse(button: int, x: int, y: int) -> Press | None:
    """A mouse report counts its places from 1. Return None for a button that we ignore."""
    return Press(_BUTTONS[button], x - 1, y - 1) if button in _BUTTONS else None
