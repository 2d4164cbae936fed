"""Keeps keys typed ahead, held down or pressed twice from acting on what the player has not seen."""

from typing import NamedTuple

from tombrobber.toolkit.interface.keys import Press

QUIET = 0.15  # seconds without a key that show a held key to have been let go
DOUBLE = 0.4  # two presses closer than this are one slip, as desktops judge a double click
_REPEAT_DELAY = 0.75  # keyboards wait up to this long before a held key begins to repeat


class _Stroke(NamedTuple):
    press: Press
    when: float

    def is_like(self, other: Press) -> bool:
        """A mouse drifts a little between two clicks."""
        press = self.press
        return press.key == other.key and abs(press.x - other.x) <= 1 and abs(press.y - other.y) <= 1


class Guard:
    def __init__(self) -> None:
        self.through_motion = False
        self._raised = False
        self._deaf_until = 0.0
        self._last: _Stroke | None = None
        self._suspect: _Stroke | None = None
        self._delayed: Press | None = None

    def suspect(self) -> None:
        """The last press brought up something new, which a double of it must not answer."""
        self._suspect = self._last

    def raise_(self, through_motion: bool = False) -> None:
        """No press counts until the next frame has been shown and the keyboard has been quiet."""
        self._raised, self.through_motion = True, through_motion
        self.suspect()

    def admits(self, press: Press, now: float, moving: bool) -> bool:
        suspect, self._delayed = self._suspect, None
        if self._raised or now < self._deaf_until or (self.through_motion and moving):
            self._deaf_until = now + QUIET
            return False
        if suspect and suspect.is_like(press):
            if now < suspect.when + DOUBLE:
                self._deaf_until = now + QUIET
                return False
            if now < suspect.when + _REPEAT_DELAY and press.key != "click":
                # A second tap or the first repeat? It counts only if no other follows.
                self._delayed, self._deaf_until = press, now + QUIET
                return False
        self._last, self._suspect = _Stroke(press, now), None
        return True

    def waive(self) -> None:
        """The last press acts whatever was decided, so it must not be given back as well."""
        self._delayed = None

    def tick(self, now: float) -> Press | None:
        """Call it after each frame. It gives back a delayed key that has proved to be a tap."""
        if self._raised:
            self._raised, self._deaf_until = False, now + QUIET
        if now < self._deaf_until or not self._delayed:
            return None
        press, self._delayed, self._suspect, self._last = self._delayed, None, None, None
        return press

    def wait(self, now: float) -> float | None:
        return self._deaf_until - now if self._delayed else None
