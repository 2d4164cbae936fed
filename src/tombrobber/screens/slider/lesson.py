"""A Treasure Slider lesson: the game's screen with a coach."""

from tombrobber.core.slider.state import Event
from tombrobber.play.sessions.session import News
from tombrobber.play.slider.lessons import LESSONS
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.common.lesson import Course, LessonExits
from tombrobber.screens.slider.screen import SliderScreen
from tombrobber.toolkit.drawing.canvas import Canvas
from tombrobber.toolkit.interface.widgets import Column, Span

TITLES = [lesson.title for lesson in LESSONS]


class SliderLesson(SliderScreen):
    offers_sharing = False

    def __init__(self, app: PlayerApp, course: Course) -> None:
        self._course, self._lesson, self.title = course, LESSONS[course.lesson], course.title
        seat = self._lesson.seat()
        super().__init__(app, seat, LessonExits(course, won=lambda: seat.status == "won"))

    def show(self, news: News[Event]) -> None:
        super().show(news)
        if self.seat.status == "won":
            self._course.passed()

    def draw_advice(self, column: Column) -> None:
        """The coach brings in each of these things in its turn."""

    def idle_advice(self) -> str:
        return ""

    def parting_words(self, canvas: Canvas) -> list[Span]:
        return []

    def remarks(self, canvas: Canvas) -> list[Span]:
        remarks = [remark for remark in super().remarks(canvas) if remark[0]][:1]
        if self.helper.lost and self.seat.status == "playing":
            return remarks
        return [*remarks, (self.app.keymap.fill(self._lesson.coach(self.seat.state)), canvas.theme.good)]
