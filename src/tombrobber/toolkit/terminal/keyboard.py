"""Turn a terminal's bytes into only those presses that a player can have meant.

Floods of input are dropped, as are the arrows that a wheel sends. A paste is recognised even if it was not
marked as one.
"""

from collections import deque
from collections.abc import Mapping

from tombrobber.toolkit.interface.keys import Press
from tombrobber.toolkit.terminal.decoder import Decoder

MOST_WAITING = 256  # No hand gets this far ahead, so more presses are an unmarked paste or an attack.
_MOST_WHEEL = 12
_FLOOD_ENDS = 0.3  # A flood is over after this many seconds of quiet.
_NOTCH = 3  # A terminal that does not report the wheel sends this many arrows for one notch.
_LONG_WORD, _MANY_LETTERS = 30, 12


def _with_paste_marked(presses: list[Press]) -> list[Press]:
    """Return the presses as one paste if they spell a long word, which no hand types in an instant."""
    if not all(press.text or press.key == "enter" for press in presses):
        return presses
    text = "".join(press.text or "\n" for press in presses)
    if any(len(word) >= _LONG_WORD and len(set(word)) >= _MANY_LETTERS for word in text.split()):
        return [Press("paste", text=text)]
    return presses


class Keyboard:
    def __init__(self, keys: Mapping[bytes, str], encoding: str = "utf-8") -> None:
        self.wheel_sends_arrows = False
        self._decoder = Decoder(keys, encoding)
        self._waiting: deque[Press] = deque()
        self._deaf_until = 0.0
        self._interrupted = False

    def feed(self, data: bytes, now: float) -> None:
        presses = _with_paste_marked(self._decoder.feed(data, now))
        if now < self._deaf_until:
            self._deaf_until = now + _FLOOD_ENDS
        elif not self._is_wheel(presses):
            self._queue(presses, now)
        self._interrupted = self._interrupted or Press("ctrl-c") in presses

    def _is_wheel(self, presses: list[Press]) -> bool:
        if not self.wheel_sends_arrows or len(presses) < _NOTCH:
            return False
        return {press.key for press in presses} in ({"up"}, {"down"})

    def _queue(self, presses: list[Press], now: float) -> None:
        """If the queue overflows, replace it with one `flood` and ignore input for a moment."""
        notches = sum(press.key.startswith("wheel") for press in self._waiting)
        for press in presses:
            if press.key.startswith("wheel"):
                notches += 1
                if notches > _MOST_WHEEL:
                    continue
            # A drag sends a report for every character that it crosses, and must not look like a flood.
            crowded = len(self._waiting) > MOST_WAITING // 2
            if crowded and press.key == "drag" and self._waiting[-1].key == "drag":
                self._waiting.pop()
            self._waiting.append(press)
        if len(self._waiting) > MOST_WAITING:
            self._waiting = deque([Press("flood")])
            self._deaf_until = now + _FLOOD_ENDS

    def take(self, now: float) -> Press | None:
        self._waiting += self._decoder.expire(now)
        if self._waiting:
            return self._waiting.popleft()
        return Press("ctrl-c") if self._interrupted else None  # Even a flood does not lose Ctrl-C.

    def wait(self, now: float) -> float | None:
        """Return the seconds until there is a press to take, or None if that needs more bytes."""
        return 0 if self._waiting or self._interrupted else self._decoder.wait(now)
