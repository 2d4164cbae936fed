"""The stack of screens, with its animations and background work. It knows no terminal and no clock."""

from collections.abc import Iterator

from tombrobber.core.errors import BadFile, Refused
from tombrobber.toolkit.drawing.canvas import Canvas
from tombrobber.toolkit.drawing.theme import Display
from tombrobber.toolkit.interface.guard import Guard
from tombrobber.toolkit.interface.keymap import KeyMap, key_name
from tombrobber.toolkit.interface.keys import HELP, QUIT, Key, Press
from tombrobber.toolkit.interface.layouts import latin_twin
from tombrobber.toolkit.interface.widgets import footer, standing_warning

SMALLEST = 76, 20


class Rest(float):
    """A pause for reading, which stays when animation is off."""


# Each step changes what its screen draws, and yields how long that should stand.
Motion = Iterator[float]
# Each step is a little work, short enough that no key waits for it.
Job = Iterator[None]


class Screen:
    floats = False  # over the screen beneath it
    takes_double_clicks = False
    wants_mouse = True

    def __init__(self, app: "App") -> None:
        self.app = app
        self.motion: Motion | None = None
        self.job: Job | None = None  # runs when there is no motion

    def keys(self) -> list[Key]:
        return []

    def draw(self, canvas: Canvas) -> None:
        """All but the last row."""

    def question(self) -> object:
        """A value for whatever the screen is waiting to have answered, if one press would answer it.

        When it changes, a double of the press that changed it does not count.
        """
        return None

    def other_press(self, press: Press) -> None:
        """For presses that are not in the table."""
        keymap = self.app.keymap
        if press.key == "paste":
            raise Refused("A paste does nothing here.")
        if press.text:
            helps = any(key.action == HELP for key in self.keys())
            advice = f" {keymap.name(HELP)} shows the help." if helps else ""
            raise Refused(f"{key_name(press.key)} does nothing here.{advice}")

    def drag(self, x: int, y: int) -> None:
        """The mouse has moved here, with its button still down since a click on this screen."""

    def refuse(self, reason: str) -> None:
        self.app.notices.append(reason)

    def before_press(self) -> None:
        """A key is about to be handled."""

    def after_press(self) -> None:
        """It has been, whether or not it was refused."""

    def catch_up(self) -> None:
        """Take in what has changed elsewhere. Covered screens are asked too."""

    def uncovered(self) -> None:
        """The screen above has closed."""


