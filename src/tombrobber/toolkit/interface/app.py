"""A stack of screens, with their animations and background work. It knows no terminal and no clock."""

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
    """A pause for reading, which an animation may yield. It stays even when animation is off."""


# Each step changes what its screen draws, and yields how long that should stand.
Motion = Iterator[float]
# Each step is a little work, short enough that no key waits for it.
Job = Iterator[None]


class Screen:
    """Draws itself, and lists the keys that work on it.

    One that `floats` is drawn over the screen beneath it. Its `motion` is its present animation. Its `job` is
    work that is stepped between keys while there is no motion, and its `thought` is stepped while there is
    neither. No key is dropped from one that `takes_every_key`, whatever happens on the screens beneath it.
    One that `takes_text` has no use for the lasting keys of those screens.
    """

    title = ""
    floats = False
    takes_double_clicks = False
    takes_every_key = False
    takes_text = False
    wants_mouse = True

    def __init__(self, app: "App") -> None:
        self.app = app
        self.motion: Motion | None = None
        self.job: Job | None = None
        self.thought: Job | None = None

    def keys(self) -> list[Key]:
        """Return the table of the keys that work now."""
        return []

    def draw(self, canvas: Canvas) -> None:
        """Draw all but the last row, which is the footer's."""

    def lasting_keys(self) -> list[Key]:
        """Return the keys that go on working while other screens cover this one."""
        return []

    def press_above(self) -> None:
        """Note a press on a screen that covers this one."""

    def draw_lasting(self, canvas: Canvas) -> None:
        """Draw what goes over this screen, and over any that cover it."""

    def question(self) -> object:
        """Return a value for whatever one press would now answer, or None.

        When the value changes, a double of the press that changed it does not count.
        """
        return None

    def other_press(self, press: Press) -> None:
        """Handle a press that is not in the table of keys. By default, say that it does nothing."""
        keymap = self.app.keymap
        if press.key == "paste":
            raise Refused("A paste does nothing here.")
        if press.text:
            helps = any(key.action == HELP for key in self.keys())
            advice = f" {keymap.name(HELP)} shows the help." if helps else ""
            raise Refused(f"{key_name(press.key)} does nothing here.{advice}")

    def drag(self, x: int, y: int) -> None:
        """Follow the mouse, which has moved here with its button still down since a click on this screen."""

    def refuse(self, reason: str) -> None:
        """Tell the player why his last press did nothing."""
        self.app.notices.append(reason)

    def before_press(self) -> None:
        """Prepare for a press that is about to be handled."""

    def after_press(self) -> None:
        """Tidy up after a press, whether or not it was refused."""

    def catch_up(self) -> None:
        """Take in what has changed elsewhere. This is called on covered screens too."""

    def uncovered(self) -> None:
        """Refresh this screen, now that the one above it has closed."""


def _has_ended(screen: Screen, work: Job) -> bool:
    """Do one step of a screen's work. If that is refused, the screen says why, as it does of a key."""
    try:
        return next(work, StopIteration) is StopIteration
    except Refused as refusal:
        screen.refuse(str(refusal))
        screen.app.stale = True
        return True


