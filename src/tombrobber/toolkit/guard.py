"""Keeps keys that were typed ahead, or held down, from acting on a position that the player has not seen."""

from tombrobber.toolkit.keys import Press

QUIET = 0.15  # seconds without a key that show a held key to have been let go
_REPEAT_DELAY = 0.75  # keyboards wait up to this long before a held key begins to repeat


class Guard:
    def __init__(self) -> None:
        self.through_motion = False
        self._raised = False
        self._deaf_until = 0.0
        self._last: tuple[Press, float] | None = None
        self._suspect: tuple[Press, float] | None = None  # the key that led to the guard, and when
        self._delayed: Press | None = None

    def raise_(self, through_motion: bool = False) -> None:
        self._raised, self.through_motion, self._suspect = True, through_motion, self._last

    def admits(self, press: Press, now: float, moving: bool) -> bool:
        if press.key == "q":
            return True
        suspect, self._delayed = self._suspect, None
        if self._raised or now < self._deaf_until or (self.through_motion and moving):
            self._deaf_until = now + QUIET
            return False
        if suspect and suspect[0] == press and now < suspect[1] + _REPEAT_DELAY:
            # A second tap or the first repeat? It counts only if no other follows.
            self._delayed, self._deaf_until = press, now + QUIET
            return False
        self._last, self._suspect = (press, now), None
        return True

    def tick(self, now: float) -> Press | None:
        """Call it after each frame. It gives back a delayed key that has proved to be a tap."""
        if self._raised:
            self._raised, self._deaf_until = False, now + QUIET
        if now < self._deaf_until or not self._delayed:
            return None
        press, self._delayed, self._suspect = self._delayed, None, None
        return press

    def wait(self, now: float) -> float | None:
        return self._deaf_until - now if self._delayed else None
