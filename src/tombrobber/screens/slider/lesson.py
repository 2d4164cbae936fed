"""The screen for a Treasure Slider lesson: the game's screen with a coach."""

from tombrobber.core.slider.state import Event
from tombrobber.play.sessions.session import News
from tombrobber.play.slider.lessons import LESSONS
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.common.lesson import Course, LessonExits
from tombrobber.screens.slider.screen import SliderScreen
from tombrobber.toolkit.drawing.canvas import Canvas
from tombrobber.toolkit.interface.widgets import Column, Span


class SliderLesson(SliderScreen):
    titles = tuple(lesson.title for lesson in LESSONS)

    def __init__(self, app: PlayerApp, course: Course) -> None:
        self._course, self._lesson = course, LESSONS[course.lesson]
        seat = self._lesson.seat()
        super().__init__(app, seat, LessonExits(course, won=lambda: seat.status == "won"))
        self.title = course.title

    def show(self, news: News[Event]) -> None:
        super().show(news)
        if self.seat.status == "won":
            self._course.passed()

    def draw_advice(self, column: Column) -> None:
        """Draw nothing, since the coach introduces the tether and the marks one at a time."""

    def advice(self) -> str:
        """Return no advice, since the coach gives it."""
        return ""

    def closing_remarks(self, canvas: Canvas) -> list[Span]:
        """Return no closing messages, since the coach has the last word."""
        return []

    def remarks(self, canvas: Canvas) -> list[Span]:
        remarks = [remark for remark in super().remarks(canvas) if remark[0]][:1]
        if self.dead_end and self.seat.status == "playing":
            return remarks
        return [*remarks, (self.app.keymap.fill(self._lesson.coach(self.seat.state)), canvas.theme.good)]