class App:
    """Takes presses and the time, and gives canvases. It has ended when `screens` is empty.

    `pace` scales how long animations take, and at 0 there are none. `notices` are shown until the next key.
    `stale` asks for a new frame, with which the terminal also rings its bell if `ringing` is set, and copies
    any text in `to_copy`. `now` is the latest time that it has been given.
    """

    def __init__(self, display: Display, keymap: KeyMap, size: tuple[int, int] = (80, 24)) -> None:
        self.display, self.keymap, self.size = display, keymap, size
        self.pace = 1.0
        self.mouse = True
        self.screens: list[Screen] = []
        self.notices: list[str] = []
        self.ringing = False
        self.to_copy: str | None = None
        self.stale = True
        self._canvas: Canvas | None = None
        # A drag goes to this screen, if the last press was a click on it.
        self._clicked: Screen | None = None
        self.now = self._due = 0.0
        self._guard = Guard()
        self._question: object = None  # The question as it was at the last press that counted.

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
        """Ignore all presses until the next frame has been shown and the keyboard has been quiet.

        With `whole_motion`, ignore them until the animation has ended, too.
        """
        if not (self.screens and self.screens[-1].takes_every_key):
            self._guard.raise_(whole_motion)

    def notify(self, text: str) -> None:
        self.notices.append(text)
        self.stale = True

    def notice(self) -> str:
        """Return the text for the strip above the footer."""
        return " ".join(self.notices)

    def standing_warning(self) -> str:
        """Return a warning to show over the top row for as long as it is true, or an empty string."""
        return ""

    def _keys_of(self, screen: Screen) -> list[Key]:
        """Return the top screen's keys, with the lasting ones of those beneath it.

        Its last two stay last, since a footer always keeps those: they are its help and its way out.
        """
        own, covered = screen.keys(), [] if screen.takes_text else self.screens[:-1]
        return [*own[:-2], *(key for other in covered for key in other.lasting_keys()), *own[-2:]]

    def _key_for(self, screen: Screen, key: str) -> Key | None:
        return next((row for row in self._keys_of(screen) if key in row.presses(self.keymap)), None)

    def _as_meant(self, screen: Screen, press: Press) -> Press:
        """Return the press, or the Latin key in the same place if only that does something on this screen."""
        if not press.text or self._key_for(screen, press.key):
            return press
        twin = latin_twin(press.key)
        return press._replace(key=twin) if self._key_for(screen, twin) else press

    def press(self, press: Press, now: float) -> None:
        """End any animation, and give the top screen the press unless it was typed ahead, held or doubled."""
        self._catch_up(now)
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
        if self._guard.suspects(press) and (row := self._key_for(screen, press.key)) and row.action.repeats:
            self._guard.acquit()
        admitted = self._guard.admits(press, now, moving=screen.motion is not None)
        if quitting:
            admitted = True
            self._guard.waive()
        self._end_motion(screen)
        if not admitted:
            return
        self._question, self._due = screen.question(), now
        self.notices.clear()
        for covered in () if screen.takes_text else self.screens[:-1]:
            covered.press_above()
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
        elif row := self._key_for(screen, press.key):
            row.act()
        else:
            screen.other_press(press)

    def _catch_up(self, now: float) -> None:
        self.now = now
        for screen in list(self.screens):
            screen.catch_up()

    def step(self, now: float) -> float | None:
        """Do a little of what is pending. Return the seconds to wait for a key, or None to wait for ever."""
        self._catch_up(now)
        if self.stale:
            return 0
        if press := self._guard.tick(now):
            self.press(press, now)
            return 0
        if (wait := self._guard.wait(now)) is not None:
            return wait
        screen = self.screens[-1]
        if self.too_small or not (screen.motion or screen.job or screen.thought):
            return None
        if screen.motion:
            if now < self._due:
                return self._due - now
            self._animate(screen, screen.motion, now)
        elif (work := screen.job or screen.thought) and _has_ended(screen, work):
            screen.job = None if screen.job is work else screen.job
            screen.thought = None if screen.thought is work else screen.thought
        return 0

    def _animate(self, screen: Screen, motion: Motion, now: float) -> None:
        """Advance the animation to its next frame and note when that is over, or end it if it has no more."""
        self.stale = True
        for seconds in motion:
            if self.pace or isinstance(seconds, Rest):
                self._due = now + seconds * (self.pace or 1)
                return
        self._end_motion(screen)

    def skip_animation(self) -> None:
        self._end_motion(self.screens[-1])

    def _end_motion(self, screen: Screen) -> None:
        """Run the screen's animation to its end at once."""
        for _ in screen.motion or ():
            pass
        screen.motion, self._guard.through_motion = None, False

    def render(self, now: float = 0) -> Canvas:
        self._catch_up(now)
        top = self.screens[-1]
        if top.motion and now >= self._due and not self.too_small:
            self._animate(top, top.motion, now)  # Otherwise the end of a move would flash up first.
        canvas = self._canvas = Canvas(*self.size, self.display)
        self.stale = False
        if self.too_small:
            needed, leave = f"{SMALLEST[0]}x{SMALLEST[1]}", self.keymap.name(QUIT)
            text = f"Too small: {needed} needed. Enlarge the window, or {leave} to leave."
            canvas.paragraph(canvas.box, text)
            return canvas
        base = len(self.screens) - 1
        while base and self.screens[base].floats:
            base -= 1
        for screen in self.screens[base:]:
            canvas.forget_clicks()
            if screen is not top:
                self._end_motion(screen)  # Only the top screen is animated.
            screen.draw(canvas)
        for screen in self.screens:
            screen.draw_lasting(canvas)
        standing_warning(canvas, self.standing_warning())
        footer(canvas, self._keys_of(top), self.keymap, self.notice())
        return canvas
