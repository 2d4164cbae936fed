"""Keep keys that were typed ahead, held down or pressed twice from acting on what nobody has seen.

When the guard is raised, it drops every press until a frame has been shown and the keyboard has gone quiet.
When a press has brought up something new, it drops a quick repeat of that press. A slower repeat may be a
second tap or the start of a held key's repeating, so it is delayed, and counts only if no other follows.
"""

from typing import NamedTuple

from tombrobber.toolkit.interface.keys import Press

QUIET = 0.15  # After this many seconds without a press, a held key must have been let go.
DOUBLE = 0.4  # Two presses closer than this are one slip, as desktops judge a double click.
_REPEAT_DELAY = 0.75  # Keyboards wait up to this long before a held key begins to repeat.


class _Stroke(NamedTuple):
    press: Press
    when: float

    def is_like(self, other: Press) -> bool:
        """Return whether the other press is the same key, or a click in nearly the same place."""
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
        """Note that the last press brought up something new, which a double of it must not answer."""
        self._suspect = self._last

    def suspects(self, press: Press) -> bool:
        return self._suspect is not None and self._suspect.is_like(press)

    def acquit(self) -> None:
        self._suspect = None

    def raise_(self, through_motion: bool = False) -> None:
        """Drop all presses until the next frame has been shown and the keyboard has been quiet.

        With `through_motion`, drop them while an animation plays, too.
        """
        self._raised, self.through_motion = True, through_motion
        self.suspect()

    def admits(self, press: Press, now: float, moving: bool) -> bool:
        """`moving` says whether an animation is playing."""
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
        """Forget any delayed press, because the app has let it act at once."""
        self._delayed = None

    def tick(self, now: float) -> Press | None:
        """Return a delayed press that has proved to be a tap, or None. Call this after each frame."""
        if self._raised:
            self._raised, self._deaf_until = False, now + QUIET
        if now < self._deaf_until or not self._delayed:
            return None
        press, self._delayed, self._suspect, self._last = self._delayed, None, None, None
        return press

    def wait(self, now: float) -> float | None:
        """Return the seconds until `tick` will give back a delayed press, or None if there is none."""
        return self._deaf_until - now if self._delayed else None
