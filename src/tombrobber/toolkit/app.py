"""The stack of screens, with its animations and background work. It knows no terminal and no clock."""

from collections.abc import Iterator

from tombrobber.ai.search import Search
from tombrobber.core.errors import BadFile, Refused
from tombrobber.play.stored.keeper import Keeper
from tombrobber.play.stored.progress import Progress
from tombrobber.play.stored.settings import Settings
from tombrobber.toolkit.canvas import Canvas
from tombrobber.toolkit.guard import Guard
from tombrobber.toolkit.keys import Key, Press
from tombrobber.toolkit.theme import THEMES, Display
from tombrobber.toolkit.widgets import footer

SMALLEST = 76, 20
_PACES = {"slow": 1.7, "normal": 1.0, "fast": 0.5, "off": 0.0}


class Rest(float):
    """A pause for reading, which stays when animation is off."""


# Each step changes what its screen draws, and yields how long that should stand.
Motion = Iterator[float]


class Screen:
    floats = False  # over the screen beneath it

    def __init__(self, app: "App") -> None:
        self.app = app
        self.motion: Motion | None = None
        self.job: Search[None] | None = None  # runs when there is no motion

    def keys(self) -> list[Key]:
        return []

    def draw(self, canvas: Canvas) -> None:
        """All but the last row."""

    def other_press(self, press: Press) -> None:
        """For presses that are not in the table."""

    def refuse(self, reason: str) -> None:
        self.app.notices.append(reason)

    def interrupt(self) -> None:
        """A key is about to be handled."""

    def uncovered(self) -> None:
        """The screen above has closed."""


class App:
    def __init__(
        self, settings: Settings, progress: Progress, display: Display, size: tuple[int, int] = (80, 24)
    ) -> None:
        self.settings, self.progress, self.size = settings, progress, size
        self.screens: list[Screen] = []
        self.notices: list[str] = []
        self.keeper: Keeper | None = None  # of the game last played
        self.settings_warned = False
        self.stale = True
        self._terminal = display
        self._canvas: Canvas | None = None
        self._due = 0.0
        self._guard = Guard()

    @property
    def display(self) -> Display:
        unicode = self._terminal.unicode and not self.settings.ascii
        return Display(THEMES[self.settings.palette], self._terminal.colours, unicode)

    @property
    def too_small(self) -> bool:
        return self.size[0] < SMALLEST[0] or self.size[1] < SMALLEST[1]

    def open(self, screen: Screen) -> None:
        self.screens.append(screen)
        self.stale = True

    def close(self) -> None:
        self.screens.pop()
        self.stale = True
        if self.screens:
            self.screens[-1].uncovered()

    def replace(self, screen: Screen) -> None:
        self.screens.pop()
        self.open(screen)

    def guard(self, whole_motion: bool = False) -> None:
        """Throw away keys typed ahead, until the keyboard has been quiet for a moment."""
        self._guard.raise_(whole_motion)

    def press(self, press: Press, now: float) -> None:
        screen = self.screens[-1]
        admitted = self._guard.admits(press, now, moving=screen.motion is not None)
        self.stale = True
        if self.too_small:
            if press.key == "q":
                self.screens.clear()
            return
        for _ in screen.motion or ():
            pass
        screen.motion, self._guard.through_motion = None, False
        if not admitted:
            return
        screen.interrupt()
        self.notices.clear()
        try:
            self._dispatch(screen, press)
        except (Refused, BadFile) as refusal:
            (self.screens[-1] if self.screens else screen).refuse(str(refusal))
        self._due = now

    def _dispatch(self, screen: Screen, press: Press) -> None:
        if press.key == "click":
            # Only on what the player has seen: a second click in one burst waits for its frame.
            canvas, self._canvas = self._canvas, None
            if canvas and self.settings.mouse:
                canvas.click(press.x, press.y)
            return
        self._canvas = None
        if key := next((key for key in screen.keys() if press.key in key.presses), None):
            key.act()
        else:
            screen.other_press(press)

    def step(self, now: float) -> float | None:
        """Do a little of what is pending. Returns how long to wait for a key: None is for ever."""
        if press := self._guard.tick(now):
            self.press(press, now)
            return 0
        if (wait := self._guard.wait(now)) is not None:
            return wait
        screen = self.screens[-1]
        if self.too_small:
            return None
        if screen.motion:
            if now < self._due:
                return self._due - now
            self._animate(screen, screen.motion, now)
        elif job := screen.job:
            if next(job, StopIteration) is StopIteration and screen.job is job:
                screen.job = None
        else:
            return None
        return 0

    def _animate(self, screen: Screen, motion: Motion, now: float) -> None:
        pace = _PACES[self.settings.animation]
        self.stale = True
        for seconds in motion:
            if pace or isinstance(seconds, Rest):
                self._due = now + seconds * (pace or 1)
                return
        screen.motion, self._guard.through_motion = None, False

    def render(self, now: float = 0) -> Canvas:
        top = self.screens[-1]
        if top.motion and now >= self._due and not self.too_small:
            self._animate(top, top.motion, now)  # or the end of a move would flash up before its start
        canvas = self._canvas = Canvas(*self.size, self.display)
        self.stale = False
        self.notices += (self.keeper or self.progress).notices()
        if self.too_small:
            text = f"Too small: {SMALLEST[0]}x{SMALLEST[1]} needed. Enlarge the window, or q to leave."
            canvas.paragraph(canvas.box, text)
            return canvas
        base = max(index for index, screen in enumerate(self.screens) if not (screen.floats and index))
        for screen in self.screens[base:]:
            canvas.forget_clicks()
            screen.draw(canvas)
        footer(canvas, top.keys(), " ".join(self.notices))
        return canvas
