"""Plays the full screen without a terminal, on a clock of its own."""

from tombrobber.core.errors import Refused
from tombrobber.play.stored.autosaver import Autosaver
from tombrobber.play.stored.progress import Progress
from tombrobber.play.stored.settings import Settings
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.entry import title_screen
from tombrobber.screens.launcher.navigator import Navigator
from tombrobber.screens.launcher.outsiders import Outsiders
from tombrobber.toolkit.drawing.theme import Display
from tombrobber.toolkit.interface.keys import Press
from tombrobber.toolkit.terminal.abilities import Abilities


def no_hosting():
    raise Refused("This player cannot host.")


class Player:
    def __init__(self, session=None, size=(80, 24), display=None, start_hosting=no_hosting, **settings):
        display = display or Display()
        self.app = PlayerApp(
            Settings(**settings),
            Progress(),
            Abilities(colours=display.colours, unicode=display.unicode),
            size,
        )
        self.session, self.now, self.frames = session, 0.0, []
        self.navigator = Navigator(self.app, title_screen, Outsiders(start_hosting))
        self.begin(session)
        self.settle()

    def begin(self, session):
        if session:
            self.navigator.play(Autosaver(session, self.app.progress))
        else:
            self.navigator.go_to_title()

    def draw(self):
        if self.app.screens and self.app.stale:
            self.canvas = self.app.render(self.now)
            self.frames.append(self.canvas.rows)

    def settle(self, steps=10**6):
        """Let animations and searches finish."""
        for _ in range(steps):
            self.draw()
            wait = self.app.step(self.now) if self.app.screens else None
            if wait is None:
                self.now += 1
                break
            self.now += wait + 1e-6
        return self

    def pass_time(self, seconds):
        end = self.now + seconds
        while self.now < end:
            self.draw()
            wait = self.app.step(self.now)
            self.now = end if wait is None else min(end, self.now + wait + 1e-6)
        self.draw()
        return self

    def tap(self, key, **details):
        """A key, with no time for anything to follow."""
        if len(key) == 1:
            key, details = key.lower().replace(" ", "space"), {"text": key}
        self.app.press(Press(key, **details), self.now)
        self.draw()
        return self

    def press(self, keys):
        self.frames = []
        for key in keys.split():
            self.tap(key).settle()
        return self

    def type(self, move):
        return self.tap(":").tap("paste", text=move).press("enter")

    def find(self, text):
        y, line = next((y, line) for y, line in enumerate(self.text.split("\n")) if text in line)
        return line.index(text), y

    def click(self, text):
        x, y = self.find(text)
        return self.tap("click", x=x, y=y).settle()

    def go_to(self, label):
        """Move a menu's bar down to the first entry that begins with this label."""
        self.press("home")
        for _ in self.screen.entries():
            if self.screen.chosen_entry().label.startswith(label):
                return self
            self.press("down")
        raise AssertionError(f"No entry is called {label}.")

    def choose(self, label):
        return self.go_to(label).press("enter")

    def boards(self):
        """Go from the title to the list of boards for one player."""
        return self.choose("Treasure Slider").press("enter")

    def heists(self):
        return self.choose("Tomb Robber: heists")

    @property
    def text(self):
        return self.canvas.text

    @property
    def words(self):
        return " ".join(self.text.split())

    @property
    def seat(self):
        return self.screen.seat

    @property
    def screen(self):
        return self.app.screens[-1]