class App:
    def __init__(self, display: Display, keymap: KeyMap, size: tuple[int, int] = (80, 24)) -> None:
        self.display, self.keymap, self.size = display, keymap, size
        self.pace = 1.0  # how long animations take; at 0 there are none
        self.mouse = True
        self.screens: list[Screen] = []
        self.notices: list[str] = []  # shown until the next key
        self.ringing = False  # the terminal's bell, with the next frame
        self.to_copy: str | None = None  # for the terminal's clipboard
        self.stale = True
        self._canvas: Canvas | None = None
        self._clicked: Screen | None = (
            None  # A drag goes to this screen, if the last press was a click on it.
        )
        self._due = 0.0
        self._guard = Guard()
        self._question: object = None  # as it was at the last press that counted

    @property
    def too_small(self) -> bool:
        return self.size[0] < SMALLEST[0] or self.size[1] < SMALLEST[1]

    @property
    def animating(self) -> bool:
        return bool(self.screens and self.screens[-1].motion)

    @property
    def takes_mouse(self) -> bool:
        return self.mouse and all(screen.wants_mouse for screen in self.screens[-1:])

    def open(self, screen: Screen) -> None:
        self.screens.append(screen)
        self.stale = True

    def close(self) -> None:
        self.screens.pop()
        self.stale = True
        if self.screens:
            self.screens[-1].uncovered()

    def guard(self, whole_motion: bool = False) -> None:
        """Throw away keys typed ahead, until the keyboard has been quiet for a moment."""
        self._guard.raise_(whole_motion)

    def notify(self, text: str) -> None:
        """Show a notice until the next key."""
        self.notices.append(text)
        self.stale = True

    def notice(self) -> str:
        """For the strip above the footer."""
        return " ".join(self.notices)

    def standing_warning(self) -> str:
        """Over the top row, for as long as it is true."""
        return ""

    def _row(self, screen: Screen, key: str) -> Key | None:
        return next((row for row in screen.keys() if key in row.presses(self.keymap)), None)

    def _as_meant(self, screen: Screen, press: Press) -> Press:
        """A key of another layout that does nothing here stands for the Latin key in its place."""
        if not press.text or self._row(screen, press.key):
            return press
        twin = latin_twin(press.key)
        return press._replace(key=twin) if self._row(screen, twin) else press

    def press(self, press: Press, now: float) -> None:
        self._catch_up()
        screen = self.screens[-1]
        if press.key == "drag":
            if screen is self._clicked:
                screen.drag(press.x, press.y)
            return
        self._clicked = None
        press = self._as_meant(screen, press)
        quitting = press.key in self.keymap.keys(QUIT)
        self.stale = True
        if self.too_small:
            if quitting:
                self.screens.clear()
            return
        if screen.question() != self._question:
            self._guard.suspect()
        admitted = self._guard.admits(press, now, moving=screen.motion is not None)
        if quitting:
            admitted = True
            self._guard.waive()
        self._end_motion(screen)
        if not admitted:
            return
        self._question, self._due = screen.question(), now
        self.notices.clear()
        screen.before_press()
        try:
            self._dispatch(screen, press)
        except (Refused, BadFile) as refusal:
            (self.screens[-1] if self.screens else screen).refuse(str(refusal))
        screen.after_press()
        if press.key == "click" and not (screen.takes_double_clicks and self.screens[-1:] == [screen]):
            self._guard.suspect()

    def _dispatch(self, screen: Screen, press: Press) -> None:
        # A click acts only on what the player has seen, so it must follow a frame.
        canvas, self._canvas = self._canvas, None
        if press.key == "click":
            if canvas and self.mouse:
                self._clicked = screen
                canvas.click(press.x, press.y)
        elif row := self._row(screen, press.key):
            row.act()
        else:
            screen.other_press(press)

    def _catch_up(self) -> None:
        for screen in list(self.screens):
            screen.catch_up()

    def step(self, now: float) -> float | None:
        """Do a little of what is pending. Returns how long to wait for a key: None is for ever."""
        self._catch_up()
        if self.stale:
            return 0
        if press := self._guard.tick(now):
            self.press(press, now)
            return 0
        if (wait := self._guard.wait(now)) is not None:
            return wait
        screen = self.screens[-1]
        if self.too_small or not (screen.motion or screen.job):
            return None
        if screen.motion:
            if now < self._due:
                return self._due - now
            self._animate(screen, screen.motion, now)
        elif job := screen.job:
            finished = next(job, StopIteration) is StopIteration
            if finished and screen.job is job:
                screen.job = None
        return 0

    def _animate(self, screen: Screen, motion: Motion, now: float) -> None:
        self.stale = True
        for seconds in motion:
            if self.pace or isinstance(seconds, Rest):
                self._due = now + seconds * (self.pace or 1)
                return
        self._end_motion(screen)

    def skip_animation(self) -> None:
        self._end_motion(self.screens[-1])

    def _end_motion(self, screen: Screen) -> None:
        for _ in screen.motion or ():
            pass
        screen.motion, self._guard.through_motion = None, False

    def render(self, now: float = 0) -> Canvas:
        self._catch_up()
        top = self.screens[-1]
        if top.motion and now >= self._due and not self.too_small:
            self._animate(top, top.motion, now)  # or the end of a move would flash up before its start
        canvas = self._canvas = Canvas(*self.size, self.display)
        self.stale = False
        if self.too_small:
            needed, leave = f"{SMALLEST[0]}x{SMALLEST[1]}", self.keymap.name(QUIT)
            canvas.paragraph(
                canvas.box, f"Too small: {needed} needed. Enlarge the window, or {leave} to leave."
            )
            return canvas
        base = len(self.screens) - 1
        while base and self.screens[base].floats:
            base -= 1
        for screen in self.screens[base:]:
            canvas.forget_clicks()
            if screen is not top:
                self._end_motion(screen)  # only the top one is animated
            screen.draw(canvas)
        standing_warning(canvas, self.standing_warning())
        footer(canvas, top.keys(), self.keymap, self.notice())
        return canvas
