"""The screen for a Tomb Robber lesson: the game's screen with a coach."""

from collections.abc import Sequence

from tombrobber.core.tomb.state import Event
from tombrobber.core.tomb.table import Table
from tombrobber.play.tomb.lessons import LESSONS, Coach
from tombrobber.screens.common import actions
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.common.lesson import Course, LessonExits
from tombrobber.screens.tomb.mode import Mode
from tombrobber.screens.tomb.screen import TombScreen
from tombrobber.toolkit.drawing.canvas import Canvas
from tombrobber.toolkit.interface.keys import Key
from tombrobber.toolkit.interface.widgets import Column, Span, header

_UNTAUGHT = actions.UNSEEN, actions.MAP, actions.PEEK, actions.HINT


class _LessonOver(Mode):
    """Shows whether a lesson was passed, and offers to go on or to try again."""

    def keys(self) -> list[Key]:
        return self.screen.exits.ending()

    def draw_panel(self, column: Column) -> None:
        if self.seat.status == "won":
            column.banner("LESSON DONE", column.canvas.theme.good)
        else:
            column.banner("NOT THIS TIME", column.canvas.theme.bad)


class TombLesson(TombScreen):
    titles = tuple(lesson.title for lesson in LESSONS)

    def __init__(self, app: PlayerApp, course: Course) -> None:
        self._course, self._coach, self.title = course, Coach(LESSONS[course.lesson]), course.title
        seat = self._coach.seat
        super().__init__(app, seat, LessonExits(course, won=lambda: seat.status == "won"))
        self.scene.initials = "", ""  # No lesson turns on who laid a tile.

    def coach_advice(self) -> str:
        return self.app.keymap.fill(self._coach.advice())

    def mode_now(self) -> Mode:
        """Also record the lesson as passed, if it is won."""
        if self.seat.status == "won":
            self._course.passed()
        if self.seat.status == "won" or self._coach.failed:
            return _LessonOver(self)
        self.paused = not self.skipping  # The rival waits until the coach has been read.
        return super().mode_now()

    def new_tip(self, events: Sequence[Event]) -> str:
        """Return no tip, since in a lesson the coach does the explaining."""
        return ""

    def draw_header(self, canvas: Canvas, table: Table) -> None:
        header(canvas, self.title, table.tileset.title)

    def own_keys(self) -> list[Key]:
        """The keys that no lesson explains still work, but are left out of the footer."""
        return [key._replace(short="") if key.action in _UNTAUGHT else key for key in super().own_keys()]

    def fill_panel(self, column: Column) -> None:
        """A lesson's tomb is too small to need an overview."""

    def remarks(self, canvas: Canvas) -> list[Span]:
        theme = canvas.theme
        return [
            (self.warning, theme.bad),
            (self.coach_advice(), theme.accent if self._coach.failed else theme.good),
        ]
